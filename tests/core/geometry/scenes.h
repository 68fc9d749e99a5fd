// Walls for the geometry tests, and slow but plain answers to compare with.
#pragma once

#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/geometry/shapes/capsule.h"
#include "core/geometry/wall_index.h"

namespace gloam::test {

using Shapes = std::vector<Shape>;

/// Walls with ids from 1.
inline Shapes wallsAlong(std::initializer_list<Points> chains)
{
    Shapes shapes;
    for (const Points& points : chains)
        shapes.push_back({int(shapes.size()) + 1, points});
    return shapes;
}

inline Vec2 randomPoint(Random& random, const Box& box)
{
    const double x = random.between(box.min.x, box.max.x);
    return {x, random.between(box.min.y, box.max.y)};
}

/// A wall of one of the awkward kinds: on a coarse grid that the tiles share, tiny, huge, or leaving the arena.
inline Shape randomWall(Random& random, ShapeId id, Vec2 size)
{
    const Box around = Box{{}, size}.grown(100);
    const auto onGrid = [](Vec2 p) { return Vec2{std::round(p.x / 128), std::round(p.y / 128)} * 128; };
    const Vec2 from = randomPoint(random, around);
    const Vec2 way = heading(random.between(0, 360));
    switch (random.below(12)) {
    case 0:
        return {id, {from - way * 9e8, from + way * 9e8}};
    case 1:
        return {id, {from, from + way * random.between(0, 0.001)}};
    case 2:
        return {id, {from, randomPoint(random, around)}};
    case 3:
    case 4:
    case 5:
        return {id, {from, from + way * random.between(0, 300)}};
    default:
        return {id, {onGrid(from), onGrid(from + way * 200), onGrid(from + perpendicular(way) * 200)}};
    }
}

inline Shapes randomWalls(Random& random, int count, Vec2 size)
{
    Shapes shapes;
    for (int id = 1; id <= count; ++id)
        shapes.push_back(randomWall(random, id, size));
    return shapes;
}

/// An outline with sharp corners that keeps 100 px from `centre`.
inline Points starRoom(Random& random, Vec2 centre)
{
    Points corners;
    for (int k = 0; k < 11; ++k) {
        const Vec2 way = heading(360 * (k + random.between(-0.3, 0.3)) / 11);
        corners.append(centre + way * random.between(150, 450));
    }
    return corners;
}

/// One wall for each side. Every other one runs on past its corner, so that the next meets it in a T.
inline Shapes wallsRound(const Points& room)
{
    Shapes shapes;
    for (int k = 0; k < room.size(); ++k) {
        const Vec2 before = room[(k + room.size() - 1) % room.size()];
        const Vec2 next = room[(k + 1) % room.size()];
        const bool isConvex = cross(room[k] - before, next - room[k]) > 0;
        shapes.push_back({k + 1, {lerp(room[k], next, isConvex && k % 2 == 0 ? -0.37 : 0), next}});
    }
    return shapes;
}

inline std::vector<Segment> segmentsOf(const Shapes& shapes)
{
    std::vector<Segment> segments;
    for (const Shape& shape : shapes) {
        for (int k = 0; k < shape.edgeCount(); ++k)
            segments.push_back(shape.edge(k));
    }
    return segments;
}

/// How far a ray goes before it meets one of `segments`.
inline double rayLength(const std::vector<Segment>& segments, Vec2 from, Vec2 way)
{
    double nearest = Box::far;
    for (const auto& [a, b] : segments) {
        if ((cross(way, a - from) > 0) == (cross(way, b - from) > 0))
            continue;
        if (const double travelled = cross(a - from, b - a) / cross(way, b - a); travelled > 0)
            nearest = std::min(nearest, travelled);
    }
    return nearest;
}

inline double distanceToNearest(const std::vector<Segment>& segments, Vec2 point)
{
    double nearest = Box::far;
    for (const Segment& segment : segments)
        nearest = std::min(nearest, distance(segment, point));
    return nearest;
}

} // namespace gloam::test
