// Times the simulation, in the same code natively and as WebAssembly.
#pragma once

#include "core/files/level_file.h"
#include "core/level/indexing.h"
#include "core/sim/world.h"

#include <chrono>

namespace gloam::test {

struct TimedTicks {
    /// Plays `ticks` with no input, several times over, and takes the quickest, by when any compiler has warmed up.
    TimedTicks(const std::string& levelJson, int ticks)
    {
        using Clock = std::chrono::steady_clock;
        Warnings warnings;
        const Level level = levelFromJson(levelJson, warnings);
        World start(level, indexWalls(level));
        start.step();
        for (int round = 0; round < 7; ++round) {
            World world = start;
            world.step(); // from here on it shares nothing
            const Clock::time_point before = Clock::now();
            for (int tick = 0; tick < ticks; ++tick)
                world.step();
            secondsEach = std::min(secondsEach, std::chrono::duration<double>(Clock::now() - before).count() / ticks);
            lastHash = world.hash();
        }
    }

    double secondsEach = std::numeric_limits<double>::infinity();
    std::uint64_t lastHash = 0;
};

} // namespace gloam::test
