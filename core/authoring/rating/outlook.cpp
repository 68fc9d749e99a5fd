#include "core/authoring/rating/outlook.h"

#include "core/authoring/solver/threats.h"
#include "core/sim/world_hazards.h"

namespace gloam {
namespace {

constexpr int foresight = Skill::foresight;
constexpr double comfortableGap = 40; // pixels
constexpr std::array<double, Outlook::spans> urgency{1, 0.5, 0.15};
constexpr double riskOfBlindPixel = 2;
constexpr double riskOfBeingSeen = 300;
constexpr double riskOfTouching = 300;

double riskAt(double gap, double blur)
{
    // Deeper is worse, which leads the way out of a laser's warning.
    if (gap < 0)
        return std::min(Outlook::hit, riskOfTouching * (1 - gap / blur)) - gap * 5;
    const double nearness = blur / (blur + gap);
    return riskOfTouching * nearness * nearness * nearness;
}

/// As it is `ticks` after it was seen.
Hazard aged(const Hazard& hazard, int ticks)
{
    return hazard.forecast(ticks, ticks);
}

} // namespace

void takeGlance(const World& world, Glance& glance)
{
    glance.tick = world.tick();
    glance.hazards.clear();
    const Box view = world.view();
    forEachHazard(world, [&](const Hazard& hazard) {
        if (!hazard.body && hazard.box().touches(view))
            glance.hazards.push_back(hazard);
    });
}

Outlook::Outlook(const World& world, const Glance& glance, const Rhythm& rhythm, const Skill& skill, Vec2 place)
    : m_rhythm(rhythm),
      m_skill(skill),
      m_tick(world.tick()),
      m_obstacles(world.obstacles()),
      m_ends{skill.interval, 3 * skill.interval, foresight},
      m_standing(Hitbox::standing(place, world.player()->token->hitRadius)),
      m_speed(topSpeedOf(*world.player()->token))
{
    attendTo(glance, world);
    shunMuzzles(world);
    expectShapes();
}

/// What is near, or is coming near, draws the eye first.
void Outlook::attendTo(const Glance& glance, const World& world)
{
    const int age = world.tick() - glance.tick;
    const double range = m_ends[1] * m_speed + comfortableGap;
    std::vector<std::pair<double, const Hazard*>> ranked;
    for (const Hazard& hazard : glance.hazards) {
        const Hazard ahead = hazard.forecast(age, age + foresight);
        if (ahead.box().grown(range).contains(m_standing.way.a))
            ranked.emplace_back(
                std::lerp(gapBetween(ahead, m_standing), gapBetween(aged(hazard, age), m_standing), 0.2), &hazard);
    }
    std::ranges::sort(ranked);

    const Shelter shelter = shelterIn(world);
    double attention = m_skill.attention;
    for (const auto& [remoteness, hazard] : ranked) {
        if (attention <= 0) {
            m_knownReach = std::max(0.0, remoteness);
            break;
        }
        const Hazard flight = hazard->forecast(0, age + foresight);
        const std::optional<WallHit> wall = isPieceOfLaser(*hazard) ? std::nullopt : shelter.wallOn(flight.way, flight);
        const double life = wall ? wall->fraction * (age + foresight) - age : foresight;
        if (life > 0) {
            follow(aged(*hazard, age).relativeTo(m_standing.way.a), weightOf(*hazard), life);
            attention -= weightOf(*hazard);
        }
    }
}

/// Nobody could react to a shot from close by, and people know it.
void Outlook::shunMuzzles(const World& world)
{
    constexpr double radius = 24;
    constexpr double weight = 0.1;
    const Vec2 place = m_standing.way.a;
    const auto shun = [&](Vec2 muzzle, Vec2 velocity) {
        if (distance(muzzle, place) < foresight * m_speed + radius &&
            !m_obstacles.sweepPoint(muzzle, place, Blocks::Bullets))
            follow({.way = {muzzle - place, muzzle - place}, .velocity = velocity, .radius = radius}, weight,
                   foresight);
    };
    for (std::ptrdiff_t emitter = 0; emitter < world.level().emitters.size(); ++emitter) {
        if (world.isPresent(world.level().emitters[emitter]))
            shun(world.emitterPlace(emitter), {});
    }
    for (const Enemy& enemy : world.enemies())
        shun(enemy.at, enemy.at - enemy.previous);
}

void Outlook::follow(const Hazard& hazard, double weight, double life)
{
    for (int span = 0; span < spans && startOf(span) < life; ++span) {
        const double end = std::min<double>(m_ends.at(span), life);
        m_threats.at(span).push_back({hazard.forecast(startOf(span), end), weight, blurOf(hazard, end), 0,
                                      (end - startOf(span)) / ticksOf(span)});
    }
}

/// A shape is taken where it is expected every few ticks. Since they know that their timing is off, each of those
/// stands for a while before and after.
void Outlook::expectShapes()
{
    constexpr int step = 4;
    const double leeway = step / 2.0 + m_skill.mistiming / 2;
    for (int ahead = step / 2; ahead < foresight; ahead += step) {
        const double range = (ahead + leeway) * m_speed + comfortableGap;
        for (const Hazard& hazard : m_rhythm.beatOn(m_tick + ahead).hazards) {
            if (!hazard.box().grown(range).contains(m_standing.way.a))
                continue;
            for (int span = 0; span < spans; ++span) {
                const double from = std::max<double>(startOf(span), ahead - leeway);
                const double until = std::min<double>(m_ends.at(span), ahead + leeway);
                if (from < until)
                    m_threats.at(span).push_back(
                        {hazard.forecast(from - ahead, until - ahead).relativeTo(m_standing.way.a),
                         (until - from) / (2 * leeway), blurOf(hazard, ahead), (from - startOf(span)) / ticksOf(span),
                         (until - startOf(span)) / ticksOf(span)});
            }
        }
    }
}

double Outlook::blurOf(const Hazard& hazard, double ticksAhead) const
{
    return 2 + 1.5 * m_skill.misjudgment + 0.04 * ticksAhead * length(hazard.velocity);
}

double Outlook::riskOf(int span, const Segment& way) const
{
    double risk = riskOfBlindPixel * std::max(0.0, length(way.b) - std::max(m_knownReach, length(way.a)));
    for (const auto& [hazard, weight, blur, from, until] : m_threats.at(span)) {
        // A laser's warning may be crossed, so only where the way ends counts.
        const Vec2 start = hazard.isWarning && isPieceOfLaser(hazard) ? way.b : way.a;
        const Hitbox player{{lerp(start, way.b, from), lerp(start, way.b, until)}, m_standing.radius};
        risk += weight * riskAt(gapBetween(hazard, player), blur);
    }
    const Rhythm::Beat& beat = m_rhythm.beatOn(m_tick + m_ends.at(span));
    risk += riskOfBeingSeen * beat.watchersOf(m_standing.way.a + way.b, m_obstacles);
    return risk * urgency.at(span);
}

} // namespace gloam
