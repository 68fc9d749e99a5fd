// Seeks through a run on another thread, so that no level or script can freeze the window.
#pragma once

#include "core/base/background_job.h"
#include "core/sim/replays/history.h"

namespace gloam {

class Seeker {
public:
    /// `memory` is for snapshots, in bytes.
    explicit Seeker(std::size_t memory = History::usualMemory) : m_memory(memory) {}

    /// Drops the last run, and takes up this one. Nothing runs until seek().
    void load(const Level& level, const WallIndex& walls, const Replay& replay);
    /// Lets go of the run and of its level.
    void clear();
    bool isLoaded() const { return m_run != nullptr; }

    /// The latest request wins. onArrived follows.
    void seek(int tick);
    /// Fills in moments() up to `tick`, whenever there is nothing to seek. The next seek() ends that.
    void survey(int tick);
    bool isSeeking() const { return m_wanted.has_value(); }
    /// Whether survey() has further to go.
    bool isSurveying() const { return m_moments.size() <= m_surveyEnd && !m_hasReachedEnd && m_failure.empty(); }
    /// Gives a seek up to that long to arrive, and returns whether it has. -1 is no limit.
    bool wait(int milliseconds);

    /// Whether arrivals come with paths().
    void setTracing(bool isTracing) { m_isTracing = isTracing; }

    /// Null until the first arrival after load().
    const World* world() const { return m_world ? &*m_world : nullptr; }
    /// The way that bullets took over the ticks before world(), as one line for each bullet and tick.
    const List<Segment>& paths() const { return m_paths; }
    const List<Moment>& moments() const { return m_moments; }
    const WaveLog& waves() const { return m_waves; }
    /// Why the run cannot go past the last of moments(); empty if nothing is known to be wrong.
    const std::string& failure() const { return m_failure; }

    std::function<void()> onArrived = [] {};
    /// moments() has grown, or failure() is set.
    std::function<void()> onExplored = [] {};

private:
    struct Run;
    struct Leg;

    void startNextLeg();
    void finishLeg(Leg leg);

    std::size_t m_memory;
    std::shared_ptr<Run> m_run;
    std::optional<int> m_wanted;
    std::optional<int> m_heading; // where the job will arrive; none if it only surveys, or is cancelled
    int m_surveyEnd = 0;
    bool m_isTracing = false;
    bool m_hasReachedEnd = false;

    std::optional<World> m_world;
    List<Segment> m_paths;
    List<Moment> m_moments;
    WaveLog m_waves;
    std::string m_failure;

    BackgroundJob m_job;
};

} // namespace gloam
