#include "core/geometry/broad_phase.h"

#include <limits>

namespace gloam {
namespace {

constexpr float unknownPiece = std::numeric_limits<float>::quiet_NaN();

float toleranceOf(const Box& box, const Grid& grid)
{
    const double step = std::max(box.max.x, box.max.y) * std::numeric_limits<float>::epsilon() + 1 / latticePerPixel;
    const double window = 1.5 * grid.side() + 2 * BroadPhase::reach; // the last cells may be longer by half
    // The exact test also lets a wall's ends count as a little longer.
    return float(4 * step * window + 2 * Grid::slack * BroadPhase::reach);
}

} // namespace

const BroadPhase::Cell BroadPhase::beyond{.halfY = {unknownPiece, 1, 1, 1}};

BroadPhase::BroadPhase(const Box& box, const Grid& grid, const std::vector<Edge>& edges)
    : m_cells(grid.cellCount()),
      m_left(float(box.min.x)),
      m_top(float(box.min.y)),
      m_width(float(box.size().x)),
      m_height(float(box.size().y)),
      m_cellsPerPixel(float(1 / grid.side())),
      m_columns(grid.columns()),
      m_rows(grid.rows()),
      m_tolerance(toleranceOf(box, grid))
{
    constexpr double cutBeyondCell = reach + rounding;
    std::vector<int> counts(m_cells.size());
    for (const Edge& edge : edges) {
        if (!has(edge.blocks, Blocks::Bullets))
            continue;
        grid.forEachCell(edge, cutBeyondCell, [&](int index) {
            if (counts[index] > Cell::capacity)
                return;
            const std::optional<Segment> piece = clipped(onLattice(edge), grid.partOf(box, index).grown(cutBeyondCell));
            if (!piece)
                return;
            const int slot = std::min(counts[index], Cell::capacity - 1);
            const bool isKnown = ++counts[index] <= Cell::capacity && edge.kind != ShapeKind::Door;
            const Vec2 half = (piece->b - piece->a) / 2;
            Cell& cell = m_cells[index];
            cell.x[slot] = float(piece->a.x + half.x);
            cell.y[slot] = float(piece->a.y + half.y);
            cell.halfX[slot] = float(half.x);
            cell.halfY[slot] = isKnown ? float(half.y) : unknownPiece;
        });
    }
}

} // namespace gloam
