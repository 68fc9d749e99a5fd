// A truncated distance field, stamped edge by edge. Each cell keeps the least distance from its centre to an edge, less
// the way from its centre to a corner, and rounded down. By the triangle inequality no point of the cell is nearer than
// that. Distances are cut off at a few pixels, so an edit changes only the cells that near to it.
#include "core/geometry/clearance.h"

#include "core/geometry/tiling.h"

#include <numbers>

namespace gloam {
namespace {

constexpr double coveredBeyondArena = 128;
constexpr double mostClearanceCells = 2e6;
constexpr double floatSlack = 1.0 / 16; // pixels; several times a float's step at the far side of the largest arena

/// All zero. The outermost cells stay so, since they stand for everything beyond.
Clearance blankClearance(const Box& arena)
{
    const Box covered = arena.grown(coveredBeyondArena);
    double side = 2;
    while (covered.size().x * covered.size().y > mostClearanceCells * side * side)
        side *= 2;
    Clearance blank{covered.min, float(1 / side), int(covered.size().x / side) + 3, int(covered.size().y / side) + 3};
    blank.cells.resize(blank.columns * blank.rows);
    return blank;
}

} // namespace

Clearance measureClearance(const Tiling& walls, const Clearance* older, const Box& changed)
{
    Clearance clearance = older ? *older : blankClearance(walls.arena());
    const double side = 1 / double(clearance.cellsPerPixel);
    const Grid grid(clearance.origin, side, clearance.columns, clearance.rows);
    // Measuring costs the square of the distance, and few bullets move further than this in a tick.
    const double furthest = std::clamp(2 * side, 16.0, 255.0 * Clearance::pixelsPerStep);
    const double centreToCorner = side / std::numbers::sqrt2 + floatSlack;
    const double reach = furthest + centreToCorner;

    const Box inner{grid.centreOf(grid.columns() + 1), grid.centreOf(grid.cellCount() - grid.columns() - 2)};
    const Box region = older ? inner.intersected(changed.grown(reach)) : inner;
    if (region.isEmpty())
        return clearance;
    const auto steps = [&](double pixels) {
        return std::uint8_t(std::clamp(pixels, 0.0, furthest) / Clearance::pixelsPerStep);
    };
    grid.forEachCell(region, [&](int cell) { clearance.cells[cell] = steps(furthest); });

    // Cells outside the region may be measured too, which leaves them as they are.
    const Box around = region.grown(reach + side);
    walls.forEachEdge(around, EdgeRole::Centre, [&](const Edge& edge) {
        if (!has(edge.blocks, Blocks::Bullets))
            return;
        grid.forEachCell(edge, reach, [&](int cell) {
            std::uint8_t& value = clearance.cells[cell];
            if (value > 0)
                value = std::min(value, steps(distance(edge, grid.centreOf(cell)) - centreToCorner));
        });
    });
    return clearance;
}

} // namespace gloam
