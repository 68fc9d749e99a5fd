#include "editor/preview/preview.h"

#include "core/base/error.h"
#include "core/level/indexing.h"
#include "core/level/wiring.h"
#include "editor/document/document.h"
#include "editor/preview/stage_length.h"

namespace gloam {
namespace {

/// `level` at tick 0. If its scripts do not even start, the rest of it still shows.
World openingOf(Level level, const WallIndex& walls)
{
    try {
        return {level, walls, {.startTick = RunOptions::never}};
    } catch (const Error&) { // the seeker meets the same error, and reports it
        level.emitters.clear();
        level.waves.clear();
        level.patterns = {};
        level.enemies = {};
        return {level, walls, {.startTick = RunOptions::never}};
    }
}

/// Where a run is first shown: at its start, or else once the walls that were drawn during it all stand.
int openingTickOf(const Replay& replay)
{
    return replay.walls.isEmpty() ? replay.options.startTick : replay.walls.last().tick + 1;
}

} // namespace

Preview::Preview(Document& document) : m_document(document)
{
    connect(&document, &Document::aboutToChange, this, &Preview::forget);
    connect(&document, &Document::changed, this, &Preview::follow);
    connect(&m_playhead, &Playhead::moved, this, &Preview::seekPlayhead);
    connect(&m_playhead, &Playhead::settingsChanged, &m_pause, qOverload<>(&QTimer::start));
    m_seeker.onExplored = [this] { takeMoments(); };
    m_marker.onExplored = [this] {
        m_marks->moments = m_marker.moments();
        emit timelineChanged();
    };
    m_seeker.onArrived = [this] { takeArrival(); };
    m_scout.onExplored = [this] { takeWaves(); };
    fitLength();
    m_pause.start();
    m_scoutPause.start();
}

Preview::State Preview::state() const
{
    if (m_seeker.isLoaded())
        return m_seeker.isSeeking() ? State::Seeking : State::Ready;
    return m_document.hasDraft() && !m_isQuickToRedo ? State::Deferred : State::Outdated;
}

const World& Preview::prepareFrame(int patience)
{
    if (state() == State::Outdated) {
        load();
        const QSignalBlocker callerIsDrawing(this);
        m_isQuickToRedo = m_seeker.wait(patience);
    }
    if (const World* arrived = world())
        return *arrived;
    if (!m_stopgap)
        m_stopgap = openingOf(m_document.level(), m_document.wallIndex());
    return *m_stopgap;
}

void Preview::catchUp()
{
    load();
    m_seeker.wait(-1);
}

PreviewSource Preview::source() const
{
    if (m_run)
        return m_run->source;
    Replay replay = Replay::standIn(m_difficulty);
    replay.options.from = focusedPhase();
    replay.options.pressesOn = true;
    replay.options.forcedSignals = m_forcedSignals;
    return {withSilentWaves(m_document.level(), silentWaves()), m_document.wallIndex(), replay};
}

std::optional<PhaseStart> Preview::focusedPhase() const
{
    return m_focus.findIn(m_document.level());
}

void Preview::focusPhase(const std::optional<PhaseStart>& phase)
{
    const std::optional<PhaseStart> before = focusedPhase();
    m_focus = {m_document.level(), phase};
    if (focusedPhase() == before)
        return;
    dismissRun();
    rewind();
    emit focusedPhaseChanged();
}

/// For a level or a focus whose ticks have nothing to do with those before.
void Preview::rewind()
{
    m_waves = {};
    m_scoutedEnd = m_focus.isSet() ? RunOptions::standInPatience : 0;
    fitLength();
    m_playhead.setLoop(std::nullopt);
    m_playhead.setLength(m_levelLength);
    m_playhead.seek(Playhead::restingTick);
    emit timelineChanged();
}

void Preview::setMix(const WaveMix& mix)
{
    if (m_mix == mix)
        return;
    m_mix = mix;
    dismissRun();
}

List<Id> Preview::silentWaves() const
{
    List<Id> silent = m_mix.silentIn(m_document.level());
    silent.removeAll(m_focus.wave());
    return silent;
}

void Preview::setDifficulty(Difficulty difficulty)
{
    if (m_difficulty == difficulty)
        return;
    m_difficulty = difficulty;
    dismissRun();
    emit difficultyChanged();
}

void Preview::setForcedSignals(const Dictionary<double>& forced)
{
    if (m_forcedSignals == forced)
        return;
    m_forcedSignals = forced;
    dismissRun();
}

void Preview::releaseLostSignals()
{
    if (m_forcedSignals.isEmpty())
        return;
    const Strings known = signalsIn(m_document.level());
    for (const std::string& name : m_forcedSignals.keys()) {
        if (!known.contains(name))
            m_forcedSignals.remove(name);
    }
}

void Preview::showRun(const Level& level, const Replay& replay, RunKind kind, List<float> clearance)
{
    setDifficulty(replay.options.difficulty);
    focusPhase(replay.options.from);
    m_forcedSignals = {};
    if (kind != RunKind::Playtest)
        m_mix = {};
    forget();
    WallIndex walls = m_document.wallIndex();
    updateIndex(walls, m_document.level(), level);
    m_run = {{level, walls, replay}, m_playhead.tick()};
    m_marks = {.kind = kind, .firstTick = replay.options.startTick, .clearance = std::move(clearance)};
    m_playhead.setPlaying(false);
    m_playhead.setLength(std::max(replay.ticks.value_or(0), m_playhead.length()));
    m_marker.load(level, walls, replay);
    m_marker.survey(m_playhead.length());
    m_playhead.seek(openingTickOf(replay));
    survey();
    emit timelineChanged();
    emit changed();
}

void Preview::dismissRun()
{
    forget();
    forgetMarks();
    m_pause.start();
    emit timelineChanged();
    emit changed();
}

void Preview::forget()
{
    m_seeker.clear();
    m_scout.clear();
    m_scoutPause.start();
    m_stopgap.reset();
    m_playhead.setHeld(false);
    // Unless the designer has scrubbed the run, the playhead goes back to where the patterns showed.
    const std::optional<ShownRun> run = std::exchange(m_run, std::nullopt);
    if (run && m_playhead.tick() == openingTickOf(run->source.replay))
        m_playhead.seek(run->tickBefore);
    if (run && m_focus.isSet())
        m_playhead.setLength(m_levelLength); // so that it goes round the phase again
}

void Preview::forgetMarks()
{
    m_marker.clear();
    m_marks.reset();
    m_moments.clear();
}

void Preview::load()
{
    if (m_seeker.isLoaded())
        return;
    const auto [level, walls, replay] = source();
    m_sinceLoad.start();
    m_seeker.load(level, walls, replay);
    m_seeker.seek(m_playhead.tick());
}

void Preview::survey()
{
    load();
    m_seeker.survey(m_playhead.length());
}

void Preview::follow(const Change& change)
{
    forget(); // in case a frame was prepared in the middle of the change
    const bool hadFocus = m_focus.isSet();
    m_focus = {m_document.level(), change.isReset ? std::nullopt : focusedPhase()};
    if (!m_document.hasDraft()) {
        fitLength();
        releaseLostSignals();
        m_mix.forgetLostWaves(m_document.level());
    }
    if (change.isReset) {
        m_forcedSignals = {};
        forgetMarks();
        m_isQuickToRedo = true;
        m_playhead.setPlaying(false);
        m_mix = {};
    }
    const bool hasLostFocus = hadFocus && !m_focus.isSet();
    if (change.isReset || hasLostFocus)
        rewind();
    if (hasLostFocus)
        emit focusedPhaseChanged();
    m_pause.start();
    emit timelineChanged();
    emit changed();
}

void Preview::seekPlayhead()
{
    m_pause.start();
    if (!m_seeker.isLoaded()) {
        emit changed();
        return;
    }
    m_seeker.seek(m_playhead.tick());
    m_playhead.setHeld(true);
}

void Preview::takeArrival()
{
    if (!m_sinceLoad.hasExpired(framePatience))
        m_isQuickToRedo = true; // so that one late frame does not defer every drag after it
    m_playhead.setHeld(state() == State::Seeking);
    if (m_playhead.tick() >= m_moments.size())
        emit timelineChanged(); // there are no more moments to wait for
    emit changed();
}

void Preview::takeMoments()
{
    m_moments = m_seeker.moments();
    emit timelineChanged();
}

void Preview::scout()
{
    const auto [level, walls, replay] = source();
    if (level.waves.isEmpty() && m_scoutedEnd == 0)
        return;
    m_scout.load(level, walls, replay);
    m_scout.survey(m_playhead.length());
}

/// The scout goes on until the stage has stood still for longer than a stand-in waits for any enemy.
void Preview::takeWaves()
{
    constexpr int lookAhead = 2 * RunOptions::standInPatience;
    const Level& level = m_document.level();
    const std::optional<PhaseStart> phase = focusedPhase();
    const int end = phase ? phaseEndIn(m_scout.waves(), level, *phase) : stageEndIn(m_scout.waves(), level);
    const int least = std::max(m_playhead.length(), phase ? 0 : scheduledLengthOf(level, m_document.wallIndex()));
    m_scout.survey(std::max(least, std::min(end + lookAhead, longestStage)));
    if (m_scout.isSurveying())
        return;
    m_waves = m_scout.waves();
    if (!m_run && m_scout.failure().empty() && !m_document.hasDraft()) {
        m_scoutedEnd = end;
        fitLength();
    }
    emit timelineChanged();
}

// A length that the designer typed stays until the level asks for another.
void Preview::fitLength()
{
    const int length =
        m_focus.isSet() ? m_scoutedEnd : lengthOf(m_document.level(), m_document.wallIndex(), m_scoutedEnd);
    if (m_levelLength != length) {
        m_levelLength = length;
        m_playhead.setLength(length);
    }
}

} // namespace gloam
