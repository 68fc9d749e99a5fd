// The work done for every bullet on every tick, on vectors. The results are the same on every instruction set.
#pragma once

#include "core/barrage/bullet_pool.h"
#include "core/barrage/tween_lanes.h"
#include "core/geometry/clearance.h"

#include <array>

namespace gloam::script {

/// What can happen to a bullet on one tick, stated generously.
struct FlightBounds {
    int tick = 0;
    Box arena;                                 // one that ends outside may have to go
    Vec2 player;                               // where the player ends the tick
    float playerReach = 0;                     // one that stays this far from there, plus its radius, touches nothing
    const Clearance* clearance = nullptr;      // null if no fixed wall blocks bullets
    const Clearance* moverClearance = nullptr; // null if no mover does
};

/// Some bullets of a batch, which is few enough to stay in the cache from one test to the next.
struct Shortlist {
    static constexpr int batch = 1024;

    std::array<int, batch> room;
    int count = 0;

    std::span<const int> bullets() const { return std::span(room).first(count); }
    /// Takes no branch, as whether a bullet is wanted cannot be predicted.
    void offer(int bullet, bool isWanted)
    {
        room[count] = bullet;
        count += int(isWanted);
    }
};

/// Moves the bullets of a batch, from `begin` to before `end`, that nothing can happen to. Lists the others in order:
/// in `nearWalls` if a fixed wall is all that they may meet, in `nearMovers` if those and movers are, and else in
/// `doubtful`.
void moveClearBullets(BulletPool& pool, int begin, int end, const FlightBounds& bounds, Shortlist& nearWalls,
                      Shortlist& nearMovers, Shortlist& doubtful);

/// Moves up the four-byte values of each column, which has `size` of them, over those at the indices in `gone`.
void closeGaps(std::span<void* const> columns, int size, std::span<const int> gone);

/// Sets the velocity and facing of the bullets that are due or gliding.
void steerBullets(BulletPool& pool, std::span<TweenLanes> all, int tick);

/// One tick of a carrier, which goes from `from` by `move` and turns by `turn` degrees.
struct Carriage {
    Vec2 from;
    Vec2 move;
    double turn = 0;
};

/// Turns the own velocity and the facing of `count` attached bullets from `first` on, and gives them the velocity that
/// keeps them in their carrier's frame.
void carryBullets(BulletPool& pool, int first, int count, const Carriage& carriage);

/// The direction from the bullet of each lane to `target`. Lanes that own no bullet give any number.
void measureAngles(const Bullets& bullets, const TweenLanes& tweenLanes, Vec2 target,
                   std::span<float, TweenLanes::lanes> angles);

} // namespace gloam::script
