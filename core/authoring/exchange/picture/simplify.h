// Turns the steps of a contour into straight lines.
#pragma once

#include "core/authoring/exchange/picture/raster.h"
#include "core/base/vec2.h"

namespace gloam::tracing {

/// It strays by about `tolerance` pixels at most, and by less where that would wear through a thin wall or close a
/// narrow gap. At 0 it follows the pixels. Either way, ink that touches at a corner is joined there.
Points simplified(const Points& contour, const Raster& ink, double tolerance);

} // namespace gloam::tracing
