// Turns the time between frames into ticks, so that the game's speed does not depend on the frame rate.
#pragma once

#include "core/sim/clock.h"

#include <algorithm>
#include <chrono>

namespace gloam {

class TickClock {
public:
    /// After a longer stall the game goes on from where it was, since nobody could steer meanwhile.
    static constexpr std::chrono::milliseconds longestFrame{250};

    /// How many ticks fall due in `elapsed`.
    int advance(std::chrono::nanoseconds elapsed)
    {
        m_owed += std::min<std::chrono::nanoseconds>(elapsed, longestFrame).count() * ticksPerSecond;
        const auto due = int(m_owed / std::nano::den);
        m_owed %= std::nano::den;
        return due;
    }

    /// How much of the next tick has passed, from 0 to below 1.
    double fraction() const { return double(m_owed) / std::nano::den; }

private:
    std::int64_t m_owed = 0; // in billionths of a tick, so that nothing is lost to rounding
};

} // namespace gloam
