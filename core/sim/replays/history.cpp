#include "core/sim/replays/history.h"

#include "core/base/assertion.h"
#include "core/base/error.h"

namespace gloam {
namespace {

constexpr int closestSnapshots = 16; // ticks

int tickOfSnapshot(const Playback& snapshot)
{
    return snapshot.world().tick();
}

Moment momentOf(const World& world)
{
    Moment moment{.player = world.player() ? world.player()->at : Vec2{},
                  .bullets = world.bulletCount(),
                  .signals = world.signals().named};
    for (const Event& event : world.events()) {
        if (event.tick != world.clock())
            continue;
        moment.isHit |= event.kind == EventKind::Hit;
        if (event.kind == EventKind::Arrival && !moment.jumpedFrom)
            moment.jumpedFrom = event.at;
    }
    return moment;
}

} // namespace

History::History(Playback start, std::size_t memory)
    : m_current(std::move(start)), m_spacing(closestSnapshots), m_memory(memory)
{
    noteNewTick();
}

bool History::seek(int tick, const Budget& budget)
{
    tick = std::clamp(tick, 0, m_end.value_or(RunOptions::never));
    if (const Playback& snapshot = snapshotBefore(tick);
        world().tick() > tick || world().tick() < tickOfSnapshot(snapshot))
        m_current = snapshot;
    // A step that throws leaves its World half done, so each handler goes back to a whole one.
    try {
        playTo(tick, budget);
    } catch (const BudgetSpent&) {
        m_current = snapshotBefore(world().tick());
    } catch (const Error&) {
        m_current = Playback(m_snapshots.back()); // a new one, which lets go of all that a runaway took
        seek(int(m_moments.size()) - 1, budget);
        throw;
    }
    return world().tick() == tick || m_current.isFinished();
}

const Playback& History::snapshotBefore(int tick) const
{
    GLOAM_ASSERT(tickOfSnapshot(m_snapshots.front()) <= tick); // the first is never dropped
    return *std::prev(std::ranges::upper_bound(m_snapshots, tick, {}, tickOfSnapshot));
}

void History::playTo(int tick, const Budget& budget)
{
    while (world().tick() < tick && !m_current.isFinished() && !budget.isSpent()) {
        m_current.step(budget);
        if (world().tick() == m_moments.size())
            noteNewTick();
    }
}

void History::noteNewTick()
{
    GLOAM_ASSERT(m_moments.size() == world().tick());
    m_moments.append(momentOf(world()));
    m_waves.note(world());
    if (m_current.isFinished())
        m_end = world().tick();
    if (!m_snapshots.empty() && world().tick() - tickOfSnapshot(m_snapshots.back()) < m_spacing)
        return;
    m_snapshots.push_back(m_current);
    m_bytes += m_snapshots.back().world().bytes();
    while (m_bytes > m_memory && m_snapshots.size() > 1)
        dropSnapshot();
}

/// Drops the one that leaves the shortest gap. Later snapshots are taken nearly that far apart.
void History::dropSnapshot()
{
    const auto gapWithout = [&](std::size_t k) {
        return tickOfSnapshot(m_snapshots[std::min(k + 1, m_snapshots.size() - 1)]) -
               tickOfSnapshot(m_snapshots[k - 1]);
    };
    std::size_t dropped = 1;
    for (std::size_t k = 2; k + 1 < m_snapshots.size(); ++k) {
        if (gapWithout(k) < gapWithout(dropped))
            dropped = k;
    }
    m_spacing = std::max(m_spacing, gapWithout(dropped) * 3 / 4);
    m_bytes -= m_snapshots[dropped].world().bytes();
    m_snapshots.erase(m_snapshots.begin() + std::ptrdiff_t(dropped));
}

} // namespace gloam
