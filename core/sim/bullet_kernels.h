// The work done for every bullet on every tick, on vectors. The results are the same on every instruction set.
#pragma once

#include "core/geometry/clearance.h"
#include "core/sim/bullet_pool.h"

#include <array>

namespace gloam::script {

/// What can happen to a bullet on one tick, stated generously.
struct Hazards {
    int tick = 0;
    Box bounds;                           // one that ends outside may have to go
    Vec2 player;                          // where the player ends the tick
    float playerReach = 0;                // one that stays this far from there, plus its radius, touches nothing
    const Clearance* clearance = nullptr; // null if nothing blocks bullets
};

/// Moves the bullets from `begin` to before `end` that nothing can happen to. Lists the others in `doubtful`, in
/// order, and returns how many they are.
int moveClearBullets(BulletPool& pool, int begin, int end, const Hazards& hazards, int* doubtful);

/// Bullets whose velocity must be worked out again.
struct Steering {
    static constexpr int capacity = 256;

    std::array<int, capacity> bullet;
    std::array<double, capacity> direction;
    std::array<double, capacity> speed;
    std::array<double, capacity> driftX;
    std::array<double, capacity> driftY;
    int count = 0;
};

/// Sets their velocity and facing. Where a bullet is listed twice, the later entry holds.
void steerBullets(BulletPool& pool, Steering& steering);

} // namespace gloam::script
