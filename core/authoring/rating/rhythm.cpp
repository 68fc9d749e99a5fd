#include "core/authoring/rating/rhythm.h"

#include "core/sim/live_shapes.h"
#include "core/sim/player_rules.h"

namespace gloam {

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
        ahead.step({Control::Invulnerable}, budget);
    }
}

const Rhythm::Beat& Rhythm::beatOn(int tick) const
{
    return m_beats[std::clamp(tick + m_mistiming - m_firstTick, 0, int(m_beats.size()) - 1)];
}

bool hasRhythm(const Level& level)
{
    bool hasOne = std::ranges::any_of(level.enemies, [](const auto& named) { return named.second.sight.has_value(); });
    forEachObject(level, [&](const auto& object) {
        if constexpr (requires { object.hurts; })
            hasOne |= object.hurts;
    });
    return hasOne;
}

} // namespace gloam
