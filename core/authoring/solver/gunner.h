// Fights for the search for a route: picks the enemy to shoot at, says where to stand, and works the fire key.
#pragma once

#include "core/sim/world.h"

namespace gloam {

class Gunner {
public:
    /// In the units of Guide::cost().
    static constexpr double worthOfBoss = 1e12;

    /// The level has a player.
    explicit Gunner(const Level& level);

    bool isArmed() const { return m_isArmed; }

    /// The oldest boss that the player can hurt now, or null.
    const Enemy* bossToShoot(const World& world) const;
    /// The nearest enemy in sight that they can hurt now, or null.
    const Enemy* nearestToShoot(const World& world) const;
    /// How badly placed the player would be to hit `quarry`, after `move`.
    double costOfAim(const World& world, const Enemy& quarry, Vec2 move) const;

    /// Whether to hold fire until the next decision.
    bool holdsFire(const World& world) const;
    /// Where the player points, in a level where that aims the beam.
    std::optional<int> aimAt(const World& world, const Enemy* quarry) const;

private:
    double distanceFromFiring(const World& world, const Enemy& enemy, Vec2 at) const;

    bool m_isArmed;
    bool m_hasShot;
    bool m_shotRunsOut = false; // so that each volley takes a press
    bool m_firesUp;
    bool m_aimsBeam;
};

/// Whether a line of dialogue shows, which a press of fire ends.
bool isSpokenTo(const World& world);

/// Whether the run is won by beating it: it is a boss, or its phase is being played alone.
bool isBossOf(const World& world, const Enemy& enemy);

/// Of the bosses beaten, the phases ended and the hits dealt to bosses.
double worthOfBossDamage(const World& world);
/// The harm done to enemies of every kind, less what is left to do.
double worthOfKills(const World& world);

} // namespace gloam
