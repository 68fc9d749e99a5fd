// A grid of distances to the nearest wall, which lets most bullets skip the exact test.
#pragma once

#include "core/base/vec2.h"

#include <cstdint>
#include <vector>

namespace gloam {

class Tiling;

/// No wall that blocks bullets, open door or not, is within `pixelsPerStep` × a cell's value of any point in that
/// cell. So a move shorter than that meets nothing. There is slack for finding the cell in floats.
///
/// The cell of a point is (point − origin) × cellsPerPixel, clamped to the grid and truncated.
struct Clearance {
    static constexpr float pixelsPerStep = 0.25F;

    Vec2 origin;
    float cellsPerPixel = 1;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint8_t> cells; // row by row

    /// In pixels.
    float at(Vec2 point) const
    {
        const Vec2 cell = (point - origin) * cellsPerPixel;
        const int column = int(std::clamp(cell.x, 0.0, columns - 1.0));
        const int row = int(std::clamp(cell.y, 0.0, rows - 1.0));
        return cells[row * columns + column] * pixelsPerStep;
    }
};

/// Given the grid of an `older` version, it measures again only round the box where walls have `changed` since.
Clearance measureClearance(const Tiling& walls, const Clearance* older, const Box& changed);

} // namespace gloam
