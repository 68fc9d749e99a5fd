// One attempt at a level in the game.
#pragma once

#include "app/game/level_library.h"
#include "app/game/score_book.h"

namespace gloam {

struct GameRun {
    PlayableLevel playable;
    Recorder recorder;
    std::optional<Score> bestBefore;
    std::optional<Placing> placing; // once it is in the score book

    Ranking ranking() const { return recorder.world().level().rules.ranking; }
    /// Whether the run, as it stands, outranks an earlier best.
    bool isNewBest() const { return bestBefore && score().outranks(*bestBefore, ranking()); }
    Score best() const { return isNewBest() ? score() : bestBefore.value_or(score()); }
    Score score() const { return recorder.world().player() ? Score::of(recorder.world()) : Score(); }
};

} // namespace gloam
