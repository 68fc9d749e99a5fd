// Tells the search for a route which way the level's goal lies, and when it has been met.
#pragma once

#include "core/authoring/solver/goal_field.h"
#include "core/sim/world.h"

namespace gloam {

/// Any number of threads may read one.
class Guide {
public:
    /// The level has a player. Lasting `ticks` is a win too.
    Guide(const Level& level, const WallIndex& walls, std::optional<int> ticks, const Progress& progress);

    /// A translated sentence on why the goal cannot be met even with no bullets about; or empty.
    const std::string& obstacle() const { return m_obstacle; }
    /// The tick on which the run is won by lasting, if there is one.
    std::optional<int> lastTick() const { return m_lastTick; }
    bool isWon(const World& world) const;

    /// How far a run has come. It rises by 1 or more with any headway.
    double headway(const World& world) const;
    /// How bad it would be for the player of `world` to take `move` from where they are, in about pixels of detour.
    double cost(const World& world, Vec2 move) const;
    /// Where the player points, in a level where that aims the laser.
    std::optional<int> aim(const World& world) const;

private:
    void findExit(const Level& level, const WallIndex& walls, const Progress& progress);
    void findBoss(const Level& level, const WallIndex& walls, const Progress& progress);
    bool isWalking(const World& world) const;
    double walkFrom(const World& world, Vec2 at) const;

    std::optional<int> m_lastTick;
    bool m_huntsBoss = false;
    bool m_aimsLaser = false;
    Vec2 m_home;
    std::optional<GoalField> m_field; // to an exit, or to where the boss is set off
    std::string m_obstacle;
};

} // namespace gloam
