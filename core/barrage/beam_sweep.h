// How the parts of a straight laser move sideways when its muzzle moves or turns.
//
// Unfolded at each mirror, the beam is one straight ray. A point at a distance s along that moves across it by the
// muzzle's own move across it, plus s times the turn in radians. Each mirror swaps left for right.
#pragma once

#include "core/barrage/laser.h"
#include "core/base/angles.h"

#include <numbers>

namespace gloam {

/// A straight stretch of a beam.
struct BeamLeg {
    Segment core;    // it stops just short of the walls at its ends
    double from = 0; // how far along the beam it starts
    bool isMirrored = false;
};

template <class Visit> void forEachBeamLeg(const Points& line, Visit visit)
{
    double from = 0;
    for (std::ptrdiff_t k = 1; k < line.size(); ++k) {
        const double length = distance(line[k - 1], line[k]);
        const Vec2 back = normalized(line[k - 1] - line[k]) * std::min(offTheWall, length / 2);
        visit(BeamLeg{{line[k - 1] - back, line[k] + back}, from, k % 2 == 0});
        from += length;
    }
}

class BeamSweep {
public:
    BeamSweep(const Laser::Muzzle& from, const Laser::Muzzle& to)
        : m_across(cross(heading((from.angle + to.angle) / 2), to.at - from.at)),
          m_radians((to.angle - from.angle) * std::numbers::pi / 180)
    {
    }

    /// The move of the point `at` of `leg`.
    Vec2 of(const BeamLeg& leg, Vec2 at) const
    {
        const double across = m_across + (leg.from + distance(leg.core.a, at)) * m_radians;
        return perpendicular(normalized(leg.core.b - leg.core.a)) * (leg.isMirrored ? -across : across);
    }

private:
    double m_across;
    double m_radians;
};

} // namespace gloam
