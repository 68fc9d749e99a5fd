// The one World that the editor shows: the document's level at the playhead, or a run that was played on it.
#pragma once

#include "core/authoring/qt/conversions.h"
#include "core/sim/replays/seeker.h"
#include "editor/preview/phase_bookmark.h"
#include "editor/preview/playhead.h"
#include "editor/preview/wave_mix.h"
#include "editor/ui/countdown.h"

namespace gloam {

class Document;
struct Change;

enum class RunKind { Playtest, Solver, Simulated };

/// A run as the timeline and the canvas mark it.
struct RunMarks {
    RunKind kind = RunKind::Playtest;
    int firstTick = 0;
    List<Moment> moments;  // from tick 0; it fills in from the background
    List<float> clearance; // pixels between the player and the nearest bullet on each tick, if known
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
    /// An edit leads to Outdated or Deferred. From there a frame, or a pause in the edits, leads through Seeking to
    /// Ready. Moving the playhead leads from Ready back to Seeking.
    enum class State {
        Outdated, // the level has changed, and nothing is being played
        Deferred, // the same, in a drag on a level too slow to play again for each move, so only a pause ends it
        Seeking,  // the seeker is on its way to the playhead
        Ready     // it is there, or as near as the run's end or failure() lets it come
    };

    /// How long a frame can wait for the level to be played up to the playhead again, in milliseconds.
    static constexpr int framePatience = 12;

    explicit Preview(Document& document);

    State state() const;
    /// The level as it is now, at the tick where the seeker last arrived; null if it has not since the last edit.
    /// Good until the event loop runs or the document changes.
    const World* world() const { return m_seeker.world(); }
    /// Plays an Outdated level again, and waits up to `patience` for that. Returns what to draw: world(), or while
    /// there is none the level at tick 0. If that is short of the playhead, changed() follows.
    const World& prepareFrame(int patience = framePatience);
    /// Blocks until it is Ready.
    void catchUp();
    /// The run that is shown, or else the document's level with a stand-in for the player.
    PreviewSource source() const;

    Playhead& playhead() { return m_playhead; }
    int tick() const { return m_playhead.tick(); }

    Difficulty difficulty() const { return m_difficulty; }
    void setDifficulty(Difficulty difficulty);

    /// These signals keep their values in the preview, whatever sets them. Playtests and files know nothing of it.
    const Dictionary<double>& forcedSignals() const { return m_forcedSignals; }
    /// It takes any run off the timeline, and showing one releases them all.
    void setForcedSignals(const Dictionary<double>& forced);

    /// The phase that is previewed alone, or nothing for the whole stage. Tick 0 is then where it begins, and the
    /// timeline ends with it. It outlasts edits, for as long as the level has that phase.
    std::optional<PhaseStart> focusedPhase() const;
    /// A phase that the level does not have is the whole stage. A change takes any run off the timeline.
    void focusPhase(const std::optional<PhaseStart>& phase);

    const WaveMix& mix() const { return m_mix; }
    /// It takes any run off the timeline, and showing a run that is no playtest clears it.
    void setMix(const WaveMix& mix);
    /// By mix(). The wave of the focused phase always plays.
    List<Id> silentWaves() const;

    /// Shows `replay`, which was recorded on `level`. The next edit ends that, but leaves the marks.
    void showRun(const Level& level, const Replay& replay, RunKind kind = RunKind::Playtest,
                 List<float> clearance = {});
    void dismissRun();
    bool isShowingRun() const { return m_run.has_value(); }
    const std::optional<RunMarks>& marks() const { return m_marks; }

    /// One for each tick from 0, as far as is known.
    const List<Moment>& moments() const { return m_moments; }
    /// When the waves come and go in source(). After an edit it is the old one, until the new one is whole.
    const WaveLog& waves() const { return m_waves; }
    /// Why the level cannot be played past the last of moments(), such as a runaway script; or empty.
    QString failure() const { return toQt(m_seeker.failure()); }

Q_SIGNALS:
    /// world() has changed.
    void changed();
    /// moments(), waves(), marks(), mix(), forcedSignals() or failure() has.
    void timelineChanged();
    void difficultyChanged();
    void focusedPhaseChanged();

private:
    struct ShownRun {
        PreviewSource source;
        int tickBefore = 0; // where the playhead was
    };

    void rewind();
    void forget();
    void forgetMarks();
    void load();
    void survey();
    void follow(const Change& change);
    void seekPlayhead();
    void takeArrival();
    void takeMoments();
    void scout();
    void takeWaves();
    void fitLength();
    void releaseLostSignals();

    Document& m_document;
    Playhead m_playhead;
    Seeker m_seeker;
    Seeker m_marker{0}; // plays a run through once for its marks, whatever the playhead and the edits do
    Seeker m_scout{0};  // likewise plays source() through, for waves() and the length
    Countdown m_scoutPause{150, [this] { scout(); }}; // runs out once edits have stopped
    Countdown m_pause{150, [this] { survey(); }};     // runs out once edits and scrubbing have stopped
    std::optional<World> m_stopgap;                   // at tick 0, until the seeker arrives
    bool m_isQuickToRedo = true;                      // whether it last reached the playhead within a frame
    QElapsedTimer m_sinceLoad;
    int m_levelLength = 0;
    int m_scoutedEnd = 0; // of the stage, or of the focused phase
    PhaseBookmark m_focus;
    WaveMix m_mix;
    WaveLog m_waves;
    Difficulty m_difficulty = Difficulty::Normal;
    Dictionary<double> m_forcedSignals;
    std::optional<ShownRun> m_run;
    std::optional<RunMarks> m_marks;
    List<Moment> m_moments;
};

} // namespace gloam
