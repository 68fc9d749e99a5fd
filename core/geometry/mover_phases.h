// Settles what the movers do to most bullets in one tick, so that few need the exact test.
#pragma once

#include "core/geometry/broad_phase_kernels.h"
#include "core/geometry/clearance.h"
#include "core/geometry/movers.h"

namespace gloam {

/// Each phase is tighter and slower than the one before. The first two take each mover to stand where it is halfway
/// through the tick, larger by the most that it moves from there. It refers to the movers.
class MoverPhases {
public:
    /// The grid has about that many `cells`.
    MoverPhases(const Movers& movers, int cells);

    /// The first phase: the room round the movers that block bullets.
    const Clearance& clearance() const { return m_clearance; }

    /// The second: whether the move stays outside a disc round each of them.
    bool missesDiscs(Vec2 from, Vec2 move) const
    {
        const Disc swept = discRound(from, move);
        bool misses = swept.radius < Movers::shortReach;
        for (const int index : m_movers.around(swept.centre))
            misses &= m_discs[index].misses(swept);
        return misses;
    }

    /// The third: what Obstacles::bouncePoint() would find of the movers, where their hulls can tell.
    Passage passageByHulls(Vec2 from, Vec2 move) const;

private:
    struct Disc {
        Vec2 centre;
        double radius = 0;

        bool misses(const Disc& other) const
        {
            const Vec2 apart = other.centre - centre;
            return dot(apart, apart) > (radius + other.radius) * (radius + other.radius);
        }
    };

    static Disc discRound(Vec2 from, Vec2 move) { return {from + move / 2, std::sqrt(float(dot(move, move))) / 2}; }
    static Disc discRound(const Mover& mover, const Placement& halfway);

    const Movers& m_movers;
    std::vector<Disc> m_discs; // far away for those that let bullets through
    Clearance m_clearance;
};

} // namespace gloam
