// Clears most bullets of the movers for one tick, so that few need the exact test.
#pragma once

#include "core/geometry/clearance.h"
#include "core/geometry/movers.h"

namespace gloam {

/// Both phases take each mover to stand where it is halfway through the tick, larger by the most that it moves from
/// there. It refers to the movers.
class MoverPhases {
public:
    /// The grid has about that many `cells`.
    MoverPhases(const Movers& movers, int cells);

    /// The first phase: the room round the movers that block bullets.
    const Clearance& clearance() const { return m_clearance; }

    /// The second: whether a move with that `middle` stays outside their hulls.
    bool isClear(Vec2 middle, float halfLength) const
    {
        bool isClear = halfLength < Movers::shortReach;
        for (const int index : m_movers.around(middle)) {
            const Halfway& mover = m_halfway[index];
            isClear &= mover.hull->isBeyond(mover.placement.toBody(middle), halfLength + mover.drift);
        }
        return isClear;
    }

private:
    struct Halfway {
        Placement placement;
        const Hull* hull = nullptr;
        float drift = 0; // far below zero if it lets bullets through
    };

    const Movers& m_movers;
    std::vector<Halfway> m_halfway;
    Clearance m_clearance;
};

} // namespace gloam
