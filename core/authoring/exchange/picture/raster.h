// One byte for each pixel of a picture that is being traced.
#pragma once

#include "core/base/image.h"

#include <span>
#include <vector>

namespace gloam::tracing {

class Raster {
public:
    explicit Raster(Size size) : m_size(size), m_values(std::size_t(size.area())) {}

    Size size() const { return m_size; }
    int width() const { return m_size.width; }
    int height() const { return m_size.height; }
    int longerSide() const { return std::max(m_size.width, m_size.height); }
    bool contains(int x, int y) const { return x >= 0 && y >= 0 && x < m_size.width && y < m_size.height; }

    std::uint8_t at(int x, int y) const { return m_values[std::size_t(y) * m_size.width + x]; }
    std::uint8_t& at(int x, int y) { return m_values[std::size_t(y) * m_size.width + x]; }
    std::span<const std::uint8_t> values() const { return m_values; }
    std::span<std::uint8_t> values() { return m_values; }

private:
    Size m_size;
    std::vector<std::uint8_t> m_values;
};

} // namespace gloam::tracing
