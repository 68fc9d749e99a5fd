// Seeks to any tick of a run, through snapshots that stay within a memory budget.
#pragma once

#include "core/sim/replays/replay.h"
#include "core/sim/replays/wave_log.h"

#include <vector>

namespace gloam {

/// What a timeline shows of one tick.
struct Moment {
    Vec2 player; // (0, 0) if there is none
    int bullets = 0;
    bool isHit = false;
    Dictionary<double> signals; // those that are not 0
    /// Where the player's own move ended, if they were then teleported or came back.
    std::optional<Vec2> jumpedFrom;

    Vec2 endOfMove() const { return jumpedFrom.value_or(player); }
};

/// Use it from one thread at a time; copies of world(), moments() and waves() can go to any other.
class History {
public:
    static constexpr std::size_t usualMemory = std::size_t{256} << 20;

    /// `start` is at tick 0. `memory` is in bytes.
    explicit History(Playback start, std::size_t memory = usualMemory);

    /// Brings world() to `tick`, or to end() if that comes first. Returns false if `budget` ran out on the way, with
    /// world() at some earlier tick. Throws an Error as Playback::step() does, with world() at the last good tick.
    bool seek(int tick, const Budget& budget = Budget::unlimited());

    const World& world() const { return m_current.world(); }
    const Replay& replay() const { return m_current.replay(); }
    /// One for each tick from 0 to the furthest that has been reached.
    const List<Moment>& moments() const { return m_moments; }
    /// Of the same ticks.
    const WaveLog& waves() const { return m_waves; }
    /// The last tick, once it is known: where the recording stops, or where the run was won or lost.
    std::optional<int> end() const { return m_end; }
    /// The memory that the snapshots take.
    std::size_t bytes() const { return m_bytes; }

private:
    const Playback& snapshotBefore(int tick) const;
    void playTo(int tick, const Budget& budget);
    void noteNewTick();
    void dropSnapshot();

    Playback m_current;
    std::vector<Playback> m_snapshots; // in order, from tick 0
    int m_spacing;                     // ticks from the last snapshot to the next
    std::size_t m_memory;
    std::size_t m_bytes = 0;
    List<Moment> m_moments;
    WaveLog m_waves;
    std::optional<int> m_end;
};

} // namespace gloam
