// What hurts the player, as the rules, the solver and the danger map all see it: how near it comes, and what cover
// there is from it.
#pragma once

#include "core/geometry/obstacles.h"
#include "core/geometry/shapes/body.h"

namespace gloam {

/// A disc, a capsule by one end, or a body by its pivot, that moves evenly along `way`, over a tick or any other
/// stretch of time.
struct Hazard {
    Segment way;
    Vec2 velocity; // pixels a tick, at the end of the way
    /// For a Hitbox of the player's hit radius. So for what touches their whole circle it has the difference added, and
    /// for what only their centre touches it is below zero.
    double radius = 0;
    bool passesWalls = false;   // if not, a wall that blocks bullets is cover from it
    bool isWarning = false;     // it does no harm yet
    const Body* body = nullptr; // if there is one, the hazard is all that lies within `radius` of it
    double angle = 0;           // of the body at the end of the way, in degrees
    double turn = 0;            // how much of that it turned on the way
    double spin = 0;            // degrees a tick
    Vec2 span;                  // from that end of a capsule to its other

    /// Round all that it sweeps.
    Box box() const
    {
        return body ? boxOfBody() : way.box().united(Box::between(way.a + span, way.b + span)).grown(radius);
    }
    /// The same, with places measured from `origin`.
    Hazard relativeTo(Vec2 origin) const { return along({way.a - origin, way.b - origin}); }
    /// Its way between two times, in ticks after the end of this one, if it keeps straight on.
    Hazard forecast(double from, double to) const
    {
        Hazard later = along({way.b + velocity * from, way.b + velocity * to});
        later.angle += spin * to;
        later.turn = spin * (to - from);
        return later;
    }
    Hazard along(const Segment& other) const
    {
        Hazard moved = *this;
        moved.way = other;
        return moved;
    }

private:
    Box boxOfBody() const;
};

/// The player's circle, which moves evenly along `way` in the time that a Hazard takes for its own.
struct Hitbox {
    Segment way;
    double radius = 0;

    static Hitbox standing(Vec2 at, double radius) { return {{at, at}, radius}; }
};

/// Seen from the player, the hazard also moves evenly along a segment. So the point of that segment that is nearest to
/// the origin is their closest approach, and no speed of either skips a hit.
inline Segment relativeWay(const Hazard& hazard, const Hitbox& player)
{
    return {hazard.way.a - player.way.a, hazard.way.b - player.way.b};
}

/// gapBetween(), for a hazard that has a body.
double gapToBody(const Hazard& hazard, const Hitbox& player);

/// The pixels by which they miss each other, cover apart. It is negative if they overlap at any moment.
inline double gapBetween(const Hazard& hazard, const Hitbox& player)
{
    if (hazard.body)
        return gapToBody(hazard, player);
    if (hazard.span != Vec2{})
        return gapBetween(relativeWay(hazard, player), Segment{{}, -hazard.span}) - (player.radius + hazard.radius);
    return distance(relativeWay(hazard, player), {}) - (player.radius + hazard.radius);
}

/// The walls, as cover from hazards. It refers to its arguments.
class Shelter {
public:
    /// `walls` is null on an empty plane, and `movers` if there are none.
    Shelter(const WallIndex* walls, const OpenDoors& doors, const Movers* movers = nullptr)
        : m_walls(walls && Obstacles(*walls, doors, movers).hasAny(Blocks::Bullets) ? walls : nullptr),
          m_doors(doors),
          m_movers(movers)
    {
    }

    /// The first wall on `line` that would stop `hazard`, with the movers as they are `when` that much of their tick is
    /// over.
    std::optional<WallHit> wallOn(const Segment& line, const Hazard& hazard, double when = 1) const
    {
        if (!m_walls || hazard.passesWalls)
            return {};
        return Obstacles(*m_walls, m_doors, m_movers).sweepPoint(line.a, line.b, Blocks::Bullets, when);
    }
    /// Whether such a wall lies between `place` and the nearest of the hazard, as that ends its way.
    bool covers(Vec2 place, const Hazard& hazard) const
    {
        return wallOn({nearestOn({hazard.way.b, hazard.way.b + hazard.span}, place), place}, hazard).has_value();
    }
    /// If not, nothing in `box` is covered from a hazard in it.
    bool hasWallIn(const Box& box) const;

private:
    const WallIndex* m_walls;
    const OpenDoors& m_doors;
    const Movers* m_movers;
};

/// Pixels by which to step back from a wall, to be clear of any rounding in a test against it.
constexpr double offTheWall = 1.0 / 256;

/// Whether they overlap at any moment, with no cover between them at their closest. Their ways take from `start`
/// to `end` of the movers' tick.
bool hits(const Hazard& hazard, const Hitbox& player, const Shelter& shelter, double start = 0, double end = 1);

} // namespace gloam
