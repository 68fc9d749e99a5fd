// A rectangle of premultiplied pixels in memory.
#pragma once

#include "core/base/color.h"

#include <cstddef>
#include <memory>

namespace gloam {

/// In whole pixels.
struct Size {
    int width = 0;
    int height = 0;

    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr std::int64_t area() const { return std::int64_t{width} * height; }
    friend constexpr bool operator==(Size, Size) = default;
};

/// Copies share their pixels, and a change to one shows in all.
class Image {
public:
    Image() = default;
    /// Takes over pixels that lie anywhere, such as in a host's own image. `stride` is in pixels, from row to row.
    Image(Size size, std::ptrdiff_t stride, std::shared_ptr<Pixel[]> pixels, bool isOpaque = false)
        : m_size(size), m_stride(stride), m_pixels(std::move(pixels)), m_isOpaque(isOpaque)
    {
    }
    /// Transparent.
    explicit Image(Size size) : Image(size, size.width, std::make_shared<Pixel[]>(std::size_t(size.area()))) {}

    bool isNull() const { return !m_pixels; }
    /// A promise that every alpha is 255, which spares a host blending it.
    bool isOpaque() const { return m_isOpaque; }
    bool isShared() const { return m_pixels.use_count() > 1; }
    bool isSharedWith(const Image& other) const { return m_pixels == other.m_pixels; }
    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    std::ptrdiff_t stride() const { return m_stride; }

    const Pixel* row(int y) const { return m_pixels.get() + y * m_stride; }
    Pixel* row(int y) { return m_pixels.get() + y * m_stride; }
    Pixel at(int x, int y) const { return row(y)[x]; }

private:
    Size m_size;
    std::ptrdiff_t m_stride = 0;
    std::shared_ptr<Pixel[]> m_pixels;
    bool m_isOpaque = false;
};

} // namespace gloam
