// Measures the ways through a picture's ink, which the player must fit.
#pragma once

#include "core/authoring/exchange/picture/raster.h"
#include "core/base/vec2.h"

namespace gloam::tracing {

/// In pixels, the width of the narrow corridors or of the narrowest doorway, whichever is less. It errs on the small
/// side. Cracks do not count, nor does the margin outside `drawing`. `meanWidth` is that of the paper.
double narrowestWay(const Raster& ink, const Box& drawing, double meanWidth);

} // namespace gloam::tracing
