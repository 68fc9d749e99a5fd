#include "core/sim/turn.h"

#include "core/base/limits.h"
#include "core/sim/hasher.h"
#include "core/sim/lights.h"

namespace gloam {
namespace {

Work workOf(const Expression& expression)
{
    constexpr Work workOfParsing = 500;
    constexpr Work workOfLetter = 50;
    return workOfParsing + workOfLetter * expression.text.size();
}

} // namespace

void Turn::announce(Event event) const
{
    event.tick = world.clock() + 1;
    event.seed = Hasher().add(world.options().seed, event.tick, events.size()).result();
    events.push_back(event);
}

void Turn::playSound(const std::string& name) const
{
    const Sounds& sounds = world.level().sounds;
    if (sounds.contains(name))
        announce({.kind = EventKind::Sound, .sound = int(sounds.keys().indexOf(name))});
}

void Turn::announceFire(const TickReport& report, EventKind shot) const
{
    if (report.shots > report.shotsWithSound)
        announce({.kind = shot});
    for (const std::string& sound : report.sounds)
        playSound(sound);
}

void Turn::leaveRemains(const Points& places, Remains remains) const
{
    const std::ptrdiff_t most = remains == Remains::Items ? 1000 : 300;
    for (std::ptrdiff_t k = 0; k < std::min(most, places.size()); ++k) {
        const Vec2 at = places[places.size() <= most ? k : k * places.size() / most];
        if (remains == Remains::Items && world.player() && !world.isStandIn())
            items.drop(ItemKind::Star, at);
        else
            announce({.kind = EventKind::Cancel, .at = at});
    }
}

bool Turn::allowsFire(Sentry sentry, Vec2 eye) const
{
    if (sentry == Sentry::Off)
        return true;
    constexpr Work workOfLooking = 300;
    budget.spend(workOfLooking);
    const Player* player = world.player();
    if (!player || !world.obstacles().sees(eye, player->at))
        return false;
    if (sentry == Sentry::Sight)
        return true;
    if (!isPlayerLit) {
        budget.spend(workOfLooking * world.level().lights.size());
        isPlayerLit = brightnessAt(world, player->at) >= litBrightness;
    }
    return *isPlayerLit;
}

SourceId Turn::startPattern(const std::string& name, const Bindings& params, Vec2 at, double direction) const
{
    for (const Bindings& bindings : {params, world.level().patterns.value(name).params}) {
        for (const auto& [name, expression] : bindings)
            budget.spend(workOf(expression));
    }
    return barrage.start(name, params, at, direction, world.signals());
}

double Turn::value(const Expression& expression, Random& random) const
{
    budget.spend(workOf(expression));
    return evaluate(expression, tuning, random, world.signals());
}

int Turn::wholeValue(const Expression& expression, Random& random, int low) const
{
    return wholeNumber(value(expression, random), low);
}

bool Cue::notice(const Box& trigger, const World& world)
{
    const Player* player = world.player();
    const std::optional<PhaseStart>& from = world.options().from;
    if (trigger.isEmpty())
        m_origin = world.tick() - (from ? world.level().waves[from->wave].start : 0);
    else if (player && clipped({player->previous, player->at}, trigger))
        m_origin = world.tick();
    return m_origin.has_value();
}

} // namespace gloam
