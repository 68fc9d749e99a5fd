// Finds the narrow places between walls.
#pragma once

#include "core/geometry/wall_index.h"

namespace gloam {

class Progress;

/// The shortest way from a point of one shape to another edge or to the border.
struct Gap {
    Segment span;
    ShapeId from = 0;
    int point = 0;  // of `from`; it lies at `span.a`, unless that shape is thick
    ShapeId to = 0; // 0 for the border

    double width() const { return distance(span.a, span.b); }
};

/// The gaps up to `widest` between the shapes that block `what`. Where a third wall makes two narrower gaps of one, the
/// wide one may be left out. Walls and gaps together divide the arena exactly as a circle `widest` across finds it
/// divided. Once `progress` is cancelled the list is incomplete.
std::vector<Gap> findGaps(const WallIndex& walls, Blocks what, double widest, const Progress& progress);

} // namespace gloam
