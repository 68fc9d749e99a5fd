// What hurts the player, as the rules, the solver and the danger map all see it: how near it comes, and what cover
// there is from it.
#pragma once

#include "core/geometry/wall_index.h"

namespace gloam {

/// A disc that moves evenly along `way`, over a tick or any other stretch of time.
struct Hazard {
    Segment way;
    Vec2 velocity; // pixels a tick, at the end of the way
    double radius = 0;
    bool passesWalls = false; // if not, a wall that blocks bullets is cover from it
    bool isWarning = false;   // it does no harm yet

    /// Round all that it sweeps.
    Box box() const { return way.box().grown(radius); }
    /// The same, with places measured from `origin`.
    Hazard relativeTo(Vec2 origin) const { return along({way.a - origin, way.b - origin}); }
    /// Its way between two times, in ticks after the end of this one, if it keeps straight on.
    Hazard forecast(double from, double to) const { return along({way.b + velocity * from, way.b + velocity * to}); }
    Hazard along(const Segment& other) const { return {other, velocity, radius, passesWalls, isWarning}; }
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

/// The pixels by which they miss each other, cover apart. It is negative if they overlap at any moment.
inline double gapBetween(const Hazard& hazard, const Hitbox& player)
{
    return distance(relativeWay(hazard, player), {}) - (player.radius + hazard.radius);
}

/// The walls, as cover from hazards. It refers to its arguments.
class Shelter {
public:
    /// `walls` is null on an empty plane.
    Shelter(const WallIndex* walls, const OpenDoors& doors)
        : m_walls(walls && walls->hasAny(Blocks::Bullets) ? walls : nullptr), m_doors(doors)
    {
    }

    /// The first wall on `line` that would stop `hazard`.
    std::optional<WallHit> wallOn(const Segment& line, const Hazard& hazard) const
    {
        if (!m_walls || hazard.passesWalls)
            return {};
        return m_walls->sweepPoint(line.a, line.b, Blocks::Bullets, m_doors);
    }
    /// Whether such a wall lies between `place` and where the hazard ends its way.
    bool covers(Vec2 place, const Hazard& hazard) const { return wallOn({hazard.way.b, place}, hazard).has_value(); }
    /// If not, nothing in `box` is covered from a hazard in it.
    bool hasWallIn(const Box& box) const;

private:
    const WallIndex* m_walls;
    const OpenDoors& m_doors;
};

/// Pixels by which to step back from a wall, to be clear of any rounding in a test against it.
constexpr double offTheWall = 1.0 / 256;

/// Whether they overlap at any moment, with no cover between them at their closest.
bool hits(const Hazard& hazard, const Hitbox& player, const Shelter& shelter);

} // namespace gloam
