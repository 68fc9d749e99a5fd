// The points of the figures that the editor draws.
#pragma once

#include "core/base/vec2.h"

namespace gloam {

/// `corner` is its first point.
Points regularOutline(Vec2 centre, Vec2 corner, int sides);

/// Enough sides to stay within half a pixel of the circle, in a multiple of four.
int circleSides(double radius);

/// From `from` by `through` to `to`, both ends exact. Three points in a line give a straight segment.
Points arcOutline(Vec2 from, Vec2 through, Vec2 to);

} // namespace gloam
