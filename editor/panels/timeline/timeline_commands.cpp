// The commands of the TimelineView, which its keys, its context menu and its switches run.
#include "core/authoring/edit/wires.h"
#include "core/base/error.h"
#include "core/level/wiring.h"
#include "editor/document/document.h"
#include "editor/panels/timeline/timeline_view.h"
#include "editor/preview/preview.h"
#include "editor/ui/attempt.h"

#include <QInputDialog>

namespace gloam {

void TimelineView::addKeys()
{
    const auto add = [this](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        m_keys.add({.text = text, .shortcuts = {key}}, run);
    };
    const auto step = [this](int ticks) {
        return [this, ticks] { m_preview.playhead().seek(m_preview.tick() + ticks); };
    };
    add(tr("Back a tick"), Qt::Key_Left, step(-1));
    add(tr("Forward a tick"), Qt::Key_Right, step(1));
    add(tr("Back a second"), Qt::SHIFT | Qt::Key_Left, step(-ticksPerSecond));
    add(tr("Forward a second"), Qt::SHIFT | Qt::Key_Right, step(ticksPerSecond));
    add(tr("Select the row above"), Qt::Key_Up, [this] { selectRow(selectedRow() - 1); });
    add(tr("Select the row below"), Qt::Key_Down, [this] { selectRow(selectedRow() + 1); });
    add(tr("Start the bar at the playhead"), Qt::Key_S, [this] { moveToPlayhead(BarPart::Start); });
    add(tr("End the bar at the playhead"), Qt::Key_E, [this] { moveToPlayhead(BarPart::End); });
    add(tr("Loop from the playhead"), Qt::Key_I, [this] {
        Playhead& playhead = m_preview.playhead();
        playhead.setLoop(TickRange{playhead.tick(), playhead.loop() ? playhead.loop()->last : playhead.length()});
    });
    add(tr("Loop to the playhead"), Qt::Key_O, [this] {
        Playhead& playhead = m_preview.playhead();
        playhead.setLoop(TickRange{playhead.loop().value_or(TickRange{}).first, playhead.tick()});
    });
    add(tr("Zoom in"), Qt::Key_PageUp, [this] { zoom(2, m_preview.tick()); });
    add(tr("Zoom out"), Qt::Key_PageDown, [this] { zoom(0.5, m_preview.tick()); });
    m_keys.add(
        {.text = tr("Play a simulated hit near the playhead"), .shortcuts = {Qt::Key_H}},
        [this] { emit dangerChosen(m_preview.tick()); }, [this] { return m_danger.isShown; });
}

void TimelineView::addWaveKeys()
{
    const auto add = [this](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        m_keys.add({.text = text, .shortcuts = {key}}, run, [this] { return barIn(selectedRow()).isWave; });
    };
    m_keys.addSeparator();
    add(tr("Mute or unmute the wave"), Qt::Key_M, [this] { toggleInMix(selectedRow(), &WaveMix::muted); });
    add(tr("Solo the wave, or end its solo"), Qt::SHIFT | Qt::Key_M,
        [this] { toggleInMix(selectedRow(), &WaveMix::soloed); });
    add(tr("Preview its phase at the playhead"), Qt::Key_Return, [this] { focusSelectedWave(); });
}

void TimelineView::addLaneKeys()
{
    const auto add = [this](const QString& text, const QKeySequence& key, const std::function<void()>& run) {
        m_keys.add({.text = text, .shortcuts = {key}}, run, [this] { return !m_currentLane.empty(); });
    };
    m_keys.addSeparator();
    add(tr("Force the signal on"), Qt::Key_1, [this] { force(1); });
    add(tr("Force the signal off"), Qt::Key_0, [this] { force(0); });
    add(tr("Release the signal"), Qt::Key_Backspace, [this] { force({}); });
    add(tr("Rename the signal…"), Qt::Key_F2, [this] { renameLane(); });
}

void TimelineView::moveToPlayhead(BarPart part)
{
    const TimelineBar bar = barIn(selectedRow());
    if (!canRetime(bar))
        return;
    const int length = m_preview.playhead().length();
    const int from = part == BarPart::Start ? bar.start : std::min(bar.end.value_or(length), length);
    m_document.editPart(tr("Retime"), {bar.id},
                        [&](Level& level) { retime(level, moved(bar, part, m_preview.tick() - from, length)); });
}

void TimelineView::toggleInMix(int row, List<Id> WaveMix::* list)
{
    const Id wave = barIn(row).id;
    WaveMix mix = m_preview.mix();
    List<Id>& waves = mix.*list;
    if (waves.contains(wave))
        waves.removeAll(wave);
    else
        waves.append(wave);
    m_preview.setMix(mix);
}

/// Where the playhead is on none of its phases, it is the first.
void TimelineView::focusSelectedWave()
{
    const TimelineBar bar = barIn(selectedRow());
    if (const PhaseSegment* segment = bar.segmentAt(m_preview.tick()))
        return m_preview.focusPhase(segment->phase);
    for (const PhaseStart& phase : phaseStartsIn(m_document.level())) {
        if (m_document.level().waves[phase.wave].id == bar.id)
            return m_preview.focusPhase(phase);
    }
}

void TimelineView::force(std::optional<double> value)
{
    Dictionary<double> forced = m_preview.forcedSignals();
    if (value)
        forced[m_currentLane] = *value;
    else
        forced.remove(m_currentLane);
    m_preview.setForcedSignals(forced);
}

void TimelineView::forceInTurn()
{
    const double* forced = m_preview.forcedSignals().find(m_currentLane);
    force(!forced ? std::optional(1.0) : *forced != 0 ? std::optional(0.0) : std::nullopt);
}

void TimelineView::renameLane()
{
    const std::string from = m_currentLane;
    const QString typed = QInputDialog::getText(
        this, tr("Rename signal"), tr("New name for the signal “%1”").arg(toQt(from)), QLineEdit::Normal, toQt(from));
    const std::string to = signalNameFrom(typed);
    if (to.empty() || to == from)
        return;
    const auto rename = [&] {
        if (m_lanes.contains(to))
            throw Error(fromQt(tr("There is a signal “%1” already.").arg(toQt(to))));
        m_document.edit(tr("Rename signal"), [&](Level& level) { renameSignal(level, from, to); });
        m_currentLane = to;
        listLanes();
    };
    attempt(rename, showInDialog(*this, tr("The signal could not be renamed.")));
}

} // namespace gloam
