// All that can hurt the player in a World, whatever its kind.
#pragma once

#include "core/barrage/barrage.h"
#include "core/sim/world.h"

namespace gloam {

/// Visits each Hazard, warnings too, as it moved over the last tick.
template <class Visit> void forEachHazard(const World& world, Visit visit)
{
    const Bullets& bullets = world.barrage().bullets();
    for (int index = 0, count = bullets.size(); index < count; ++index)
        visit(bullets.hazard(index));
}

/// Good until `world` changes.
inline Shelter shelterIn(const World& world)
{
    return {&world.walls(), world.openDoors(), world.obstacles().movers()};
}

} // namespace gloam
