// A tile grid from so far that its cells take a few pixels at most. Drawn one by one they would be slow, and shimmer.
// So the part in sight is made into one picture in grid space, with about as many pixels as it takes on screen.
#pragma once

#include "core/render/tile_layout.h"

namespace gloam {

class TileOverview {
public:
    /// `toImage` is from grid space.
    static bool suits(const TileLayout& layout, const Affine& toImage);

    /// Shows all that lies in `image`, with animated tiles standing still. None if nothing does.
    /// It is coarser than the image if that would take more than `mostTexels`.
    std::optional<Brush> brush(const TileLayout& layout, const Sprites& sprites, const Affine& toImage,
                               const Box& image, double mostTexels);

private:
    // What the picture was made from.
    TileGrid m_grid;
    Sprites m_sprites;
    Box m_window;         // in grid space
    double m_density = 0; // texels along a cell's side: a power of two
    Texture m_picture;
};

} // namespace gloam
