// Even changes of motion, in a form that a kernel can follow while the scripts that began them sleep.
#pragma once

#include "core/pattern/program.h"

#include <array>
#include <cstdint>

namespace gloam::script {

/// One lane for each of a run of scripts. On tick t a channel is `start` + `rate` × (t − `since`).
struct alignas(64) TweenLanes {
    static constexpr int lanes = 16;
    /// Ticks after which a lane starts afresh from the script's doubles, before the floats stray.
    static constexpr int longest = 256;

    std::array<std::array<float, lanes>, channelCount> start{};
    std::array<std::array<float, lanes>, channelCount> rate{};
    std::array<std::int32_t, lanes> since{};
    std::array<int, lanes> owner{}; // see ScriptTable::owner()
    std::uint32_t due = 0;          // lanes to follow on this tick
    std::uint32_t tweening = 0;     // and on every tick

    static constexpr int laneOf(int script) { return int(unsigned(script) % lanes); }
    static constexpr std::uint32_t bitOf(int script) { return 1U << laneOf(script); }

    /// Fills the blank lane of `script` from that of `other` in `from`.
    void take(int script, const TweenLanes& from, int other)
    {
        for (int channel = 0; channel < channelCount; ++channel) {
            start[channel][laneOf(script)] = from.start[channel][laneOf(other)];
            rate[channel][laneOf(script)] = from.rate[channel][laneOf(other)];
        }
        since[laneOf(script)] = from.since[laneOf(other)];
        owner[laneOf(script)] = from.owner[laneOf(other)];
        tweening |= (from.tweening & bitOf(other)) != 0 ? bitOf(script) : 0;
    }

    friend bool operator==(const TweenLanes&, const TweenLanes&) = default;
};

} // namespace gloam::script
