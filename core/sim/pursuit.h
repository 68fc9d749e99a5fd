// An enemy's chase after the player, and its walk back. Both go round walls.
#pragma once

#include "core/sim/actors.h"
#include "core/sim/hasher.h"
#include "core/sim/turn.h"

namespace gloam {

class Pathfinders;

class Pursuit {
public:
    void chase(double speed, int ticks);
    /// A standing order: it chases while it sees the player and for `ticks` after, then goes back to where it was.
    void chaseOnSight(double speed, int ticks);
    void dropStandingOrder() { m_patience.reset(); }
    /// At the speed of the last chase.
    void walkBackTo(Vec2 post);
    /// Call it on every tick. Returns whether the enemy was away, so that nothing else should move it.
    bool step(const Turn& turn, Enemy& enemy, Pathfinders& pathfinders);

    bool isUnderWay() const { return m_ticksLeft > 0 || m_post; }
    /// Whether it has chased, and not gone back since.
    bool hasStrayed() const { return m_hasStrayed; }
    bool isAtPost() const { return !isUnderWay() && !m_hasStrayed; }

    void addTo(Hasher& hasher) const;
    std::size_t bytes() const { return m_path.size() * sizeof(Vec2); }
    friend bool operator==(const Pursuit&, const Pursuit&) = default;

private:
    class Walker;

    void forgetPath();

    double m_speed = 0;
    int m_ticksLeft = 0;           // of the chase
    std::optional<int> m_patience; // the ticks of the standing order
    std::optional<Vec2> m_post;    // where it goes once the chase is over
    bool m_hasStrayed = false;

    Points m_path;
    int m_next = 0;       // the place of m_path that it makes for
    int m_nextSearch = 0; // a tick
};

} // namespace gloam
