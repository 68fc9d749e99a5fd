// What a guard sees. The test and the outline come from the same eye, reach and walls, so the one shows the other.
#pragma once

#include "core/geometry/obstacles.h"
#include "core/level/enemy.h"

namespace gloam {

struct SightCone {
    const Sight& sight;
    Vec2 eye;
    double facing = 0;

    bool sees(Vec2 target, const Obstacles& obstacles) const;
    /// The outlines of all that it sees on the left of `facing`, and on the right. Either may be empty.
    std::array<Points, 2> halves(const Obstacles& obstacles) const;
};

} // namespace gloam
