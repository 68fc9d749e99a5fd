#include "core/geometry/mover_phases.h"

#include "core/base/assertion.h"

#include <numeric>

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

/// A point that is this far inside a hull that its body fills is inside the body too.
constexpr float wellInside = 0.25F;

/// Whether its hull is no larger than itself, but for a padding that is small beside wellInside.
bool fillsHull(const Body& body)
{
    constexpr double largest = 10'000;
    static_assert(Hull::paddingFor(largest) < wellInside / 3);
    return body.shape.kind == ShapeKind::Solid && body.winding != 0 && body.faces.size() <= body.hull.offset.size() &&
           body.reach < largest;
}

/// Seen from the mover, a move is a chain with a knot for each placement on its track. It is clear if all the knots lie
/// beyond one side of the hull, and blocked if it starts outside the body and ends well inside.
Passage passagePast(const Mover& mover, Vec2 from, Vec2 move)
{
    const Hull& hull = mover.body().hull;
    const Vec2 start = mover.track().front().toBody(from);
    const Vec2 stride = move / mover.chords();
    std::array<int, Hull::Sides().size()> isBeyond{1, 1, 1, 1, 1, 1, 1, 1};
    Vec2 place = from;
    Vec2 knot;
    for (const Placement& placement : mover.track()) {
        knot = placement.toBody(place);
        for (std::size_t side = 0; side < isBeyond.size(); ++side) {
            isBeyond[side] &=
                int(hull.normalX[side] * float(knot.x) + hull.normalY[side] * float(knot.y) > hull.offset[side]);
        }
        place += stride;
    }
    if (std::accumulate(isBeyond.begin(), isBeyond.end(), 0) > 0)
        return Passage::Clear;
    const bool enters = hull.isBeyond(start, 0) && !hull.isBeyond(knot, -wellInside);
    return enters && fillsHull(mover.body()) ? Passage::Blocked : Passage::Unsure;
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

    m_discs.reserve(movers.all().size());
    for (const Mover& mover : movers.all()) {
        if (has(mover.body().shape.blocks, Blocks::Bullets)) {
            const Placement halfway = mover.at(0.5);
            stampMover(m_clearance, grid, mover, halfway);
            m_discs.push_back(discRound(mover, halfway));
        } else {
            m_discs.push_back({{Box::far, Box::far}});
        }
    }
}

/// The smaller of the discs round its pivot and round its box.
MoverPhases::Disc MoverPhases::discRound(const Mover& mover, const Placement& halfway)
{
    const Body& body = mover.body();
    const double drift = mover.topSpeed() / 2 + slackOfFloats;
    const double halfDiagonal = length(body.box.size()) / 2;
    if (body.reach < halfDiagonal)
        return {halfway.at, body.reach + drift};
    return {halfway.toLevel(body.box.centre()), halfDiagonal + drift};
}

Passage MoverPhases::passageByHulls(Vec2 from, Vec2 move) const
{
    const Disc swept = discRound(from, move);
    if (swept.radius >= Movers::shortReach)
        return Passage::Unsure;
    Passage worst = Passage::Clear;
    for (const int index : m_movers.around(swept.centre)) {
        if (m_discs[index].misses(swept))
            continue;
        const Passage passage = passagePast(m_movers.all()[index], from, move);
        if (passage == Passage::Blocked)
            return passage;
        if (passage == Passage::Unsure)
            worst = passage;
    }
    return worst;
}

} // namespace gloam
