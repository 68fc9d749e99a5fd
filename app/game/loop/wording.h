// How the game's screens put numbers and goals into words.
#pragma once

#include "core/level/level.h"
#include "core/schema/difficulty.h"
#include "editor/preview/clock.h"

namespace gloam {

/// With the user's thousands separator.
QString figureText(std::int64_t number);
QString difficultyText(Difficulty difficulty);
/// What the player has to do: "Reach the exit".
QString goalText(const Level& level);

} // namespace gloam
