// Between an Image and the pixels of a canvas, which have red first and are not premultiplied.
#pragma once

#include "core/base/image.h"

#include <vector>

namespace gloam {

/// `rgba` is given the size that it needs.
void toCanvasPixels(const Image& image, std::vector<Pixel>& rgba);
/// `rgba` has no gaps between its rows, and is changed in place.
Image fromCanvasPixels(Image rgba);

} // namespace gloam
