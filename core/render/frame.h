// The image being drawn, and the bands of rows into which threads divide it.
#pragma once

#include <QImage>

#include <cstddef>

namespace gloam {

/// Some rows of an image. Kernels work on whole vectors, and may run up to `margin` pixels past either end of a row.
struct Band {
    static constexpr int margin = 16;
    static constexpr int rows = 64; // few enough that all layers of a band are drawn in cache

    QRgb* pixels = nullptr; // the first one of row `top`
    std::ptrdiff_t stride = 0;
    int width = 0;
    int top = 0;
    int bottom = 0; // the row after the last

    QRgb* row(int y) const { return pixels + (y - top) * stride; }
};

constexpr int bandCount(int height)
{
    return (height + Band::rows - 1) / Band::rows;
}

/// An RGB32 image with a margin on both sides of every row.
class Frame {
public:
    /// Keeps the memory if it has this size and no copy of image() is held. Throws an Error if memory runs out.
    void prepare(QSize size);
    const QImage& image() const { return m_image; }
    Band band(int index) const;

private:
    QImage m_image;
    QRgb* m_pixels = nullptr; // QImage gives write access only at the price of a check for copies
};

} // namespace gloam
