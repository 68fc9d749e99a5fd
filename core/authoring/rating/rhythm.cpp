#include "core/authoring/rating/rhythm.h"

#include "core/sim/lights.h"
#include "core/sim/live_shapes.h"
#include "core/sim/player_rules.h"

namespace gloam {
namespace {

std::vector<Vec2> litSentriesIn(const World& world)
{
    std::vector<Vec2> places;
    for (std::ptrdiff_t index = 0; index < world.level().emitters.size(); ++index) {
        const Emitter& emitter = world.level().emitters[index];
        if (emitter.sentry == Sentry::Lit && world.isPresent(emitter))
            places.push_back(world.emitterPlace(index));
    }
    for (const Enemy& enemy : world.enemies()) {
        if (enemy.type->sentry == Sentry::Lit)
            places.push_back(enemy.at);
    }
    return places;
}

} // namespace

int Rhythm::Beat::watchersOf(Vec2 place, const Obstacles& obstacles) const
{
    const auto guards =
        std::ranges::count_if(cones, [&](const SightCone& cone) { return cone.sees(place, obstacles); });
    const bool isGivenAway = lights && brightnessAt(*lights, place, Torches::AreBrought) >= litBrightness &&
                             std::ranges::any_of(sentries, [&](Vec2 eye) { return obstacles.sees(eye, place); });
    return int(guards) + int(isGivenAway);
}

void Rhythm::follow(const World& world, const Skill& skill, Random& random, const Budget& budget)
{
    const int period = 2 * skill.reaction;
    if (m_ahead && world.tick() < m_firstTick + period)
        return;
    m_firstTick = world.tick();
    m_mistiming = int(std::lround(bellCurve(random) * skill.mistiming));
    m_beats.resize(period + Skill::foresight + std::max(0, m_mistiming) + 1);
    const double range = double(m_beats.size()) * topSpeedOf(*world.player()->token) + 64;
    const Box around = Box::between(world.player()->at, world.player()->at).grown(range);
    const bool isHiding = std::ranges::none_of(world.enemies(), &Enemy::seesPlayer); // once seen, they run for it
    World& ahead = m_ahead.emplace(world);
    for (Beat& beat : m_beats) {
        beat.hazards.clear();
        ahead.liveShapes().forEachHazard(ahead, [&](const Hazard& hazard) {
            if (hazard.box().touches(around))
                beat.hazards.push_back(hazard);
        });
        beat.cones.clear();
        for (const Enemy& enemy : ahead.enemies()) {
            if (isHiding && enemy.type->sight && around.grown(enemy.type->sight->radius).contains(enemy.at))
                beat.cones.push_back({*enemy.type->sight, enemy.at, enemy.facing});
        }
        beat.sentries = litSentriesIn(ahead);
        beat.lights = beat.sentries.empty() ? std::nullopt : std::optional(ahead);
        ahead.step({Control::Invulnerable}, budget);
    }
}

const Rhythm::Beat& Rhythm::beatOn(int tick) const
{
    return m_beats[std::clamp(tick + m_mistiming - m_firstTick, 0, int(m_beats.size()) - 1)];
}

bool hasRhythm(const Level& level)
{
    bool hasOne = hasGuard(level) || hasSentry(level, Sentry::Lit);
    forEachObject(level, [&](const auto& object) {
        if constexpr (requires { object.hurts; })
            hasOne |= object.hurts;
    });
    return hasOne;
}

} // namespace gloam
