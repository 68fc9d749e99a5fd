// Vector code for whole rows of pixels. Every array must have Band::margin spare elements at its end.
#pragma once

#include <QRgb>

namespace gloam {

void fillRow(QRgb* out, int count, QRgb color);

/// `out` may be one of the other two.
void multiplyRows(QRgb* out, int count, const QRgb* a, const QRgb* b);

/// Mixes two rows of an image, which need no spare elements, and lays the result over `ground`.
void mixRows(QRgb* out, int count, const QRgb* from, const QRgb* to, float fraction, QRgb ground);

/// Pixel k of `out` is `row` read at `start` + k × `step`, between its pixels, and never outside 0 to `last`.
void stretchRow(QRgb* out, int count, const QRgb* row, float start, float step, int last);

} // namespace gloam
