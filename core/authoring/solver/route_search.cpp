#include "core/authoring/solver/route_search.h"

namespace gloam {
namespace {

constexpr int narrowestBeam = 6;
constexpr int doublingsOfBeam = 9;
constexpr std::size_t bytesForFootholds = std::size_t{192} << 20;
constexpr int ticksPerFoothold = 16;
constexpr int patience = 240; // ticks without headway that count as a setback, at the lowest effort

int ticksToGoBack(int effort)
{
    return int(24 * std::pow(1.5, std::min(effort, 30)));
}

} // namespace

RouteSearch::RouteSearch(const World& start, const Guide& guide, const Budget& budget, std::optional<int> hold)
    : m_guide(guide),
      m_budget(budget),
      m_hold(hold),
      m_beam(guide, budget),
      m_footholds{{start}},
      m_headway(guide.headway(start)),
      m_furthest{.end = start.player()->at}
{
}

void RouteSearch::attempt()
{
    m_beam.restart(m_footholds.back(), settingsFor(m_footholds.back().world));
    m_hasWon = runBeam();
    if (m_furthestTrail >= 0)
        m_furthest.input = m_beam.inputOf(m_furthestTrail);
    m_furthestTrail = -1;
}

bool RouteSearch::runBeam()
{
    int tick = m_footholds.back().world.tick();
    for (int hopeful = tick; tick - hopeful < patience * (1 + m_effort);) {
        const bool isAnyLeft = m_beam.advance();
        if (!isAnyLeft)
            break;
        const Runner& best = m_beam.best();
        tick = best.world.tick();
        const bool hasWon = m_guide.isWon(best.world);
        const bool isWaiting = m_guide.isWaiting(best.world);
        if (hasWon || (isWaiting && tick > m_furthest.ticks) || m_guide.headway(best.world) >= m_headway + 1) {
            noteHeadway(best);
            hopeful = tick;
        }
        if (hasWon)
            return true;
        // Ground that has been covered before is no cause to lose patience.
        if (isWaiting)
            hopeful = tick;
        m_beam.changeSettings(settingsFor(best.world));
        keepFootholds(best);
        m_budget.report(m_guide.lastTick() ? double(tick) / *m_guide.lastTick() : 0);
    }

    m_latestTick = std::max(m_latestTick, tick);
    m_easeAt = tick + ticksPerFoothold;
    const int back = tick - ticksToGoBack(m_effort);
    ++m_effort;
    while (m_footholds.size() > 1 && m_footholds.back().world.tick() > back)
        m_footholds.pop_back();
    return false;
}

Beam::Settings RouteSearch::settingsFor(const World& world) const
{
    // Long holds see further for the same work, and short ones thread finer gaps, so hard places get each in turn.
    constexpr std::array holds{4, 4, 3, 2, 4, 2, 1};
    const std::size_t affordable = std::max<std::size_t>(1, Beam::bytesForRunners / world.bytes());
    return {.width = int(std::min<std::size_t>(narrowestBeam << std::min(m_effort, doublingsOfBeam), affordable)),
            .hold = m_hold.value_or(holds[m_effort % holds.size()])};
}

void RouteSearch::noteHeadway(const Runner& best)
{
    m_headway = m_guide.headway(best.world);
    m_furthest.ticks = best.world.tick();
    m_furthest.end = best.world.player()->at;
    m_furthestTrail = best.trail;
    m_beam.forgetVisits();
    if (m_effort > 0 && best.world.tick() >= m_easeAt) {
        --m_effort;
        m_easeAt = best.world.tick() + ticksPerFoothold;
    }
}

void RouteSearch::keepFootholds(const Runner& best)
{
    const int now = best.world.tick();
    if (now < m_footholds.back().world.tick() + ticksPerFoothold)
        return;
    std::size_t bytes = best.world.bytes();
    for (const Runner& foothold : m_footholds)
        bytes += foothold.world.bytes();
    if (bytes > bytesForFootholds)
        return;
    m_footholds.push_back(best);
    for (std::size_t k = m_footholds.size() - 2; k > 0; --k) {
        const int next = m_footholds[k + 1].world.tick();
        if (2 * (next - m_footholds[k - 1].world.tick()) < now - next)
            m_footholds.erase(m_footholds.begin() + std::ptrdiff_t(k));
    }
}

} // namespace gloam
