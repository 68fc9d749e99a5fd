// How close the hazards come to the player: on the tick just played, and by a guess on those ahead.
#pragma once

#include "core/barrage/hazard.h"
#include "core/sim/world.h"

#include <vector>

namespace gloam {

inline bool isPieceOfLaser(const Hazard& hazard)
{
    return hazard.span != Vec2{};
}

/// 1, or less for the many short pieces of a curvy laser, which together should weigh about as much as a straight one.
double weightOf(const Hazard& hazard);

/// `hazard` as it moved over the last tick. A piece of a laser comes standing still, and is given its sweep here.
inline Hazard withSweep(const Hazard& hazard)
{
    return isPieceOfLaser(hazard) ? hazard.forecast(-1, 0) : hazard;
}

/// The pixels by which the nearest hazard missed the player on the last tick. Those behind a wall do not count;
/// with none it is infinite.
float clearanceIn(const World& world);

/// The hazards that may come near the player soon, taken to fly straight on. It only ranks moves for the search.
class Threats {
public:
    /// The risk from one hazard that would hit.
    static constexpr double likelyHit = 1000;

    /// In the units of Guide::cost().
    struct Risk {
        double during = 0;     // the move
        double afterwards = 0; // standing where it ends
    };

    /// For moves that take `ticks`.
    Threats(const World& world, int ticks);

    /// `move` is where the player ends, from where they are now.
    Risk of(Vec2 move) const;

private:
    struct Threat {
        Hazard hazard;
        double weight;       // of a near miss
        double fraction = 1; // of the move, that it lasts for before it meets a wall
    };

    double m_hitRadius;
    // Places are relative to the player.
    std::vector<Threat> m_during;
    std::vector<Threat> m_afterwards;
};

} // namespace gloam
