// Finds how much of a wall lies between the crossings round a place, and takes that out.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/wall.h"

#include <functional>
#include <set>

namespace gloam {

/// Some or all of one segment of a wall.
struct SegmentPart {
    int index = 0;   // the segment starts at this point of the wall
    double from = 0; // fractions of the segment
    double to = 1;

    Segment on(const Points& chain) const;
    friend auto operator<=>(const SegmentPart&, const SegmentPart&) = default;
};

using SegmentParts = std::set<SegmentPart>;

/// The stretch of a wall that runs both ways from `place` on its `edge`, until a shape that `counts` crosses or touches
/// it, or it turns a corner, or it ends. The gentle bends of an arc or a circle are no corners.
SegmentParts partsBetweenCrossings(const WallIndex& walls, const Edge& edge, Vec2 place,
                                   const std::function<bool(ShapeId)>& counts);

/// The pieces that are left, as wall_edits.h gives them. The parts do not overlap.
List<Wall> withoutParts(Wall wall, const SegmentParts& parts);

} // namespace gloam
