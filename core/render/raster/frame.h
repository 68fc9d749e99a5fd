// The image being drawn, and the bands of rows into which threads divide it.
#pragma once

#include "core/base/image.h"

#include <algorithm>
#include <cstddef>

namespace gloam {

/// Whole pixels. `right` and `bottom` are the column and the row after the last.
struct Rect {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    int width() const { return right - left; }
    int height() const { return bottom - top; }
    bool isEmpty() const { return right <= left || bottom <= top; }
    bool hasRow(int y) const { return y >= top && y < bottom; }
};

/// Some rows of an image. Kernels work on whole vectors, and may run up to `margin` pixels past either end of a row.
struct Band {
    static constexpr int margin = 16;
    static constexpr int rows = 64; // few enough that all layers of a band are drawn in cache

    Pixel* pixels = nullptr; // the first one of row `top`
    std::ptrdiff_t stride = 0;
    int width = 0;
    int top = 0;
    int bottom = 0; // the row after the last

    Pixel* row(int y) const { return pixels + (y - top) * stride; }
};

constexpr int bandCount(int height)
{
    return (height + Band::rows - 1) / Band::rows;
}

/// An image with a margin on both sides of every row.
class Frame {
public:
    /// Keeps the memory if it has this size and no copy of image() is held. Throws an Error if memory runs out.
    void prepare(Size size, bool isOpaque = true);
    const Image& image() const { return m_image; }
    Band band(int index);

private:
    Image m_image;
};

/// What `draw(band)` puts in each band, on this thread. It may have transparent parts.
template <class Draw> Image imageByBands(Size size, Draw draw)
{
    Frame frame;
    frame.prepare(size, false);
    for (int index = 0; index < bandCount(size.height); ++index)
        draw(frame.band(index));
    return frame.image();
}

} // namespace gloam
