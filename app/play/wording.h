// How the game's screens put numbers, times and goals into words.
#pragma once

#include "core/base/difficulty.h"
#include "core/level/level.h"

namespace gloam {

/// With the user's thousands separator.
QString figureText(std::int64_t number);
/// As minutes and seconds: "2:05".
QString durationText(int ticks);
QString difficultyText(Difficulty difficulty);
/// What the player has to do: "Reach the exit".
QString goalText(const Level& level);

} // namespace gloam
