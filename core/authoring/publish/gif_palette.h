// The 255 colours that all frames of a GIF share.
#pragma once

#include "core/base/image.h"

#include <span>
#include <vector>

namespace gloam {

class GifPalette {
public:
    /// One fewer than a GIF has, which leaves an index for "as in the frame before".
    static constexpr int size = 255;

    /// Chooses the colours that best stand for `samples`, of which there is at least one.
    explicit GifPalette(std::span<const Pixel> samples);

    const std::vector<Color>& colors() const { return m_colors; }
    /// The index of a colour for each pixel, row by row.
    std::vector<std::uint8_t> indexesOf(const Image& image);

private:
    std::uint8_t nearestTo(int red, int green, int blue);

    std::vector<Color> m_colors;
    std::vector<std::uint8_t> m_nearest; // by the six high bits of each part; `size` until it is first asked for
};

} // namespace gloam
