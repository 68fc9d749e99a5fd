// All that can hurt the player in a World, whatever its kind.
#pragma once

#include "core/barrage/barrage.h"
#include "core/sim/live_shapes.h"
#include "core/sim/player_rules.h"
#include "core/sim/world.h"

namespace gloam {

/// Visits the enemies whose touch is a hit, as they moved over the last tick.
template <class Visit> void forEachHurtingEnemy(const World& world, Visit visit)
{
    const Token& token = playerTokenIn(world);
    for (const Enemy& enemy : world.enemies()) {
        if (enemy.type->hurts)
            visit(Hazard{.way = {enemy.previous, enemy.at},
                         .velocity = enemy.at - enemy.previous,
                         .radius = enemy.type->width / 2 + token.radius - token.hitRadius});
    }
}

/// Visits each Hazard, warnings too, as it moved over the last tick. Shapes and zones count if they are present for the
/// next one.
template <class Visit> void forEachHazard(const World& world, Visit visit)
{
    const Bullets& bullets = world.barrage().bullets();
    for (int index = 0, count = bullets.size(); index < count; ++index) {
        if (!bullets.look[index].isHarmless)
            visit(bullets.hazard(index));
    }
    for (const Laser& laser : world.barrage().lasers())
        laser.forEachHazard(std::ref(visit));
    forEachHurtingEnemy(world, std::ref(visit));
    world.liveShapes().forEachHazard(world, std::ref(visit));
}

/// Good until `world` changes.
inline Shelter shelterIn(const World& world)
{
    return {&world.walls(), world.openDoors(), world.obstacles().movers()};
}

} // namespace gloam
