// The outlines of a picture's ink, along the sides of its pixels.
#pragma once

#include "core/authoring/exchange/picture/raster.h"
#include "core/base/vec2.h"

namespace gloam::tracing {

/// Each runs with the ink on its right hand. Pixels of ink that touch at a corner lie within the same one.
List<Points> contoursOf(const Raster& ink);

/// In pixels: twice the area over the perimeter, to which specks do not count.
struct MeanWidths {
    double ink = 0;
    double paper = 0;
};

/// There must be some contour.
MeanWidths meanWidthsOf(const List<Points>& contours, Size picture);

/// Takes the spots and pinholes that are smaller than a square of that side out of both. Returns how many there were.
std::ptrdiff_t removeSpecks(List<Points>& contours, Raster& ink, double side);

} // namespace gloam::tracing
