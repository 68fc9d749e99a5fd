#include "core/sim/replays/replay.h"

#include "core/base/error.h"

namespace gloam {
namespace {

constexpr int ticksPerCheckpoint = 120;

void verifyCheckpoint(const Replay& replay, const World& world)
{
    const auto due = std::ranges::lower_bound(replay.checkpoints, world.tick(), {}, &Checkpoint::tick);
    if (due == replay.checkpoints.end())
        return;
    const bool endedEarly = due->tick > world.tick() && world.outcome() != Outcome::Playing;
    if (!endedEarly && (due->tick != world.tick() || due->hash == world.hash()))
        return;
    throw Error(translate("Replay", "the replay stops matching its recording between ticks %1 and "
                                    "%2; it was edited, or made by another version of Gloam")
                    .arg(due == replay.checkpoints.begin() ? 0 : std::prev(due)->tick, world.tick()));
}

/// The level's ids can have changed since the wall was drawn.
Wall withFreeId(Wall wall, const WallIndex& walls)
{
    while (walls.shape(wall.id))
        wall.id = wall.id % std::numeric_limits<Id>::max() + 1;
    return wall;
}

Replay verifiedFor(const Level& level, Replay replay)
{
    if (!replay.levelHash)
        return replay;
    if (const auto [current, inVersion1] = hashesOf(level);
        replay.levelHash != current && replay.levelHash != inVersion1)
        throw Error(
            translate("Replay", "the replay was recorded on a different level, or the level has changed since"));
    return replay;
}

} // namespace

Input Replay::inputAt(int tick) const
{
    const auto next = std::ranges::upper_bound(input, tick, {}, &InputChange::tick);
    return next == input.begin() ? Input{} : std::prev(next)->input;
}

Recorder::Recorder(const Level& level, const WallIndex& walls, const RunOptions& options)
    : m_level(level), m_world(level, walls, options), m_replay{.options = options}
{
}

void Recorder::step(const Input& input, const Budget& budget)
{
    const int tick = m_world.tick();
    m_isTickUnfinished = true;
    m_world.step(input, budget);
    m_isTickUnfinished = false;
    if (m_world.tick() == tick)
        return;
    if (input != m_replay.inputAt(tick))
        m_replay.input.append({tick, input});
    if (m_world.tick() % ticksPerCheckpoint == 0)
        m_replay.checkpoints.append({m_world.tick(), m_world.hash()});
}

void Recorder::addWall(const Wall& wall)
{
    m_world.addWall(wall);
    m_replay.walls.append({m_world.tick(), wall});
}

Replay Recorder::replay() const
{
    Replay replay = m_replay;
    replay.levelHash = hashOf(m_level);
    replay.ticks = m_world.tick();
    const bool endsWithCheckpoint = !replay.checkpoints.isEmpty() && replay.checkpoints.last().tick == m_world.tick();
    if (!endsWithCheckpoint && !m_isTickUnfinished)
        replay.checkpoints.append({m_world.tick(), m_world.hash()});
    return replay;
}

Playback::Playback(const Level& level, const WallIndex& walls, Replay replay)
    : m_replay(verifiedFor(level, std::move(replay))), m_world(level, walls, m_replay.options)
{
}

void Playback::step(const Budget& budget)
{
    const int tick = m_world.tick();
    const bool isPlaying = m_world.outcome() == Outcome::Playing;
    if (isPlaying) {
        for (const DrawnWall& drawn : std::ranges::equal_range(replay().walls, tick, {}, &DrawnWall::tick))
            m_world.addWall(withFreeId(drawn.wall, m_world.index()));
    }
    m_world.step(m_replay.inputAt(tick), budget);
    if (isPlaying)
        verifyCheckpoint(m_replay, m_world);
}

void Playback::runTo(int tick, const Budget& budget)
{
    while (m_world.tick() < tick && !isFinished())
        step(budget);
}

bool Playback::isFinished() const
{
    return m_world.outcome() != Outcome::Playing || (m_replay.ticks && m_world.tick() >= *m_replay.ticks);
}

} // namespace gloam
