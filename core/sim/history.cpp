#include "core/sim/history.h"

#include "core/base/error.h"

namespace gloam {
namespace {

constexpr int closestSnapshots = 32; // ticks

Moment momentOf(const World& world)
{
    const auto isFreshHit = [&](const Event& event) {
        return event.kind == EventKind::Hit && event.tick == world.clock();
    };
    return {.player = world.player() ? world.player()->at : Vec2{},
            .bullets = world.bulletCount(),
            .isHit = std::ranges::any_of(world.events(), isFreshHit)};
}

} // namespace

History::History(Playback start, std::size_t budget)
    : m_current(std::move(start)), m_interval(closestSnapshots), m_budget(budget)
{
    noteNewTick();
}

bool History::seek(int tick, Progress* progress)
{
    tick = std::clamp(tick, 0, m_end.value_or(RunOptions::never));
    restore(tick);
    const int from = world().tick();
    while (world().tick() < tick && !m_current.isFinished()) {
        if (progress) {
            if (progress->isCancelled())
                return false;
            progress->report(double(world().tick() - from) / (tick - from));
        }
        try {
            m_current.step();
        } catch (const Error&) {
            // A failed step leaves a World half done, so go back to the last whole one.
            m_current = m_snapshots.back();
            m_current.runTo(int(m_moments.size()) - 1);
            throw;
        }
        if (world().tick() == m_moments.size())
            noteNewTick();
    }
    return true;
}

/// Goes to the last snapshot up to `tick`, unless the current World is nearer.
void History::restore(int tick)
{
    const Playback& snapshot = m_snapshots[std::min(std::size_t(tick / m_interval), m_snapshots.size() - 1)];
    if (world().tick() > tick || world().tick() < snapshot.world().tick())
        m_current = snapshot;
}

void History::noteNewTick()
{
    m_moments.append(momentOf(world()));
    if (m_current.isFinished())
        m_end = world().tick();
    if (world().tick() % m_interval != 0)
        return;
    m_snapshots.push_back(m_current);
    m_bytes += m_snapshots.back().world().bytes();
    while (m_bytes > m_budget && m_snapshots.size() > 1)
        thinSnapshots();
}

/// Keeps every other one.
void History::thinSnapshots()
{
    std::vector<Playback> kept;
    m_bytes = 0;
    for (std::size_t k = 0; k < m_snapshots.size(); k += 2) {
        m_bytes += m_snapshots[k].world().bytes();
        kept.push_back(std::move(m_snapshots[k]));
    }
    m_snapshots = std::move(kept);
    m_interval = int(std::min<std::int64_t>(std::int64_t{2} * m_interval, RunOptions::never));
}

} // namespace gloam
