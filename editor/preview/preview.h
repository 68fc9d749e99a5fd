// The one World that the editor shows: the document's level at the playhead, or a run that was played on it.
#pragma once

#include "editor/preview/playhead.h"
#include "editor/preview/seeker.h"
#include "editor/ui/countdown.h"

namespace gloam {

class Document;
struct Change;

enum class RunKind { Playtest, Solver };

/// A run as the timeline and the canvas mark it.
struct RunMarks {
    RunKind kind = RunKind::Playtest;
    int firstTick = 0;
    QList<Moment> moments;  // from tick 0; it fills in from the background
    QList<float> clearance; // pixels between the player and the nearest bullet on each tick, if known
};

/// All that it takes to play what the preview shows, on any thread.
struct PreviewSource {
    Level level;
    WallIndex walls;
    Replay replay;
};

class Preview : public QObject {
    Q_OBJECT

public:
    explicit Preview(Document& document, QObject* parent = nullptr);

    /// The level as it is now, at the playhead. Where that takes too long to work out, it is at an earlier tick, and
    /// changed() follows. Good until the event loop runs or the document changes.
    const World& world();
    /// Whether world() has yet to reach the playhead.
    bool isBehind() const { return !m_seeker.isLoaded() || m_seeker.isSeeking(); }
    /// Blocks until world() is at the playhead.
    void catchUp();
    /// The run that is shown, or else the document's level with a stand-in for the player.
    PreviewSource source() const;

    Playhead& playhead() { return m_playhead; }
    int tick() const { return m_playhead.tick(); }

    Difficulty difficulty() const { return m_difficulty; }
    void setDifficulty(Difficulty difficulty);

    /// Shows `replay`, which was recorded on `level`. The next edit ends that, but leaves the marks.
    void showRun(const Level& level, const Replay& replay, RunKind kind = RunKind::Playtest,
                 QList<float> clearance = {});
    void dismissRun();
    bool isShowingRun() const { return m_run.has_value(); }
    const std::optional<RunMarks>& marks() const { return m_marks; }

    /// One for each tick from 0, as far as is known.
    const QList<Moment>& moments() const { return m_moments; }
    /// Why the level cannot be played past the last of moments(), such as a runaway script; or empty.
    const QString& failure() const { return m_seeker.failure(); }

signals:
    /// world() has changed.
    void changed();
    /// moments(), marks() or failure() has.
    void timelineChanged();
    void difficultyChanged();

private:
    void forget();
    void load();
    void survey();
    void follow(const Change& change);
    void seekPlayhead();
    void takeMoments();
    void fitLength();

    Document& m_document;
    Playhead m_playhead;
    Seeker m_seeker;
    Seeker m_marker{0}; // plays a run through once for its marks, whatever the playhead and the edits do
    Countdown m_pause{150, [this] { survey(); }}; // runs out once edits and scrubbing have stopped
    std::optional<World> m_stopgap;               // at tick 0, until the seeker arrives
    bool m_isQuickToRedo = true;
    int m_levelLength = 0;
    Difficulty m_difficulty = Difficulty::Normal;
    std::optional<PreviewSource> m_run;
    int m_tickBeforeRun = 0;
    std::optional<RunMarks> m_marks;
    QList<Moment> m_moments;
};

} // namespace gloam
