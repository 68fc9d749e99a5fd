#include "editor/panels/timeline/timeline_view.h"

#include "core/level/wiring.h"
#include "editor/document/document.h"
#include "editor/panels/timeline/timeline_painter.h"
#include "editor/preview/phase_label.h"
#include "editor/ui/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace gloam {
namespace {

constexpr int timelineGutter = 176;
constexpr int rulerHeight = 22;
constexpr int plotHeight = 46;
constexpr int dangerHeight = 26;
constexpr int barRowHeight = 22;
constexpr double clickSlack = 3; // pixels

} // namespace

TimelineView::TimelineView(Document& document, Preview& preview) : m_document(document), m_preview(preview)
{
    setAccessibleName(tr("Timeline"));
    setStatusTip(
        tr("Drag to scrub, and with Shift to mark a loop. Drag a bar to retime it, or click a phase to preview it."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(rulerHeight + plotHeight + barRowHeight);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Base);
    addKeys();
    addWaveKeys();
    addLaneKeys();

    connect(&document, &Document::changed, this, [this] {
        if (!m_document.hasDraft())
            m_laneRefresh.request();
    });
    // Committing a draft changes nothing but the history.
    connect(&document.undoStack(), &QUndoStack::indexChanged, &m_laneRefresh, &LazyRefresh::request);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_currentLane.clear();
        m_keys.update();
        viewport()->update();
    });
    connect(&document, &Document::draftDropped, this, [this] { m_drag = Drag::Nothing; });
    connect(&preview, &Preview::timelineChanged, this, &TimelineView::listBars); // each edit leads to it
    connect(&preview, &Preview::focusedPhaseChanged, this, [this] {
        m_isZoomed = false;
        fitScale();
    });
    connect(&preview.playhead(), &Playhead::settingsChanged, this, &TimelineView::fitScale);
    connect(&preview.playhead(), &Playhead::moved, this, &TimelineView::followPlayhead);
    listBars();
    listLanes();
}

void TimelineView::listLanes()
{
    m_lanes = signalsIn(m_document.level());
    std::ranges::sort(m_lanes);
    if (!m_lanes.contains(m_currentLane))
        m_currentLane.clear();
    m_keys.update();
    fitScale();
}

void TimelineView::listBars()
{
    m_bars = timelineBars(m_document.level(), m_preview);
    m_keys.update();
    fitScale();
}

bool TimelineView::isOnSwitch(QPointF position) const
{
    const double beforeTrack = m_scale.left - position.x();
    const int row = rowAt(position.y());
    const bool hasSwitch = !m_lanes.value(row).empty() || barIn(row).isWave;
    return hasSwitch && beforeTrack > 4 && beforeTrack < TimelinePainter::switchWidth;
}

void TimelineView::pressSwitch(QPointF position)
{
    if (!m_currentLane.empty())
        forceInTurn();
    else
        toggleInMix(rowAt(position.y()), isOnMute(position) ? &WaveMix::muted : &WaveMix::soloed);
}

bool TimelineView::isOnMute(QPointF position) const
{
    return m_scale.left - position.x() > TimelinePainter::switchWidth / 2 + 3;
}

QPoint TimelineView::rulerPoint(int tick) const
{
    return {int(std::lround(m_scale.xOf(tick))), rulerHeight / 2};
}

QPoint TimelineView::barPoint(int row, int tick) const
{
    return {rulerPoint(tick).x(), int(rowBand(row).center().y())};
}

QPoint TimelineView::dangerPoint(int tick) const
{
    return {rulerPoint(tick).x(), int(dangerBand().center().y())};
}

void TimelineView::setDanger(const DangerCurve& curve)
{
    if (m_danger == curve)
        return;
    m_danger = curve;
    m_keys.update();
    fitScale();
}

QSize TimelineView::sizeHint() const
{
    return {600, rulerHeight + plotHeight + 3 * barRowHeight};
}

void TimelineView::fitScale()
{
    const int length = m_preview.playhead().length();
    m_scale.left = timelineGutter;
    m_scale.width = std::max(viewport()->width() - timelineGutter - 8, 1);
    if (!m_isZoomed)
        m_scale.ticks = length;
    m_scale.confine(length);

    const QSignalBlocker scaleIsRightAlready(horizontalScrollBar());
    horizontalScrollBar()->setRange(0, length - int(m_scale.ticks));
    horizontalScrollBar()->setPageStep(int(m_scale.ticks));
    horizontalScrollBar()->setSingleStep(int(m_scale.ticks) / 30);
    horizontalScrollBar()->setValue(int(m_scale.firstTick));
    setHorizontalScrollBarPolicy(m_scale.ticks < length ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    verticalScrollBar()->setRange(0, rowCount() * barRowHeight - (viewport()->height() - barsTop()));
    verticalScrollBar()->setPageStep(viewport()->height() - barsTop());
    verticalScrollBar()->setSingleStep(barRowHeight);
    viewport()->update();
}

void TimelineView::followPlayhead()
{
    const int tick = m_preview.tick();
    if (m_drag == Drag::Nothing && (tick < m_scale.firstTick || tick > m_scale.firstTick + m_scale.ticks))
        m_scale.firstTick = tick - m_scale.ticks / 10;
    fitScale();
}

void TimelineView::zoom(double factor, double tick)
{
    m_scale.zoom(factor, tick);
    m_isZoomed = m_scale.ticks < m_preview.playhead().length();
    fitScale();
}

QRectF TimelineView::dangerBand() const
{
    const int ownHeight = m_danger.isShown ? dangerHeight : 0;
    const bool hasRoom = rulerHeight + plotHeight + ownHeight + rowCount() * barRowHeight <= height();
    const int top = rulerHeight + (hasRoom && !m_document.level().patterns.isEmpty() ? plotHeight : barRowHeight);
    return QRect(0, top, viewport()->width(), ownHeight);
}

bool TimelineView::isOnDanger(QPointF position) const
{
    return position.x() >= m_scale.left && dangerBand().contains(position);
}

QRectF TimelineView::rowBand(int row) const
{
    return QRect(0, barsTop() + row * barRowHeight - verticalScrollBar()->value(), viewport()->width(), barRowHeight);
}

int TimelineView::rowAt(double y) const
{
    return y < barsTop() ? -1 : int(y - rowBand(0).top()) / barRowHeight;
}

std::optional<TimelineView::Grip> TimelineView::gripAt(QPointF position) const
{
    const TimelineBar bar = barIn(rowAt(position.y()));
    if (position.x() < m_scale.left - 4 || !canRetime(bar))
        return {};
    constexpr double reach = 7;
    const int length = m_preview.playhead().length();
    const double pastStart = position.x() - m_scale.xOf(bar.start);
    const double beforeEnd = m_scale.xOf(std::min(bar.end.value_or(length), length)) - position.x();
    if (bar.hasEndGrip() && std::abs(beforeEnd) <= reach && beforeEnd <= pastStart)
        return Grip{bar, BarPart::End};
    if (std::abs(pastStart) <= reach)
        return Grip{bar, BarPart::Start};
    const int tick = m_scale.tickAt(position.x());
    if (bar.ticks && bar.ticks->first <= tick && tick <= bar.ticks->last)
        return Grip{bar, BarPart::Body};
    return {};
}

std::optional<PhaseStart> TimelineView::phaseAt(QPointF position) const
{
    const TimelineBar bar = barIn(rowAt(position.y()));
    const PhaseSegment* segment = bar.segmentAt(m_scale.tickAt(position.x()));
    if (!segment || position.x() < m_scale.left || segment->phase == m_preview.focusedPhase())
        return {};
    return segment->phase;
}

/// A phase has a clock of its own, which is not the one that bars are timed by.
bool TimelineView::canRetime(const TimelineBar& bar) const
{
    return m_document.isEditable(bar.id) && !m_preview.focusedPhase();
}

int TimelineView::selectedRow() const
{
    if (!m_currentLane.empty())
        return int(m_lanes.indexOf(m_currentLane));
    const auto found =
        std::ranges::find_if(m_bars, [&](const TimelineBar& bar) { return m_document.isSelected(bar.id); });
    return found == m_bars.end() ? -1 : int(m_lanes.size() + (found - m_bars.begin()));
}

void TimelineView::selectRow(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    if (row >= m_lanes.size())
        m_document.select({barIn(row).id});
    m_currentLane = m_lanes.value(row);
    m_keys.update();
    viewport()->update();
    const int top = row * barRowHeight;
    const int lowest = top + barRowHeight - verticalScrollBar()->pageStep();
    verticalScrollBar()->setValue(std::min(std::max(verticalScrollBar()->value(), lowest), top));
}

QString TimelineView::toolTipAt(QPointF position) const
{
    if (isOnDanger(position))
        return tr("The hits and near misses of simulated players. Click to play a run that is hit about then.");
    if (const std::optional<PhaseStart> phase = phaseAt(position))
        return tr("Click to preview “%1” alone").arg(phaseLabel(m_document.level(), *phase));
    if (!isOnSwitch(position) || !barIn(rowAt(position.y())).isWave)
        return {};
    return isOnMute(position) ? tr("Mute: leave this wave out of the preview and playtests")
                              : tr("Solo: leave the other waves out of the preview and playtests");
}

bool TimelineView::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), toolTipAt(help->pos()), viewport());
    return true;
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    TimelinePainter painter(viewport(), m_scale);
    const QRectF all = viewport()->rect();
    for (int row = rowAt(barsTop()); row <= rowAt(all.bottom()) && row < rowCount(); ++row) {
        if (row < m_lanes.size())
            painter.drawLane(rowBand(row), m_lanes[row], m_preview, m_lanes[row] == m_currentLane);
        else
            painter.drawBar(rowBand(row), barIn(row), m_preview, m_document.isSelected(barIn(row).id));
    }
    if (rowCount() == 0)
        painter.drawNote(all.adjusted(0, barsTop(), 0, 0), tr("Signals, emitters and waves show here."));
    painter.drawRuler({0, 0, all.width(), rulerHeight}, m_preview.playhead());
    painter.drawPlot({0, rulerHeight, all.width(), dangerBand().top() - rulerHeight}, m_preview, m_preview.tick());
    if (m_danger.isShown)
        painter.drawDanger(dangerBand(), m_danger);
    painter.drawPlayhead(all, m_preview.tick());
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScale();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton) {
        if (const int row = rowAt(event->position().y()); row < m_lanes.size() || barIn(row).isWave)
            selectRow(row); // for the context menu
        return;
    }
    m_pressPosition = event->position();
    m_pressTick = m_scale.tickAt(event->position().x());
    if (isOnDanger(event->position())) {
        emit dangerChosen(m_pressTick);
        return;
    }
    const std::optional<Grip> grip = gripAt(event->position());
    const bool isOnBar = grip || phaseAt(event->position());
    if (isOnBar || event->position().x() < m_scale.left - 4) {
        if (!phaseAt(event->position())) // the handles of its wave would cover the boss
            selectRow(rowAt(event->position().y()));
        if (isOnSwitch(event->position()))
            pressSwitch(event->position());
        m_grip = grip.value_or(Grip{});
        m_drag = isOnBar ? Drag::Click : Drag::Nothing;
    } else {
        m_drag = event->modifiers() & Qt::ShiftModifier ? Drag::Loop : Drag::Playhead;
        mouseMoveEvent(event);
    }
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event)
{
    mousePressEvent(event);
    const bool isOnName = event->position().x() < m_scale.left - TimelinePainter::switchWidth;
    if (isOnName && !m_lanes.value(rowAt(event->position().y())).empty())
        renameLane();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    Playhead& playhead = m_preview.playhead();
    const int tick = m_scale.tickAt(event->position().x());
    switch (m_drag) {
    case Drag::Nothing: {
        const std::optional<Grip> grip = gripAt(event->position());
        const bool isOnEnd = grip && grip->part != BarPart::Body;
        const bool isOnButton =
            isOnSwitch(event->position()) || isOnDanger(event->position()) || phaseAt(event->position());
        viewport()->setCursor(isOnEnd      ? Qt::SizeHorCursor
                              : isOnButton ? Qt::PointingHandCursor
                              : grip       ? Qt::OpenHandCursor
                                           : Qt::ArrowCursor);
        break;
    }
    case Drag::Playhead:
        playhead.setPlaying(false);
        playhead.seek(tick);
        break;
    case Drag::Loop:
        playhead.setLoop(TickRange{m_pressTick, tick});
        break;
    case Drag::Click:
        if (m_grip.bar.id == noId || std::abs(event->position().x() - m_pressPosition.x()) < clickSlack)
            break;
        selectRow(rowAt(m_pressPosition.y()));
        m_drag = Drag::Bar;
        [[fallthrough]];
    case Drag::Bar:
        const TimelineBar bar = moved(m_grip.bar, m_grip.part, tick - m_pressTick, playhead.length());
        m_document.draft({bar.id}, [&](Level& level) { retime(level, bar); });
        break;
    }
}

void TimelineView::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    const Drag ended = std::exchange(m_drag, Drag::Nothing);
    if (ended == Drag::Bar && m_document.hasDraft())
        m_document.commitDraft(tr("Retime"));
    else if (const std::optional<PhaseStart> phase = phaseAt(m_pressPosition); phase && ended == Drag::Click)
        m_preview.focusPhase(phase);
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_drag == Drag::Bar) {
        m_drag = Drag::Nothing;
        m_document.dropDraft();
    } else if (event->key() == Qt::Key_Escape && m_preview.focusedPhase()) {
        m_preview.focusPhase({});
    } else {
        event->ignore();
    }
}

void TimelineView::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoom(std::pow(1.002, event->angleDelta().y()), m_scale.exactTickAt(event->position().x()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void TimelineView::scrollContentsBy(int dx, int /*dy*/)
{
    if (dx != 0)
        m_scale.firstTick = horizontalScrollBar()->value();
    viewport()->update();
}

} // namespace gloam
