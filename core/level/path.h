// Travel at an even pace along a chain of points.
#pragma once

#include "core/base/vec2.h"

namespace gloam {

/// The place `fraction` of the way from `start`, through each of `through`, to `end`.
Vec2 alongPath(Vec2 start, const Points& through, Vec2 end, double fraction);

} // namespace gloam
