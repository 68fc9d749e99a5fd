// One attempt at a level in the game.
#pragma once

#include "app/play/level_library.h"
#include "app/play/score_book.h"

namespace gloam {

struct GameRun {
    PlayableLevel playable;
    Recorder recorder;
    std::int64_t bestBefore = 0;
    std::optional<Placing> placing; // once it is in the score book
};

} // namespace gloam
