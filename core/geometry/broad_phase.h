// Tells clear misses and clear hits from close calls, so that few short moves near a wall need the exact test.
#pragma once

#include "core/geometry/shapes/grid.h"
#include "core/geometry/shapes/shape.h"

#include <array>
#include <cstdint>
#include <vector>

namespace gloam {

/// The edges of one tile that block bullets, in floats, cut up so that a move need look at one cache line of them.
class BroadPhase {
public:
    /// It can judge the moves that stay in the tile, and this near their middle each way.
    static constexpr float reach = 4;

    /// The pieces of edge within reach of a cell. Each is its middle, and the way from there to an end.
    struct alignas(64) Cell {
        static constexpr int capacity = 4;
        using Slots = std::array<float, capacity>;

        // A free slot holds a piece that is far from every move.
        Slots x{-1e9F, -1e9F, -1e9F, -1e9F};
        Slots y{};
        Slots halfX{};
        Slots halfY{1, 1, 1, 1}; // not a number for a door, or for more pieces than fit: no move is clear of that
    };

    /// `grid` covers `box`, which is the tile's.
    BroadPhase(const Box& box, const Grid& grid, const std::vector<Edge>& edges);

    /// For a move whose middle is at (x, y), and whose ends are within `extent` of that each way.
    const Cell& cellFor(float x, float y, float extent) const
    {
        x -= m_left;
        y -= m_top;
        const float margin = extent + rounding;
        if (extent > reach || x < margin || y < margin || x + margin > m_width || y + margin > m_height)
            return beyond;
        const int row = std::min(int(y * m_cellsPerPixel), m_rows - 1);
        return m_cells[row * m_columns + std::min(int(x * m_cellsPerPixel), m_columns - 1)];
    }
    /// The most by which rounding, here or in the exact test, can change the cross products of a move and a piece.
    float tolerance() const { return m_tolerance; }

private:
    static constexpr float rounding = 1.0F / 16; // pixels; several times a float's step in the largest arena
    static const Cell beyond;                    // for the moves that it cannot judge

    std::vector<Cell> m_cells;
    // The tile and its grid once more, as floats are quicker here.
    float m_left;
    float m_top;
    float m_width;
    float m_height;
    float m_cellsPerPixel;
    int m_columns;
    int m_rows;
    float m_tolerance;
};

} // namespace gloam
