// Vector code that lays sprites over a band, colouring them as it goes.
#pragma once

#include "core/render/raster/frame.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace gloam {

/// A pixel of a built-in figure. Each part is a fraction of 255, and `white` plus `tint` is at most `alpha`.
struct Texel {
    std::uint8_t white = 0;
    std::uint8_t tint = 0; // of the colour that the sprite is drawn in
    std::uint8_t unused = 0;
    std::uint8_t alpha = 0;
};

/// What a sprite's texels are, and what they do to the ground.
enum class TexelKind : std::uint8_t {
    Figure, // each is a Texel
    Paint,  // each is a Pixel, which the stamp's colour multiplies
    Light,  // likewise, and it is added
};

/// A square of a sprite, small enough that one word holds a bit for each texel of a row.
struct alignas(64) Patch {
    static constexpr int side = Band::margin;

    std::array<std::uint16_t, side> shown{}; // bit x of row y: it is not transparent
    std::array<std::uint16_t, side> solid{}; // likewise: it hides all that lies under it
    std::array<std::array<std::uint32_t, side>, side> texels{};
};

struct StampImage {
    std::vector<Patch> patches; // row by row; empty until it is painted
    std::int16_t left = 0;      // from the pixel that holds the figure's centre
    std::int16_t top = 0;
    std::int16_t columns = 0; // of patches
    std::int16_t height = 0;  // in pixels
    TexelKind kind = TexelKind::Figure;
};

/// A sprite at a place in the image, which may be partly outside. It is small, as a frame may list a million.
struct Stamp {
    const StampImage* sprite;
    std::int16_t x; // of its top left corner
    std::int16_t y;
    Pixel color;
};

/// Working memory for one thread.
struct StampWork {
    /// A patch of which some rows show.
    struct Job {
        const Patch* patch;
        int x;
        int y;
        std::uint16_t rows; // a bit for each
        TexelKind kind;
        Pixel color;
    };

    /// A bit for each pixel that a later stamp hides. It runs down one strip of Patch::side columns after another.
    std::vector<std::uint16_t> hidden;
    std::vector<Job> jobs;
};

/// One coordinate in the image of each of `count` things, as it was `rewind` ticks ago.
void projectAxis(float* out, int count, const float* places, const float* speeds, float rewind, float origin,
                 float scale);

/// Lists of stamps, from the bottom up.
using StampLists = std::span<const std::span<const Stamp>>;

/// Rows that later stamps hide are skipped, so a dense swarm costs little more than its top layer.
void drawStamps(const Band& band, StampLists stamps, StampWork& work);

} // namespace gloam
