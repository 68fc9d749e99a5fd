#include "core/sim/turn.h"

#include "core/base/limits.h"
#include "core/sim/hasher.h"
#include "core/sim/lights.h"

namespace gloam {

void Turn::announce(Event event) const
{
    event.tick = world.clock() + 1;
    event.seed = Hasher().add(world.options().seed, event.tick, events.size()).result();
    events.push_back(event);
}

bool Turn::allowsFire(Sentry sentry, Vec2 eye) const
{
    if (sentry == Sentry::Off)
        return true;
    const Player* player = world.player();
    return player && world.walls().sees(eye, player->at, world.openDoors()) &&
           (sentry == Sentry::Sight || brightnessAt(world, player->at) >= litBrightness);
}

int Turn::wholeValue(const Expression& expression, Random& random, int low) const
{
    constexpr double rounding = 1e-9; // so that 0.29 × 100 is 29
    return int(std::clamp(evaluate(expression, tuning, random) + rounding, double(low), double(limits::ticks)));
}

bool Cue::notice(const Box& trigger, const World& world)
{
    const Player* player = world.player();
    if (trigger.isEmpty() || (player && clipped({player->previous, player->at}, trigger)))
        m_origin = world.tick();
    return m_origin.has_value();
}

} // namespace gloam
