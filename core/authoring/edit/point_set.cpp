#include "core/authoring/edit/point_set.h"

#include <algorithm>
#include <span>

namespace gloam {
namespace {

using Axis = double Vec2::*;

Axis otherAxis(Axis axis)
{
    return axis == &Vec2::x ? &Vec2::y : &Vec2::x;
}

void arrangeAsTree(std::span<Vec2> points, Axis axis)
{
    if (points.size() < 2)
        return;
    const std::size_t middle = points.size() / 2;
    std::ranges::nth_element(points, points.begin() + std::ptrdiff_t(middle), {}, axis);
    arrangeAsTree(points.first(middle), otherAxis(axis));
    arrangeAsTree(points.subspan(middle + 1), otherAxis(axis));
}

/// The separating axis test: the two are apart along x, along y, or across the segment.
bool passesThrough(const Segment& segment, const Box& box)
{
    const Vec2 along = segment.b - segment.a;
    const Vec2 half = box.size() / 2;
    return box.touches(segment.box()) &&
           std::abs(cross(along, box.centre() - segment.a)) <= std::abs(along.x) * half.y + std::abs(along.y) * half.x;
}

void collectOn(const Segment& segment, std::span<const Vec2> points, const Box& box, Axis axis, Points& found)
{
    if (points.empty() || !passesThrough(segment, box.grown(touchingDistance)))
        return;
    const std::size_t middle = points.size() / 2;
    if (liesOn(segment, points[middle]))
        found.append(points[middle]);
    Box low = box;
    Box high = box;
    low.max.*axis = points[middle].*axis;
    high.min.*axis = points[middle].*axis;
    collectOn(segment, points.first(middle), low, otherAxis(axis), found);
    collectOn(segment, points.subspan(middle + 1), high, otherAxis(axis), found);
}

} // namespace

PointSet::PointSet(Points points) : m_points(std::move(points)), m_extent(Box::of(m_points))
{
    std::ranges::sort(m_points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    m_points.resize(m_points.size() - std::ssize(std::ranges::unique(m_points)));
    arrangeAsTree(m_points, &Vec2::x);
}

Points PointSet::on(const Segment& segment) const
{
    Points found;
    collectOn(segment, m_points, m_extent, &Vec2::x, found);
    return found;
}

Points PointSet::within(const Segment& segment) const
{
    Points found = on(segment);
    std::ranges::sort(found, {}, [&](Vec2 point) { return distance(segment.a, point); });
    Points cuts;
    for (const Vec2 point : std::as_const(found)) {
        const Vec2 previous = cuts.isEmpty() ? segment.a : cuts.last();
        if (std::min(distance(previous, point), distance(point, segment.b)) > touchingDistance)
            cuts.append(point);
    }
    return cuts;
}

} // namespace gloam
