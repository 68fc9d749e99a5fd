// How close the bullets come to the player: on the tick just played, and by a guess on those ahead.
#pragma once

#include "core/sim/world.h"

#include <vector>

namespace gloam {

/// Whether a wall that stops this bullet lies between it and `place`.
bool isCovered(const World& world, int bullet, Vec2 place);

/// The pixels by which the nearest bullet missed the player on the last tick. Bullets behind a wall do not count;
/// with none it is infinite.
float clearanceIn(const World& world);

/// The bullets that may come near the player soon, taken to fly straight on. It only ranks moves for the search.
class Threats {
public:
    /// The risk from one bullet that would hit.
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
        Vec2 from; // relative to the player
        Vec2 velocity;
        double reach; // within which it hits
        double life;  // ticks until it meets a wall, or is no longer looked at
    };

    int m_ticks;
    std::vector<Threat> m_threats;
};

} // namespace gloam
