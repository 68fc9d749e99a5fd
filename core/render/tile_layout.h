// Which picture each cell of a tile grid shows, and where.
#pragma once

#include "core/level/tile_grid.h"
#include "core/render/raster/costume.h"
#include "core/render/raster/frame.h"

namespace gloam {

/// It is good for one frame. Grid space counts columns and rows, and own space is that of the grid's prop.
class TileLayout {
public:
    struct Look {
        Costume* costume;
        int cell;
        Affine fromPlace; // puts the cell's pixels in own space, as seen from its place in the grid
    };

    TileLayout(const TileGrid& grid, Wardrobe& wardrobe);

    const TileGrid& grid() const { return m_grid; }
    const Image& cells() const { return m_cells; }
    bool isEmpty() const { return m_cells.isNull() || m_reach.isEmpty(); }
    /// From grid space to own space.
    Affine toOwn() const { return {m_grid.across, m_grid.down, {}}; }
    /// Round any tile, in grid space and from its cell's column and row.
    const Box& reach() const { return m_reach; }
    /// Those whose tiles may show in `box`, which is in grid space.
    Rect cellsFor(const Box& box) const;
    /// None if it is empty, or its sprite is missing.
    std::optional<Look> lookOf(Tile tile) const;

    /// Calls `visit(column, row, pixel)` for the cells that have a tile, in the order of drawing.
    template <class Visit> void forEachTile(const Rect& part, Visit visit) const
    {
        // Of two columns that are out of step, the lower one lies in front.
        const int passes = m_grid.oddColumns == Vec2() ? 1 : 2;
        const int upper = m_grid.oddColumns.y < 0 ? 1 : 0;
        for (int row = part.top; row < part.bottom; ++row) {
            const Pixel* pixels = m_cells.row(row);
            for (int pass = 0; pass < passes; ++pass) {
                const int first = part.left + (part.left + upper + pass) % passes;
                for (int column = first; column < part.right; column += passes) {
                    if (Tile::of(pixels[column]).number != 0)
                        visit(column, row, pixels[column]);
                }
            }
        }
    }

private:
    struct Set {
        const Tileset* tileset;
        Costume* costume; // null if its sprite is missing
    };

    Affine placementOf(const Set& set, Tile tile) const;

    const TileGrid& m_grid;
    Image m_cells;
    std::vector<Set> m_sets; // by their first numbers
    Box m_reach;
};

} // namespace gloam
