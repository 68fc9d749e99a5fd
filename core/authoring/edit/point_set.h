// A fixed set of places, searched by the segment that they lie on.
#pragma once

#include "core/geometry/shapes/segment.h"

namespace gloam {

/// A point this near an edge lies on it.
constexpr double touchingDistance = 2e-3;

inline bool liesOn(const Segment& segment, Vec2 place)
{
    return distance(segment, place) <= touchingDistance;
}

/// A k-d tree held in one array: the middle point of a range splits the rest of it, by x and by y in turn. A search
/// skips each range whose box the segment misses, so it takes about log n for a short segment and √n for a long one.
class PointSet {
public:
    explicit PointSet(Points points = {});

    const Points& points() const { return m_points; }
    /// Whether one of them touches `place`.
    bool contains(Vec2 place) const { return !on({place, place}).isEmpty(); }
    /// Those that lie on `segment`, in no order.
    Points on(const Segment& segment) const;
    /// Those that would cut `segment` into pieces, from its start to its end. None touches an end or another.
    Points within(const Segment& segment) const;

private:
    Points m_points;
    Box m_extent;
};

} // namespace gloam
