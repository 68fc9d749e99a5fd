// Ticks as the time that a clock would show.
#pragma once

#include <string>

namespace gloam {

constexpr int ticksPerSecond = 60;

/// As minutes and whole seconds: "2:05".
inline std::string durationText(int ticks)
{
    const int seconds = ticks / ticksPerSecond;
    return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

} // namespace gloam
