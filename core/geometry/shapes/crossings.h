// Finds which of many segments cross, without trying each pair.
#pragma once

#include "core/geometry/shapes/segment.h"

#include <functional>
#include <vector>

namespace gloam {

/// More than touching, as the boxes of crossing segments always do.
constexpr bool overlap(const Box& a, const Box& b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

/// Visits the place of each pair that crossing() finds, in no set order, for as long as `visit` returns true.
/// Segments that meet in a point, run along one line or nest take little more time than sorting them would.
void forEachCrossing(std::vector<Segment> segments, const std::function<bool(Vec2)>& visit);

/// Whether any two cross.
bool hasCrossing(std::vector<Segment> segments);

} // namespace gloam
