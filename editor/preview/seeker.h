// Seeks through a run on another thread, so that no level or script can freeze the window.
#pragma once

#include "core/sim/history.h"
#include "editor/ui/background_job.h"

#include <QLineF>
#include <QObject>

namespace gloam {

class Seeker : public QObject {
    Q_OBJECT

public:
    /// `memory` is for snapshots, in bytes.
    explicit Seeker(std::size_t memory = History::usualMemory, QObject* parent = nullptr);

    /// Drops the last run, and takes up this one. Nothing runs until seek().
    void load(const Level& level, const WallIndex& walls, const Replay& replay);
    /// Lets go of the run and of its level.
    void clear();
    bool isLoaded() const { return m_run != nullptr; }

    /// The latest request wins. arrived() follows.
    void seek(int tick);
    /// Fills in moments() up to `tick`, whenever there is nothing to seek. The next seek() ends that.
    void survey(int tick);
    bool isSeeking() const { return m_wanted.has_value(); }
    /// Gives a seek up to that long to arrive, and returns whether it has.
    bool wait(int milliseconds);

    /// Whether arrivals come with paths().
    void setTracing(bool isTracing) { m_isTracing = isTracing; }

    /// Null until the first arrival after load().
    const World* world() const { return m_world ? &*m_world : nullptr; }
    /// The way that bullets took over the ticks before world(), as one line for each bullet and tick.
    const QList<QLineF>& paths() const { return m_paths; }
    const List<Moment>& moments() const { return m_moments; }
    /// Why the run cannot go past the last of moments(); empty if nothing is known to be wrong.
    const QString& failure() const { return m_failure; }

signals:
    void arrived();
    /// moments() has grown, or failure() is set.
    void explored();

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
    QList<QLineF> m_paths;
    List<Moment> m_moments;
    QString m_failure;

    BackgroundJob m_job;
};

} // namespace gloam
