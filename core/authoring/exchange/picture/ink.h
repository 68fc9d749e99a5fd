// Tells the ink of a picture from its paper.
#pragma once

#include "core/authoring/exchange/picture/raster.h"

#include <optional>

namespace gloam {

/// Which areas of a picture are solid.
enum class InkTone { Dark, Light };

namespace tracing {

struct InkMask {
    Raster pixels; // 1 for ink and 0 for paper
    InkTone ink = InkTone::Dark;
    int threshold = 0; // the lowest grey that counts as light
    int darkest = 0;   // of the greys that it is held against
    int lightest = 0;
};

/// What is not given is worked out from the picture. One of a single tone is all paper.
InkMask findInk(const Image& image, std::optional<InkTone> ink, std::optional<int> threshold);

} // namespace tracing
} // namespace gloam
