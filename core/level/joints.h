// Where walls and polygons meet. Vertices that coincide move together, so that a sealed room stays sealed.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/level.h"

#include <QSet>
#include <QTransform>

namespace gloam {

/// A point this near an edge lies on it.
constexpr double touchingDistance = 2e-3;

/// Calls `visit` with each wall and each polygon.
template <class AnyLevel, class Visit> void forEachShape(AnyLevel& level, Visit visit)
{
    std::ranges::for_each(level.walls, visit);
    std::ranges::for_each(level.polygons, visit);
}

Points verticesOf(const Level& level);

/// Both ends of each segment that may touch `box`, for drawing them as lines.
Points segmentEnds(const Level& level, const Box& box);

/// The vertices of each run of edges that lie in one line, as when joints have been made in a side of a room.
QList<Points> straightSides(const Shape& shape);

/// A set of places, told apart as finely as the geometry does.
class Joints {
public:
    explicit Joints(const Points& places = {});

    bool contains(Vec2 place) const;
    /// The shapes with a vertex at one of the places, in rising order.
    QList<Id> shapesIn(const WallIndex& index) const;
    /// Transforms those of `points` that are at one of the places.
    void transform(Points& points, const QTransform& transform) const;

private:
    Box m_extent;
    std::vector<std::pair<double, double>> m_places; // sorted
};

/// Transforms the objects `moving`, which are in rising order, and the other walls' vertices that are at `joints`.
void transformWithJoints(Level& level, const QList<Id>& moving, const Joints& joints, const QTransform& transform);

/// The shapes with an edge through one of `places`.
QList<Id> shapesThrough(const WallIndex& index, const Points& places);

/// The vertices of shapes that lie on `chain`.
Points verticesOn(const WallIndex& index, const Points& chain);

/// Which segments of `chain` lie along an edge that `counts` accepts, by the points that they start at.
QSet<int> coveredSegments(const WallIndex& index, const Points& chain, const std::function<bool(const Edge&)>& counts);

/// Gives every edge that passes through one of `places` a vertex there, which makes a joint of a wall ending on it.
void weld(Level& level, const Points& places);

/// `shapes` and all that touch or cross them, directly or by way of others that `counts` accepts.
QList<Id> connectedShapes(const WallIndex& index, QList<Id> shapes, const std::function<bool(Id)>& counts);

} // namespace gloam
