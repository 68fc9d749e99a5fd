// Making images smaller.
#pragma once

#include "core/base/image.h"

namespace gloam {

/// A box filter: each new pixel is the average of the area that it covers.
Image scaledTo(const Image& image, Size size);

} // namespace gloam
