// The image being drawn, and the bands of rows into which threads divide it.
#pragma once

#include "core/base/vec2.h"

#include <QImage>

#include <vector>

namespace gloam {

/// Some rows of an image. Kernels work on whole vectors, and may run up to `margin` pixels past either end of a row.
struct Band {
    static constexpr int margin = 16;
    static constexpr int rows = 32; // few enough that all layers of a band are drawn in cache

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

/// Things to draw, listed in order under each band that they touch.
template <class Item> class Bins {
public:
    /// Empties the lists but keeps their memory.
    void reset(int height)
    {
        m_height = height;
        m_bands.resize(bandCount(height));
        for (std::vector<Item>& items : m_bands)
            items.clear();
    }

    /// `bottom` is the row after the item's last.
    void add(const Item& item, int top, int bottom)
    {
        bottom = std::min(bottom, m_height);
        for (int band = std::max(top, 0) / Band::rows; band * Band::rows < bottom; ++band)
            m_bands[band].push_back(item);
    }

    void add(const Item& item, const Box& bounds)
    {
        const auto row = [this](double y) { return int(std::clamp<double>(y, 0, m_height)); };
        add(item, row(bounds.min.y), row(bounds.max.y + 1));
    }

    const std::vector<Item>& in(const Band& band) const { return m_bands[band.top / Band::rows]; }

private:
    std::vector<std::vector<Item>> m_bands;
    int m_height = 0;
};

} // namespace gloam
