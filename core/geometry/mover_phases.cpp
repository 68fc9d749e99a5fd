#include "core/geometry/mover_phases.h"

#include "core/base/assertion.h"

namespace gloam {
namespace {

constexpr double slackOfFloats = 1.0 / 16;

/// Lowers the cells near `mover` to their distance from its own box. The larger of the two distances along the box's
/// axes is never above the true one.
void stampMover(Clearance& clearance, const Grid& grid, const Mover& mover, const Placement& halfway)
{
    const double centreToCorner = 0.75 * grid.side() + slackOfFloats;
    const Box own = mover.body().box.grown(mover.topSpeed() / 2 + centreToCorner);
    const Vec2 half = own.size() / 2 / Clearance::pixelsPerStep;
    const double stepsPerCell = grid.side() / Clearance::pixelsPerStep;
    const Vec2 perColumn = Vec2{halfway.axis.x, -halfway.axis.y} * stepsPerCell;
    const Vec2 perRow = perpendicular(perColumn);
    const Box region = mover.box().grown(Movers::shortReach + slackOfFloats);
    const int left = grid.column(region.min.x);
    const int top = grid.row(region.min.y);
    const int width = grid.column(region.max.x) - left + 1;
    Vec2 rowStart =
        (halfway.toBody(grid.centreOf(top * grid.columns() + left)) - own.centre()) / Clearance::pixelsPerStep;
    for (int row = top, bottom = grid.row(region.max.y); row <= bottom; ++row) {
        Vec2 offset = rowStart;
        for (std::uint8_t& cell : std::span(clearance.cells).subspan(row * grid.columns() + left, width)) {
            const auto steps = std::int64_t(std::max(std::abs(offset.x) - half.x, std::abs(offset.y) - half.y));
            cell = std::uint8_t(std::min<std::int64_t>(std::max<std::int64_t>(steps, 0), cell));
            offset += perColumn;
        }
        rowStart += perRow;
    }
}

} // namespace

/// A place beyond the grid is further from every mover than the border is, so the border's cells can stand for it.
MoverPhases::MoverPhases(const Movers& movers, int cells) : m_movers(movers)
{
    GLOAM_ASSERT(!movers.all().empty() && cells > 0);
    const Box covered = movers.box().grown(2 * Movers::shortReach);
    const Vec2 size = covered.size();
    const double side = std::max({2.0, std::sqrt(size.x * size.y / cells), size.x / cells, size.y / cells});
    m_clearance = {covered.min, float(1 / side), int(size.x / side) + 2, int(size.y / side) + 2};
    const Grid grid(covered.min, side, m_clearance.columns, m_clearance.rows);
    m_clearance.cells.assign(grid.cellCount(), std::uint8_t(Movers::shortReach / Clearance::pixelsPerStep));

    m_halfway.reserve(movers.all().size());
    for (const Mover& mover : movers.all()) {
        const bool blocks = has(mover.body().shape.blocks, Blocks::Bullets);
        m_halfway.push_back({mover.at(0.5), &mover.body().hull, float(blocks ? mover.topSpeed() / 2 : -Box::far)});
        if (blocks)
            stampMover(m_clearance, grid, mover, m_halfway.back().placement);
    }
}

} // namespace gloam
