// How the game's screens put numbers and goals into words.
#pragma once

#include "core/level/level.h"
#include "core/schema/difficulty.h"
#include "core/sim/clock.h"

namespace gloam {

/// With the user's thousands separator.
std::string figureText(std::int64_t number);
/// To a hundredth of a second, for a level that ranks by time: "1:05.25".
std::string raceTimeText(int ticks);

std::string difficultyText(Difficulty difficulty);
/// What the player has to do: "Reach the exit".
std::string goalText(const Level& level);
/// A designer's text, in the player's language if it is among Gloam's own.
std::string designersText(const std::string& text, bool isTranslated);

} // namespace gloam
