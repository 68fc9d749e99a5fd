#include "core/authoring/solver/threats.h"

#include "core/sim/player_rules.h"
#include "core/sim/world_hazards.h"
#include "core/sim/zones.h"

namespace gloam {
namespace {

constexpr double comfortableGap = 20; // pixels
constexpr double ticksLookedAhead = 12;
constexpr double costOfTouching = 30;

double uneaseAt(double gap)
{
    const double nearness = std::max(0.0, 1 - gap / comfortableGap);
    return costOfTouching * nearness * nearness * nearness;
}

} // namespace

double weightOf(const Hazard& hazard)
{
    return isPieceOfLaser(hazard) ? std::min(1.0, length(hazard.span) / comfortableGap) : 1;
}

[[gnu::flatten]] float clearanceIn(const World& world)
{
    const Player& player = *world.player();
    const Hitbox hitbox{{player.previous, player.at}, player.token->hitRadius};
    const Shelter shelter = shelterIn(world);
    double tightest = Box::far;
    forEachHazard(world, [&](const Hazard& hazard) {
        const double gap = gapBetween(withSweep(hazard), hitbox);
        if (gap < tightest && !hazard.isWarning && !shelter.covers(player.at, hazard))
            tightest = gap;
    });
    return float(std::max(0.0, tightest));
}

[[gnu::flatten]] Threats::Threats(const World& world, int ticks)
    : m_hitRadius(world.player()->token->hitRadius + world.options().margin)
{
    const Vec2 player = world.player()->at;
    const Shelter shelter = shelterIn(world);
    const double span = ticks + ticksLookedAhead;
    const Footing footing = world.zones().footing(world);
    const double stride = topSpeedOf(*world.player()->token) * footing.pace + length(footing.push);
    const double range = comfortableGap + ticks * stride;
    constexpr std::size_t usualThreats = 6;
    m_during.reserve(usualThreats);
    m_afterwards.reserve(usualThreats);
    forEachHazard(world, [&](const Hazard& absolute) {
        const Hazard hazard = absolute.relativeTo(player);
        const Hazard ahead = hazard.forecast(0, span);
        if (!ahead.box().grown(m_hitRadius + range).contains({}) ||
            gapBetween(ahead, Hitbox::standing({}, m_hitRadius)) > range)
            return;
        const std::optional<WallHit> wall =
            isPieceOfLaser(hazard) ? std::nullopt : shelter.wallOn({player + ahead.way.a, player + ahead.way.b}, ahead);
        const double life = wall ? span * wall->fraction : span;
        const double meeting = std::min<double>(life, ticks);
        m_during.push_back({hazard.forecast(0, meeting), weightOf(hazard), meeting / ticks});
        if (life > ticks)
            m_afterwards.push_back({hazard.forecast(ticks, life), weightOf(hazard)});
    });
}

[[gnu::flatten]] Threats::Risk Threats::of(Vec2 move) const
{
    Risk risk;
    for (const auto& [hazard, weight, fraction] : m_during) {
        const double gap = gapBetween(hazard, {{{}, move * fraction}, m_hitRadius});
        // A laser's warning may be crossed. The unease of staying on it grows towards its middle, which leads off it.
        const bool mayBeCrossed = hazard.isWarning && isPieceOfLaser(hazard);
        risk.during += gap < 0 && !mayBeCrossed ? likelyHit : weight * uneaseAt(gap);
    }
    for (const Threat& threat : m_afterwards)
        risk.afterwards += threat.weight * uneaseAt(gapBetween(threat.hazard, Hitbox::standing(move, m_hitRadius)));
    return risk;
}

} // namespace gloam
