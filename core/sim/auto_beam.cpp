#include "core/sim/auto_beam.h"

#include "core/base/angles.h"
#include "core/sim/lights.h"

namespace gloam {

bool hasAutoBeam(const Level& level)
{
    return level.rules.laser != BeamAim::Off && !level.waves.isEmpty();
}

Segment autoBeamOf(const World& world)
{
    const Player& player = *world.player();
    const Level& level = world.level();
    const Vec2 way = heading(level.rules.laser == BeamAim::Torch ? torchDirection(level, player) : 270);
    const Box view = world.view();
    const auto inView = clipped({player.at, player.at + way * length(view.size())}, view);
    const Vec2 end = inView ? inView->b : player.at;
    const auto wall = world.obstacles().sweepPoint(player.at, end, Blocks::Bullets);
    return {player.at, wall ? wall->at : end};
}

double beamReach(const EnemyType& type)
{
    constexpr double halfBeamWidth = 5;
    return type.width / 2 + halfBeamWidth;
}

bool isStruck(const World& world, const Enemy& enemy, const Segment& beam)
{
    const Vec2 along = beam.b - beam.a;
    const double reached = dot(enemy.at - beam.a, along);
    if (reached <= 0 || reached > dot(along, along))
        return false;
    const Vec2 abreast = nearestOn(beam, enemy.at);
    return distance(abreast, enemy.at) <= beamReach(*enemy.type) &&
           !world.obstacles().sweepPoint(abreast, enemy.at, Blocks::Bullets);
}

} // namespace gloam
