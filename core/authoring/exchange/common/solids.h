// Makes few plain polygons, none with a hole, out of the solid areas of a map or a picture.
#pragma once

#include "core/base/limits.h"
#include "core/base/vec2.h"

namespace gloam {

/// Throws an Error that names the limit on segments.
void requireFewEnoughCorners(std::ptrdiff_t count, int most = limits::segments);

/// Twice the area inside `ring`; below 0 if it runs anticlockwise on screen.
double doubleAreaOf(const Points& ring);

/// Covers what `rings` together wind round, so one that runs the other way inside another is a hole.
List<Points> solidsWithin(const List<Points>& rings);

/// Covers what lies inside any of `outlines`, whichever way each runs. Thousands are merged a neighbourhood at a time.
List<Points> mergedSolids(List<Points> outlines);

} // namespace gloam
