// The shapes that move or come and go, through one tick. They are too few to need the wall index, and change too often
// for it.
#pragma once

#include "core/geometry/shapes/body.h"
#include "core/geometry/shapes/grid.h"

#include <span>

namespace gloam {

/// A body on its way through a tick. Times are fractions of that tick.
class Mover {
public:
    /// `track` has two or more placements, evenly spaced in time. From each to the next the body moves and turns
    /// evenly.
    Mover(const Body& body, std::vector<Placement> track);

    const Body& body() const { return *m_body; }
    const std::vector<Placement>& track() const { return m_track; }
    int chords() const { return int(m_track.size()) - 1; }
    Placement at(double time) const { return time <= 0 ? m_track.front() : time >= 1 ? m_track.back() : between(time); }
    /// Of the part of it that is at `place` then, in pixels a tick.
    Vec2 velocityAt(Vec2 place, double time) const;
    /// No part of it is faster.
    double topSpeed() const { return m_topSpeed; }
    /// Round all that it sweeps.
    const Box& box() const { return m_box; }

private:
    Placement between(double time) const;
    int chordAt(double time) const { return std::min(int(time * chords()), chords() - 1); }

    Box m_box;
    const Body* m_body;
    std::vector<Placement> m_track;
    double m_topSpeed = 0;
};

/// Never changes, so any number of threads and snapshots may share one.
class Movers {
public:
    explicit Movers(std::vector<Mover> movers);

    const std::vector<Mover>& all() const { return m_movers; }
    /// Round all that they sweep.
    const Box& box() const { return m_box; }
    bool hasAny(Blocks what) const { return has(m_blocks, what); }

    /// Visits once each mover whose box touches `box`.
    template <class Visit> void forEachNear(const Box& box, Visit visit) const
    {
        if (!m_box.touches(box))
            return;
        m_grid.forEachCell(box, [&](int cell) {
            for (int k = m_cellStarts[cell]; k < m_cellStarts[cell + 1]; ++k) {
                const Mover& mover = m_movers[m_inCells[k]];
                // Of the cells that both lie in, the one with the first corner of their overlap reports it.
                const Box overlap = mover.box().intersected(box);
                if (!overlap.isEmpty() && m_grid.cellAt(overlap.min) == cell)
                    visit(mover);
            }
        });
    }

    /// Half the move of a fast bullet.
    static constexpr double shortReach = 6;
    /// At least the movers that come within shortReach of `point`, as indexes into all().
    std::span<const int> around(Vec2 point) const
    {
        const int cell = m_grid.cellAt(point);
        return {m_inCells.data() + m_cellStarts[cell], m_inCells.data() + m_cellStarts[cell + 1]};
    }

private:
    std::vector<Mover> m_movers;
    Box m_box;
    Blocks m_blocks = Blocks::Nothing;
    Grid m_grid;
    std::vector<int> m_cellStarts; // where each cell's run of m_inCells begins
    std::vector<int> m_inCells;
};

} // namespace gloam
