#include "core/render/tile_layout.h"

namespace gloam {

TileLayout::TileLayout(const TileGrid& grid, Wardrobe& wardrobe) : m_grid(grid), m_cells(grid.cells.pixels())
{
    const Affine toGrid = toOwn().inverse();
    Box tile;
    for (const Tileset& tileset : grid.tilesets) {
        const Set& set = m_sets.emplace_back(Set{&tileset, wardrobe.find(tileset.sprite)});
        if (!set.costume)
            continue;
        for (const Tile turned : {Tile(), Tile{.flipsDiagonally = true}, Tile{.turns120 = true}})
            tile = tile.united((toGrid * placementOf(set, turned))(set.costume->box()));
    }
    std::ranges::stable_sort(m_sets, {}, [](const Set& set) { return set.tileset->first; });
    const Box shifts =
        Box::of({{}, toGrid(grid.oddRows), toGrid(grid.oddColumns), toGrid(grid.oddRows + grid.oddColumns)});
    m_reach = {tile.min + shifts.min, tile.max + shifts.max};
}

Rect TileLayout::cellsFor(const Box& box) const
{
    const Vec2 from = box.min - m_reach.max;
    const Vec2 to = box.max - m_reach.min;
    const auto after = [](double place, int count) { return int(std::clamp<double>(place + 1, 0, count)); };
    return {after(from.x, m_cells.width()), after(from.y, m_cells.height()), after(to.x, m_cells.width()),
            after(to.y, m_cells.height())};
}

/// A tile is flipped and turned about its middle. One that is flipped diagonally keeps its bottom left corner.
Affine TileLayout::placementOf(const Set& set, Tile tile) const
{
    const Vec2 scale = set.tileset->scale;
    const Affine centred = Affine::scaling(scale.x, scale.y) * Affine::shift(-set.costume->box().centre());
    Affine turn = Affine::scaling(tile.flipsX ? -1 : 1, tile.flipsY ? -1 : 1);
    Vec2 half = -centred.origin;
    if (m_grid.hexagonal) {
        turn = Affine::turn(60.0 * tile.flipsDiagonally + 120.0 * tile.turns120) * turn;
    } else if (tile.flipsDiagonally) {
        turn = turn * Affine{{0, 1}, {1, 0}, {}};
        half = {half.y, half.x};
    }
    return Affine::shift(set.tileset->offset + Vec2{half.x, -half.y}) * turn * centred;
}

std::optional<TileLayout::Look> TileLayout::lookOf(Tile tile) const
{
    const auto after =
        std::ranges::upper_bound(m_sets, tile.number, {}, [](const Set& set) { return set.tileset->first; });
    if (after == m_sets.begin() || !std::prev(after)->costume)
        return {};
    const Set& set = *std::prev(after);
    return Look{set.costume, set.tileset->animated ? set.costume->currentCell() : tile.number - set.tileset->first,
                placementOf(set, tile)};
}

} // namespace gloam
