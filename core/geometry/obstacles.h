// All that stands in the way at one moment of a run: the fixed walls, less the open doors, and the movers.
#pragma once

#include "core/geometry/wall_index.h"

namespace gloam {

class Movers;

/// How a tick ends for a circle among movers.
struct Journey : Slide {
    bool isCrushed = false; // at some moment it had no room
    int steps = 0;          // that it took to work out
};

/// A straight stretch of a bullet's flight, between two fractions of the tick.
struct FlightLeg {
    Segment way;
    double start = 0;
    double end = 1;
};

/// Most queries are those of WallIndex, and find each mover where it ends its tick. It refers to its arguments.
class Obstacles {
public:
    /// `movers` is null if there are none.
    Obstacles(const WallIndex& walls, const OpenDoors& open, const Movers* movers = nullptr)
        : m_walls(&walls), m_open(&open), m_movers(movers)
    {
    }
    /// It keeps these movers alive.
    Obstacles(const WallIndex& walls, const OpenDoors& open, std::shared_ptr<const Movers> movers)
        : m_walls(&walls), m_open(&open), m_movers(movers.get()), m_kept(std::move(movers))
    {
    }

    const WallIndex& fixed() const { return *m_walls; }
    const OpenDoors& openDoors() const { return *m_open; }
    const Movers* movers() const { return m_movers; }

    Box arena() const { return m_walls->arena(); }
    bool hasAny(Blocks what) const;
    /// Open doors too: ask openDoors().stops().
    void forEachFace(const Box& box, const std::function<void(const Edge&)>& visit) const;
    ShapeId solidAt(Vec2 point, Blocks what) const;

    Points visibility(Vec2 eye, double reach = Box::far) const;
    bool sees(Vec2 eye, Vec2 target) const;
    /// With the movers as they are `when` that much of their tick is over.
    std::optional<WallHit> sweepPoint(Vec2 from, Vec2 to, Blocks what, double when = 1) const;

    Slide slideCircle(Vec2 from, Vec2 move, double radius) const;
    bool fits(Vec2 centre, double radius) const;
    /// A mover never pushes the circle through another shape.
    Vec2 pushOut(Vec2 centre, double radius) const;

    // These two last for the movers' whole tick, and meet them on their way.

    /// WallIndex::bouncePoint(). A bullet with no room, or inside a mover, is stopped. Its way is added to any `legs`.
    Flight bouncePoint(Vec2 from, Vec2 velocity, int bounces, std::vector<FlightLeg>* legs = nullptr) const;
    /// Slides a circle by `move` while the movers push it. Unless it `wasCrushed` on the tick before, it starts with
    /// pushOut().
    Journey moveCircle(Vec2 from, Vec2 move, double radius, bool wasCrushed = false) const;

private:
    const WallIndex* m_walls;
    const OpenDoors* m_open;
    const Movers* m_movers;
    std::shared_ptr<const Movers> m_kept;
};

} // namespace gloam
