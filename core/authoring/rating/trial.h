// One run by a simulated player, and the danger that they met on it.
//
// Danger is counted in hits, to which near misses, and all the fire round the player, add fractions. A player who has
// lost goes on, and cannot be hurt, to the end of the level. So every part is measured, and danger goes on rising where
// nobody could win.
#pragma once

#include "core/authoring/rating/skill.h"
#include "core/authoring/solver/guide.h"
#include "core/base/random.h"
#include "core/sim/clock.h"
#include "core/sim/replays/replay.h"

#include <vector>

namespace gloam {

/// A run as a whole, or the part of it in one named phase.
struct Stretch {
    static constexpr int ticksPerSample = 30;

    int ticks = 0;
    int hits = 0;
    double danger = 0;
    std::vector<float> samples; // that danger, over time
    bool isCutShort = false;    // a phase in which the player found no way on

    void addTick(int newHits, double newDanger);
};

struct TrialHit {
    int tick = 0; // World::tick() just after it
    Vec2 at;
    std::string phase; // the name of the one under way, if it has one
};

struct Trial {
    /// With no limit on lives, a player gives up after this many deaths.
    static constexpr int mostDeaths = 10;
    /// One who has not met the goal after this many ticks has found no way on.
    static constexpr int longestQuest = 15 * 60 * ticksPerSecond;

    Replay replay; // all of it, with a life to spare
    Stretch whole;
    Dictionary<Stretch> phases;
    List<TrialHit> hits;
    std::optional<int> lostAt;
    std::optional<Vec2> stuckAt; // where they found no way on, and left off

    bool isWon() const { return !lostAt && !stuckAt; }
    /// As far as a real player would have come.
    Replay untilLost() const;
};

/// The level has a player. Throws as World does.
Trial playTrial(const Level& level, const WallIndex& walls, RunOptions options, const Guide& guide, const Skill& skill,
                Random random, const Budget& budget);

} // namespace gloam
