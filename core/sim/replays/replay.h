// A run as data: its options and input, with hashes that tell when it no longer plays the same.
#pragma once

#include "core/sim/replays/level_hash.h"
#include "core/sim/world.h"

namespace gloam {

/// Held from `tick` until the next change.
struct InputChange {
    int tick = 0;
    Input input;

    friend bool operator==(const InputChange&, const InputChange&) = default;
};

/// Drawn during a playtest, just before `tick` was played.
struct DrawnWall {
    int tick = 0;
    Wall wall;

    friend bool operator==(const DrawnWall&, const DrawnWall&) = default;
};

/// World::hash() on reaching `tick`.
struct Checkpoint {
    int tick = 0;
    std::uint64_t hash = 0;

    friend bool operator==(const Checkpoint&, const Checkpoint&) = default;
};

/// Each list is in order of tick, counted from the start of the level. A typed replay has only options and input.
struct Replay {
    RunOptions options;
    List<InputChange> input;
    List<DrawnWall> walls;
    std::optional<std::uint64_t> levelHash; // see hashOf()
    List<Checkpoint> checkpoints;
    std::optional<int> ticks; // where the recording stops

    /// What the editor previews: no input, and a player who only stands in.
    static Replay standIn(Difficulty difficulty)
    {
        return {.options = {.difficulty = difficulty, .startTick = RunOptions::never}};
    }

    Input inputAt(int tick) const;
    friend bool operator==(const Replay&, const Replay&) = default;
};

/// Plays a World and records it.
class Recorder {
public:
    /// It begins at tick 0, whatever `options.startTick` is. Throws as World does.
    Recorder(const Level& level, const WallIndex& walls, const RunOptions& options = {});

    /// Throws as World does. The recording then ends with the last whole tick.
    void step(const Input& input, const Budget& budget = Budget::unlimited());
    void addWall(const Wall& wall);

    const World& world() const { return m_world; }
    /// The run so far.
    Replay replay() const;

private:
    Level m_level; // as it was before any wall was drawn
    World m_world;
    Replay m_replay;
    bool m_isTickUnfinished = false;
};

/// Plays a Replay, from tick 0. A copy is a snapshot. With no input and a stand-in, it is the editor's preview.
class Playback {
public:
    /// Throws an Error if `replay` was recorded on a different level, and as World does.
    Playback(const Level& level, const WallIndex& walls, Replay replay);

    /// Throws an Error that names the ticks between which the run stopped matching its recording, and as World does.
    void step(const Budget& budget = Budget::unlimited());
    /// Steps until `tick`, or until isFinished().
    void runTo(int tick, const Budget& budget = Budget::unlimited());
    /// Whether the run is over, or has reached the end of its recording.
    bool isFinished() const;

    const World& world() const { return m_world; }
    const Replay& replay() const { return m_replay; }

private:
    Replay m_replay;
    World m_world;
};

} // namespace gloam
