#include "core/geometry/movers.h"

#include "core/base/assertion.h"

#include <numbers>
#include <numeric>

namespace gloam {
namespace {

constexpr double radiansPerDegreeOfTurn = std::numbers::pi / 180;

/// A few movers share one cell. More get about four cells each, unless they are so large that each would lie in many.
Grid gridFor(const std::vector<Mover>& movers, const Box& box)
{
    constexpr std::size_t few = 16;
    constexpr double mostCellsAcrossAMover = 4;
    if (movers.size() <= few)
        return {};
    double area = 0;
    for (const Mover& mover : movers)
        area += mover.box().size().x * mover.box().size().y;
    const auto count = double(movers.size());
    const double longer = std::max(box.size().x, box.size().y);
    const double across = std::min(3 * std::sqrt(count), mostCellsAcrossAMover * longer / std::sqrt(area / count));
    return Grid::over(box, std::max(1, int(across)));
}

} // namespace

Mover::Mover(const Body& body, std::vector<Placement> track) : m_body(&body), m_track(std::move(track))
{
    GLOAM_ASSERT(m_track.size() >= 2);
    m_box = m_track.front().toLevel(body.box);
    double bulge = 0;
    for (int chord = 0; chord < chords(); ++chord) {
        const Placement& from = m_track[chord];
        const Placement& to = m_track[chord + 1];
        const double turn = std::abs(to.angle - from.angle) * radiansPerDegreeOfTurn;
        m_box = m_box.united(to.toLevel(body.box));
        m_topSpeed = std::max(m_topSpeed, (distance(from.at, to.at) + body.reach * turn) * chords());
        bulge = std::max(bulge, body.reach * turn * turn / 8); // of an arc over its chord
    }
    m_box = m_box.grown(bulge + Grid::slack);
}

Placement Mover::between(double time) const
{
    const int chord = chordAt(time);
    const double done = time * chords() - chord;
    const Placement& from = m_track[chord];
    const Placement& to = m_track[chord + 1];
    const Vec2 at = lerp(from.at, to.at, done);
    return from.angle == to.angle ? Placement{at, from.angle, from.axis}
                                  : Placement::of(at, from.angle + (to.angle - from.angle) * done);
}

Vec2 Mover::velocityAt(Vec2 place, double time) const
{
    const Placement& from = m_track[chordAt(time)];
    const Placement& to = m_track[chordAt(time) + 1];
    const double turn = (to.angle - from.angle) * radiansPerDegreeOfTurn;
    return (to.at - from.at + perpendicular(place - at(time).at) * turn) * chords();
}

Movers::Movers(std::vector<Mover> movers) : m_movers(std::move(movers))
{
    for (const Mover& mover : m_movers) {
        m_box = m_box.united(mover.box());
        m_blocks = m_blocks | mover.body().shape.blocks;
    }
    m_grid = gridFor(m_movers, m_box);
    m_cellStarts.resize(m_grid.cellCount() + 1);
    for (const Mover& mover : m_movers)
        m_grid.forEachCell(mover.box().grown(shortReach), [&](int cell) { ++m_cellStarts[cell]; });
    std::partial_sum(m_cellStarts.begin(), m_cellStarts.end(), m_cellStarts.begin());
    // Filling each cell from its end leaves its start behind.
    m_inCells.resize(m_cellStarts.back());
    for (int k = int(m_movers.size()) - 1; k >= 0; --k)
        m_grid.forEachCell(m_movers[k].box().grown(shortReach), [&](int cell) { m_inCells[--m_cellStarts[cell]] = k; });
}

} // namespace gloam
