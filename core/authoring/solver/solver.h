// Looks for a way to win a level without a hit or a bomb, or for proof that there is none. See docs/solver.md.
#pragma once

#include "core/base/progress.h"
#include "core/sim/replays/replay.h"

namespace gloam {

/// What the solver is asked.
struct Challenge {
    static constexpr int endlessTicks = 3600;
    static constexpr double humanMargin = 3; // pixels
    static constexpr int humanHold = 6;      // ticks

    Difficulty difficulty = Difficulty::Normal;
    std::uint64_t seed = 1;
    /// Lasting this long is a win, whatever the goal. Without it, an endless level has to be lasted for endlessTicks.
    std::optional<int> ticks;
    /// Where it starts, if not at the beginning. For a phase that is played alone, its end is the win.
    std::optional<PhaseStart> from;
    /// The route must keep humanMargin from all that hurts, and hold each input for humanHold.
    bool isHuman = false;
    double seconds = 30;
    /// A second limit. Unlike the first, it leads to the same verdict on every machine.
    Work work = Budget::Limits().work;
};

/// How long a run has to last to be a win whatever the level's goal, if there is such a time.
std::optional<int> ticksToLast(const Level& level, const Challenge& challenge);
RunOptions runOptionsFor(const Challenge& challenge);

enum class Verdict { Clear, Impossible, Unknown };

/// "clear", "impossible" or "unknown".
const char* keywordOf(Verdict verdict);

/// By `tick` the player has been hit whatever they did. `at` is one of the last places where they might not have been.
struct Trap {
    int tick = 0;
    Vec2 at;
};

struct Solution {
    Verdict verdict = Verdict::Unknown;
    /// A translated sentence.
    std::string reason;
    /// The route if it is clear, or else the furthest attempt. Its `ticks` is set.
    Replay replay;
    /// Where that ends.
    Vec2 end;
    /// Of a clear route, for each tick from 0; see clearanceIn().
    List<float> clearance;
    /// At once, along a clear route.
    int mostBullets = 0;
    /// Set when bullets are what makes it impossible.
    std::optional<Trap> trap;
    double seconds = 0;

    /// Empty unless a hazard comes within sight of a clear route.
    std::optional<float> tightestClearance() const;
};

/// Cancelling `progress` ends it as running out of time does. Throws an Error as World does.
Solution solve(Level level, const WallIndex& walls, const Challenge& challenge, Progress& progress);

} // namespace gloam
