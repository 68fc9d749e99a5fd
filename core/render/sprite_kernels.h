// Vector code that lays sprites over a band, colouring them as it goes.
#pragma once

#include "core/render/frame.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace gloam {

/// A pixel of a sprite. Each part is a share of 255, and `white` plus `tint` is at most `alpha`.
struct Texel {
    std::uint8_t white = 0;
    std::uint8_t tint = 0; // of the colour that the sprite is drawn in
    std::uint8_t unused = 0;
    std::uint8_t alpha = 0;
};

/// A sprite's rows are whole blocks, which lets a kernel load them without minding their ends.
struct alignas(Band::margin * sizeof(Texel)) TexelBlock {
    std::array<Texel, Band::margin> texels;
};

constexpr int blocksFor(int texels)
{
    return (texels + Band::margin - 1) / Band::margin;
}

struct Sprite {
    std::vector<TexelBlock> blocks; // empty until it is painted
    std::int16_t left = 0;          // from the pixel that holds the figure's centre
    std::int16_t top = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
};

/// A sprite at a place in the image, which may be partly outside. It is small, as a frame may list a million.
struct Stamp {
    const Sprite* sprite;
    std::int16_t x; // of its top left corner
    std::int16_t y;
    QRgb color;
};

void drawStamps(const Band& band, std::span<const Stamp> stamps);

} // namespace gloam
