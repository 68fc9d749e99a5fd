// A tile layer of another tool's map. It is drawn from its tilesets, so it takes four bytes a cell whatever their size.
#pragma once

#include "core/schema/schema.h"

namespace gloam {

/// What one cell shows. It is stored as the colour of an opaque pixel.
struct Tile {
    static constexpr int numberBits = 20;
    static constexpr int lastNumber = (1 << numberBits) - 1;

    int number = 0; // 0 is an empty cell
    // These are Tiled's four flags, and mean what they do there.
    bool flipsX = false;
    bool flipsY = false;
    bool flipsDiagonally = false; // first. In a hexagonal grid it is a turn by 60°
    bool turns120 = false;        // in a hexagonal grid

    static constexpr Tile of(Pixel pixel)
    {
        const auto flag = [pixel](int bit) { return (pixel >> (numberBits + bit) & 1) != 0; };
        return {int(pixel & lastNumber), flag(3), flag(2), flag(1), flag(0)};
    }
    constexpr Pixel pixel() const
    {
        return 0xff000000 | Pixel(flipsX * 8 + flipsY * 4 + flipsDiagonally * 2 + turns120) << numberBits |
               Pixel(number);
    }
};

/// The tile with the number `first` + k is cell k of the sprite. A tile belongs to the set with the highest `first`
/// that is no more than its number.
struct Tileset {
    std::string sprite;
    int first = 1;
    bool animated = false; // it has one tile, which plays the sprite's frames
    Vec2 offset;           // from a cell's place to the bottom left corner of its tile
    Vec2 scale{1, 1};
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Tileset&, const Tileset&) = default;
};

/// Its vectors are in its prop's own space. Cells are drawn row by row, and within a row any shifted columns last.
struct TileGrid {
    Picture cells; // a Tile in each pixel
    Vec2 across{32, 0};
    Vec2 down{0, 32};
    Vec2 oddRows; // how far they are shifted, in a staggered or hexagonal grid
    Vec2 oddColumns;
    bool hexagonal = false;
    List<Tileset> tilesets;
    Properties properties;

    Vec2 placeOf(int column, int row) const
    {
        return across * column + down * row + oddRows * (row % 2) + oddColumns * (column % 2);
    }

    void check() const;
    static const Schema& schema();
    friend bool operator==(const TileGrid&, const TileGrid&) = default;
};

} // namespace gloam
