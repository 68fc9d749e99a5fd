// What shows of a solid's outline. A solid with a hole has one outline all the same: it runs in along a seam, round
// the hole the other way, and back out along the seam.
#pragma once

#include "core/geometry/shapes/segment.h"

namespace gloam {

/// The closed `outline` as chains, without its seams. With none, that is one chain that repeats its first point.
List<Points> rimOf(const Points& outline);

} // namespace gloam
