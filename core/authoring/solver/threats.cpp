#include "core/authoring/solver/threats.h"

#include "core/sim/barrage.h"
#include "core/sim/player_rules.h"

namespace gloam {
namespace {

constexpr double comfortableGap = 20; // pixels
constexpr double ticksLookedAhead = 12;
constexpr double costOfTouching = 30;

/// By how much something that travels along `way`, relative to the player, misses them.
double gapOn(const Segment& way, double reach)
{
    return distance(way, {}) - reach;
}

double uneaseAt(double gap)
{
    const double nearness = std::max(0.0, 1 - gap / comfortableGap);
    return costOfTouching * nearness * nearness * nearness;
}

} // namespace

bool isCovered(const World& world, int bullet, Vec2 place)
{
    return !world.barrage().passesWalls(bullet) &&
           world.walls().sweepPoint(world.barrage().bullets().at(bullet), place, Blocks::Bullets, world.openDoors());
}

float clearanceIn(const World& world)
{
    const Player& player = *world.player();
    const Bullets& bullets = world.barrage().bullets();
    double tightest = Box::far;
    for (int k = 0; k < bullets.size(); ++k) {
        const double gap = gapOn({bullets.before(k) - player.previous, bullets.at(k) - player.at},
                                 player.token->hitRadius + bullets.radius[k]);
        if (gap < tightest && !bullets.look[k].isWarning && !isCovered(world, k, player.at))
            tightest = gap;
    }
    return float(std::max(0.0, tightest));
}

Threats::Threats(const World& world, int ticks) : m_ticks(ticks)
{
    const Player& player = *world.player();
    const Bullets& bullets = world.barrage().bullets();
    const bool hasCover = world.walls().hasAny(Blocks::Bullets);
    const double span = ticks + ticksLookedAhead;
    const double range = comfortableGap + ticks * topSpeedOf(*player.token);
    for (int k = 0; k < bullets.size(); ++k) {
        Threat threat{bullets.at(k) - player.at, bullets.velocity(k), player.token->hitRadius + bullets.radius[k],
                      span};
        const Segment way{threat.from, threat.from + threat.velocity * span};
        if (!way.box().grown(threat.reach + range).contains({}) || gapOn(way, threat.reach) > range)
            continue;
        if (hasCover && !world.barrage().passesWalls(k)) {
            if (const auto wall =
                    world.walls().sweepPoint(player.at + way.a, player.at + way.b, Blocks::Bullets, world.openDoors()))
                threat.life *= wall->fraction;
        }
        m_threats.push_back(threat);
    }
}

Threats::Risk Threats::of(Vec2 move) const
{
    Risk risk;
    for (const auto& [from, velocity, reach, life] : m_threats) {
        const double meeting = std::min<double>(life, m_ticks);
        const Vec2 then = from + velocity * meeting - move * (meeting / m_ticks);
        const double gap = gapOn({from, then}, reach);
        risk.during += gap < 0 ? likelyHit : uneaseAt(gap);
        if (life > m_ticks)
            risk.afterwards += uneaseAt(gapOn({then, from + velocity * life - move}, reach));
    }
    return risk;
}

} // namespace gloam
