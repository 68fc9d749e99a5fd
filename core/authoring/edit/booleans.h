// Unites, subtracts and intersects the shapes that have an inside: polygons, zones and closed walls.
#pragma once

#include "core/level/fragment.h"

namespace gloam {

enum class BooleanOperation { Unite, Subtract, Intersect };

/// Puts the result in the place of those shapes, and leaves the other objects alone. The shape with the lowest id is
/// the one that the others are subtracted from, and each piece of the result is a copy of it in all but its points.
/// A hole in a polygon or a zone is joined to its outline by a seam (see rim.h), and one in a wall is another wall.
/// Throws an Error, and changes nothing, if there are fewer than two such shapes, if nothing would be left, or if
/// something that changes play would be lost. So what is united or intersected must be of one kind and play alike, and
/// what is subtracted may do nothing but block, unless it plays as the first does.
void combineShapes(Fragment& fragment, BooleanOperation operation);

} // namespace gloam
