// Keeps a WallIndex in step with a level's walls and polygons.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/level.h"

namespace gloam {

Shape shapeOf(const Wall& wall);
Shape shapeOf(const Polygon& polygon);
Shape shapeOf(const Zone& zone);

/// Walls and polygons must have their ids. Throws an Error if they have too many crossings or faces.
WallIndex indexWalls(const Level& level);

/// Turns the index of `before` into that of `after`. It compares the two lists, which is quick, and redoes only the
/// places that differ. Throws as indexWalls() does, and then changes nothing.
void updateIndex(WallIndex& index, const Level& before, const Level& after);

} // namespace gloam
