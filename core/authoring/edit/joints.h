// Where walls and polygons meet. What meets moves together, so that a sealed room stays sealed.
#pragma once

#include "core/authoring/edit/point_set.h"
#include "core/geometry/wall_index.h"
#include "core/level/level.h"

#include <QTransform>

#include <set>

namespace gloam {

/// Zones and what moves lie loose among the walls.
template <class T> bool makesJoints(const T& object)
{
    return hasTrait<T, Barrier::Yes> && !object.motion->isMoving();
}

Points verticesOf(const Fragment& fragment);

/// Of the shapes that make joints.
std::vector<Segment> segmentsOf(const Fragment& fragment);
/// Both ends of each segment that may touch `box`, for drawing them as lines.
Points segmentEnds(const Fragment& fragment, const Box& box);

/// The vertices of each run of edges that lie in one line, as when joints have been made in a side of a room.
List<Points> straightSides(const Shape& shape);

/// What has to follow when some edges or vertices move, so that all that meets still meets.
///
/// A joint is a vertex that lies on another shape: at a corner, or inside an edge, which makes a T. Each edge that
/// changes is given a vertex at each T on it, so that all joints are corners. Then the corners on the moving edges
/// move, and each added vertex that is still in line with its neighbours is taken out again.
///
/// A vertex on the face of a thick wall, or inside it, is tied to the nearest point of the centre line, which is the T.
class Joints {
public:
    Joints() = default;
    /// A lone vertex is a segment of no length.
    Joints(const WallIndex& index, const std::vector<Segment>& moving,
           const std::function<bool(const Edge&)>& canFollow);

    /// The shapes that touch what moves and can follow it, in rising order.
    const List<Id>& followers() const { return m_followers; }
    bool movesAnEndOf(const Segment& edge) const { return m_carried.contains(edge.a) || m_carried.contains(edge.b); }
    /// The points of a follower, or of a shape that moves whole, after `transform`.
    Points pointsAfter(const Shape& shape, const QTransform& transform) const;

private:
    Vec2 placeAfter(Vec2 place, const QTransform& transform) const;
    Points bendsAfter(const Segment& edge, const QTransform& transform) const;

    PointSet m_carried; // the vertices that lie on what moves
    PointSet m_marks;   // those, and the other vertices on the followers' edges that change
    List<Id> m_followers;
};

/// Keeps teleporters that lead into other teleporters, their pads, doing so when those are moved, turned or scaled.
class PadLinks {
public:
    /// `moving` is in rising order. A destination inside its own teleporter belongs to that, and to no pad.
    PadLinks(const List<Zone>& zones, const List<Id>& moving, const std::function<bool(Id)>& canFollow);

    /// The teleporters that are not among `moving`, but whose destinations follow.
    const List<Id>& followers() const { return m_followers; }
    /// Puts each destination where it was within its pad. `fragment` holds the followers, and the pads as they end up.
    void follow(Fragment& fragment) const;

private:
    struct Link {
        Id sender;
        Vec2 destination;
        Id pad;
        Points outline; // of the pad
    };

    List<Link> m_links;
    List<Id> m_followers;
};

/// Transforms the objects `moving`, which are in rising order, and lets the followers of `joints` follow.
void transformWithJoints(Fragment& fragment, const List<Id>& moving, const Joints& joints, const QTransform& transform);

/// The shapes with an edge through one of `places`.
List<Id> shapesThrough(const WallIndex& index, const Points& places);

/// The vertices of shapes that lie on `chain`.
Points verticesOn(const WallIndex& index, const Points& chain);

/// Which segments of `chain` lie along an edge that `counts` accepts, by the points that they start at.
std::set<int> coveredSegments(const WallIndex& index, const Points& chain,
                              const std::function<bool(const Edge&)>& counts);

/// Gives every edge that passes through one of `places` a vertex there, which makes a joint of a wall ending on it.
void weld(Fragment& fragment, const Points& places);

/// `shapes` and all that touch or cross them, directly or by way of others that `counts` accepts.
List<Id> connectedShapes(const WallIndex& index, List<Id> shapes, const std::function<bool(Id)>& counts);

} // namespace gloam
