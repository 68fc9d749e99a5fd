// Paints vector art, with smooth edges.
#pragma once

#include "core/render/art/drawing.h"
#include "core/render/raster/coverage.h"

namespace gloam {

/// Lays it over what the band holds.
void rasterise(const Band& band, Coverage& coverage, const Drawing& drawing);
/// On a transparent ground. Throws an Error if memory runs out.
Image rasterised(const Drawing& drawing, Size size);

/// The smallest rectangle round what shows in an image, or one pixel if nothing does.
Rect paintedPart(const Image& image);

/// Winds round all that a round pen covers along `line`. Empty if that has no length.
std::vector<Vec2> outlineOfStroke(std::vector<Vec2> line, double width);

} // namespace gloam
