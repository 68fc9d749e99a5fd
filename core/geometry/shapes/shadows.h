// Cuts the shadows of a few more edges out of a visibility polygon.
#pragma once

#include "core/geometry/shapes/segment.h"

#include <span>

namespace gloam {

/// What is left of `outline`, which runs clockwise round `eye` and is all in its sight, behind none of `edges`.
/// Those may cross each other and the outline.
Points withShadows(const Points& outline, Vec2 eye, std::span<const Segment> edges);

} // namespace gloam
