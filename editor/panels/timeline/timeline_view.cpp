#include "editor/panels/timeline/timeline_view.h"

#include "editor/document/document.h"
#include "editor/panels/timeline/timeline_painter.h"
#include "editor/ui/theme.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QScrollBar>

namespace gloam {
namespace {

constexpr int timelineGutter = 140;
constexpr int rulerHeight = 22;
constexpr int plotHeight = 46;
constexpr int barsTop = rulerHeight + plotHeight;
constexpr int barRowHeight = 22;

} // namespace

TimelineView::TimelineView(Document& document, Preview& preview)
    : m_document(document), m_preview(preview), m_bars(timelineBars(document.level()))
{
    setAccessibleName(tr("Timeline"));
    setStatusTip(tr(
        "Drag to scrub, and with Shift to mark a loop. Drag a bar or its ends to retime it. Ctrl and the wheel zoom."));
    setFocusPolicy(Qt::StrongFocus);
    setMinimumHeight(barsTop + barRowHeight);
    viewport()->setMouseTracking(true);
    viewport()->setBackgroundRole(QPalette::Base);
    addKeys();

    const auto repaint = [this] { viewport()->update(); };
    connect(&document, &Document::changed, this, [this] {
        m_bars = timelineBars(m_document.level());
        fitScale();
    });
    connect(&document, &Document::selectionChanged, this, repaint);
    connect(&document, &Document::draftDropped, this, [this] { m_drag = Drag::Nothing; });
    connect(&preview, &Preview::timelineChanged, this, &TimelineView::fitScale);
    connect(&preview.playhead(), &Playhead::settingsChanged, this, &TimelineView::fitScale);
    connect(&preview.playhead(), &Playhead::moved, this, &TimelineView::followPlayhead);
    fitScale();
}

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
    add(tr("Select the bar above"), Qt::Key_Up, [this] { selectRow(selectedRow() - 1); });
    add(tr("Select the bar below"), Qt::Key_Down, [this] { selectRow(selectedRow() + 1); });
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
}

QPoint TimelineView::rulerPoint(int tick) const
{
    return {int(std::lround(m_scale.xOf(tick))), rulerHeight / 2};
}

QPoint TimelineView::barPoint(int row, int tick) const
{
    return {rulerPoint(tick).x(), int(rowBand(row).center().y())};
}

QSize TimelineView::sizeHint() const
{
    return {600, barsTop + 3 * barRowHeight};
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
    verticalScrollBar()->setRange(0, int(m_bars.size()) * barRowHeight - (viewport()->height() - barsTop));
    verticalScrollBar()->setPageStep(viewport()->height() - barsTop);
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

QRectF TimelineView::rowBand(int row) const
{
    return QRect(0, barsTop + row * barRowHeight - verticalScrollBar()->value(), viewport()->width(), barRowHeight);
}

int TimelineView::rowAt(double y) const
{
    return y < barsTop ? -1 : int(y - rowBand(0).top()) / barRowHeight;
}

std::optional<TimelineView::Grip> TimelineView::gripAt(QPointF position) const
{
    const int row = rowAt(position.y());
    if (row < 0 || row >= m_bars.size() || position.x() < m_scale.left - 4 || !m_document.isEditable(m_bars[row].id))
        return {};
    constexpr double reach = 7;
    const TimelineBar& bar = m_bars[row];
    const int length = m_preview.playhead().length();
    const double pastStart = position.x() - m_scale.xOf(bar.start);
    const double beforeEnd = m_scale.xOf(std::min(bar.end.value_or(length), length)) - position.x();
    if (pastStart < -reach || beforeEnd < -reach)
        return {};
    if (std::min(pastStart, beforeEnd) > reach)
        return Grip{bar, BarPart::Body};
    return Grip{bar, pastStart < beforeEnd ? BarPart::Start : BarPart::End};
}

int TimelineView::selectedRow() const
{
    const auto found =
        std::ranges::find_if(m_bars, [&](const TimelineBar& bar) { return m_document.isSelected(bar.id); });
    return found == m_bars.end() ? -1 : int(found - m_bars.begin());
}

void TimelineView::selectRow(int row)
{
    if (row < 0 || row >= m_bars.size())
        return;
    m_document.select({m_bars[row].id});
    const int top = row * barRowHeight;
    const int lowest = top + barRowHeight - verticalScrollBar()->pageStep();
    verticalScrollBar()->setValue(std::min(std::max(verticalScrollBar()->value(), lowest), top));
}

void TimelineView::moveToPlayhead(BarPart part)
{
    const TimelineBar bar = m_bars.value(selectedRow());
    if (!m_document.isEditable(bar.id))
        return;
    const int length = m_preview.playhead().length();
    const int from = part == BarPart::Start ? bar.start : std::min(bar.end.value_or(length), length);
    m_document.editPart(tr("Retime"), {bar.id},
                        [&](Level& level) { retime(level, moved(bar, part, m_preview.tick() - from, length)); });
}

void TimelineView::paintEvent(QPaintEvent* /*event*/)
{
    TimelinePainter painter(viewport(), m_scale);
    const QRectF all = viewport()->rect();
    for (int row = rowAt(barsTop); row <= rowAt(all.bottom()) && row < m_bars.size(); ++row)
        painter.drawBar(rowBand(row), m_bars[row], m_document.isSelected(m_bars[row].id));
    if (m_bars.isEmpty())
        painter.drawNote(all.adjusted(0, barsTop, 0, 0), tr("Emitters and waves show here as bars."));
    painter.drawRuler({0, 0, all.width(), rulerHeight}, m_preview.playhead());
    painter.drawPlot({0, rulerHeight, all.width(), plotHeight}, m_preview, m_preview.tick());
    painter.drawPlayhead(all, m_preview.tick());
}

void TimelineView::resizeEvent(QResizeEvent* /*event*/)
{
    fitScale();
}

void TimelineView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return;
    m_pressTick = m_scale.tickAt(event->position().x());
    const std::optional<Grip> grip = gripAt(event->position());
    if (grip || event->position().x() < m_scale.left - 4) {
        selectRow(rowAt(event->position().y()));
        m_grip = grip.value_or(Grip{});
        m_drag = grip ? Drag::Bar : Drag::Nothing;
    } else {
        m_drag = event->modifiers() & Qt::ShiftModifier ? Drag::Loop : Drag::Playhead;
        mouseMoveEvent(event);
    }
}

void TimelineView::mouseMoveEvent(QMouseEvent* event)
{
    Playhead& playhead = m_preview.playhead();
    const int tick = m_scale.tickAt(event->position().x());
    switch (m_drag) {
    case Drag::Nothing: {
        const std::optional<Grip> grip = gripAt(event->position());
        viewport()->setCursor(!grip                         ? Qt::ArrowCursor
                              : grip->part == BarPart::Body ? Qt::OpenHandCursor
                                                            : Qt::SizeHorCursor);
        break;
    }
    case Drag::Playhead:
        playhead.setPlaying(false);
        playhead.seek(tick);
        break;
    case Drag::Loop:
        playhead.setLoop(TickRange{m_pressTick, tick});
        break;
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
}

void TimelineView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && m_drag == Drag::Bar) {
        m_drag = Drag::Nothing;
        m_document.dropDraft();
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
