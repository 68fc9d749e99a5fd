// Vector code for whole rows of pixels. Every array must have Band::margin spare elements at its end.
#pragma once

#include "core/render/raster/frame.h"

#include <span>

namespace gloam {

void fillRow(Pixel* out, int count, Pixel color);
void fillBand(const Band& band, Pixel color);

/// `out` may be one of the other two.
void multiplyRows(Pixel* out, int count, const Pixel* a, const Pixel* b);

/// Keeps `out` where `mask`, which is grey, is white, and puts `other` in its place where it is black.
void maskRow(Pixel* out, int count, const Pixel* mask, const Pixel* other);

/// Mixes two rows of an image, which need no spare elements, and lays the result over `ground`.
void mixRows(Pixel* out, int count, const Pixel* from, const Pixel* to, float fraction, Pixel ground);

/// What a row or column of an image gives to an average.
struct Tap {
    int source;
    std::uint16_t weight; // those of one average add up to 256
};

/// `out` gets the average of some rows of `image`, which need no spare elements.
void averageRows(Pixel* out, const Image& image, std::span<const Tap> rows);

/// Pixel k of `out` is `row` read at `start` + k × `step`, between its pixels, and never outside 0 to `last`.
void stretchRow(Pixel* out, int count, const Pixel* row, float start, float step, int last);

/// Pixel k of `out` is the lightest of the pixels k + n × `step` of `source`, each scaled by weight n, of which 256 is
/// one.
void spreadRow(Pixel* out, int count, const Pixel* source, std::ptrdiff_t step, std::span<const std::uint16_t> weights);

} // namespace gloam
