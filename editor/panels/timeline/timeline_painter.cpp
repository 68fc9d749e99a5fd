#include "editor/panels/timeline/timeline_painter.h"

#include "core/authoring/qt/conversions.h"
#include "core/sim/clock.h"
#include "editor/ui/theme.h"

#include <QLocale>

namespace gloam {
namespace {

/// The plot of the clearance tops out here, in pixels: more room than this is simply safe.
constexpr double roomyClearance = 48;

/// As minutes and seconds, with tenths between whole seconds: "2:05.5".
QString clockText(int ticks)
{
    const int rest = ticks % ticksPerSecond;
    const QString whole = toQt(durationText(ticks));
    return rest == 0 ? whole : whole + QLocale().decimalPoint() + QString::number(rest * 10 / ticksPerSecond);
}

} // namespace

TimelinePainter::TimelinePainter(QPaintDevice* device, const TimeScale& scale) : m_painter(device), m_scale(scale)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

QRectF TimelinePainter::track(const QRectF& band) const
{
    return {m_scale.left, band.top(), m_scale.width, band.height()};
}

void TimelinePainter::drawLabel(const QRectF& band, const QString& text, const QColor& color, double indent,
                                double margin)
{
    const QRectF area(indent, band.top(), m_scale.left - indent - margin, band.height());
    m_painter.setPen(color);
    m_painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(text, Qt::ElideRight, int(area.width())));
}

void TimelinePainter::drawRuler(const QRectF& band, const Playhead& playhead)
{
    m_painter.fillRect(band, theme::panel);
    drawLabel(band, clockText(playhead.tick()), theme::accent);
    if (const auto loop = playhead.loop()) {
        const QRectF range(QPointF(m_scale.xOf(loop->first), band.top()),
                           QPointF(m_scale.xOf(loop->last), band.bottom()));
        m_painter.fillRect(range & track(band), withAlpha(theme::accent, 70));
    }

    constexpr double labelRoom = 64;
    int stride = 0;
    for (const int candidate : {6, 30, 60, 120, 300, 600, 1800, 3600, 7200, 18'000, 36'000, 216'000}) {
        stride = candidate;
        if (stride * m_scale.width / m_scale.ticks >= labelRoom)
            break;
    }
    m_painter.setPen(theme::dimText);
    for (int tick = int(std::ceil(m_scale.firstTick / stride)) * stride; tick <= m_scale.firstTick + m_scale.ticks;
         tick += stride) {
        const double x = std::round(m_scale.xOf(tick));
        m_painter.fillRect(QRectF(x, band.top() + 5, 1, band.height() - 5), theme::border);
        if (x + m_painter.fontMetrics().horizontalAdvance(clockText(tick)) + 4 < band.right())
            m_painter.drawText(QRectF(x + 4, band.top(), labelRoom, band.height()), Qt::AlignVCenter, clockText(tick));
    }
}

QPolygonF TimelinePainter::graph(const QRectF& area, int count, const std::function<double(int)>& height) const
{
    QPolygonF line;
    for (int x = int(area.left()); x <= int(area.right()) && m_scale.tickAt(x) < count; ++x) {
        const int first = std::max(m_scale.tickAt(x), 0);
        double highest = height(first);
        for (int tick = first + 1; tick < std::min(m_scale.tickAt(x + 1), count); ++tick)
            highest = std::max(highest, height(tick));
        line.append({double(x), area.bottom() - highest * area.height()});
    }
    return line;
}

/// As bars, one for each level stretch: a polygon with a corner in every column takes QPainter far longer.
void TimelinePainter::fillUnder(const QPolygonF& graph, double bottom, const QColor& color)
{
    for (qsizetype first = 0, end = 0; first < graph.size(); first = end) {
        const int top = qRound(graph[first].y());
        while (end < graph.size() && qRound(graph[end].y()) == top)
            ++end;
        m_painter.fillRect(QRect(int(graph[first].x()), top, int(end - first), qRound(bottom) - top), color);
    }
}

void TimelinePainter::drawPlot(const QRectF& band, const Preview& preview, int tick)
{
    const List<Moment>& moments = preview.moments();
    const int peak = moments.isEmpty() ? 0 : std::ranges::max(moments, {}, &Moment::bullets).bullets;
    m_painter.fillRect(band, theme::field);
    m_painter.fillRect(QRectF(band.left(), band.bottom() - 1, band.width(), 1), theme::border);
    const bool hasTwoLines = band.height() >= 40;
    const QRectF upper = hasTwoLines ? QRectF(band.left(), band.top() + 3, band.width(), band.height() / 2 - 3) : band;
    // The count lags a little behind a playing preview, and the picture stays as it is once a run has ended.
    constexpr int lag = ticksPerSecond / 2;
    const bool isWorking = tick >= moments.size() + lag && preview.state() != Preview::State::Ready;
    const int bullets = moments.value(std::min(tick, int(moments.size()) - 1)).bullets;
    drawLabel(upper, isWorking ? tr("Working…") : tr("Bullets: %L1").arg(bullets), theme::text);
    if (hasTwoLines && !moments.isEmpty())
        drawLabel(upper.translated(0, upper.height()), tr("Peak: %L1").arg(peak), theme::dimText);

    const QRectF area = track(band).adjusted(0, 5, 0, -1);
    const auto heightAt = [&](int each) { return moments[each].bullets / std::max(1.0, double(peak)); };
    fillUnder(graph(area, int(moments.size()), heightAt), area.bottom(), withAlpha(theme::selection, 90));
    if (preview.marks())
        drawRunMarks(area, *preview.marks());
}

void TimelinePainter::drawRunMarks(const QRectF& area, const RunMarks& marks)
{
    const List<float>& clearance = marks.clearance;
    if (!clearance.isEmpty()) {
        // It hangs from the top, so that the tightest tick in a column is the one that shows.
        const QRectF hanging(area.bottomLeft(), area.topRight());
        m_painter.setPen(QPen(theme::good, 1));
        m_painter.drawPolyline(graph(hanging, int(clearance.size()), [&](int tick) {
            return 1 - std::clamp(clearance[tick] / roomyClearance, 0.0, 1.0);
        }));
        const double tightest = std::ranges::min(clearance);
        if (tightest < roomyClearance)
            m_painter.drawText(area.adjusted(0, 2, -4, 0), Qt::AlignRight | Qt::AlignTop,
                               tr("Clearance: %L1 px at the tightest").arg(tightest, 0, 'f', 1));
    }
    m_painter.setPen(QPen(theme::error, 2, Qt::SolidLine, Qt::RoundCap));
    for (int tick = 0; tick < marks.moments.size(); ++tick) {
        const QPointF at(m_scale.xOf(tick), area.top() + 5);
        if (marks.moments[tick].isHit && area.contains(at))
            m_painter.drawLines({QLineF(-4, -4, 4, 4).translated(at), QLineF(-4, 4, 4, -4).translated(at)});
    }
}

void TimelinePainter::drawDanger(const QRectF& band, const DangerCurve& curve)
{
    double peak = 0.1; // hits in a second; below it, a curve should look calm
    for (const DangerCurve::Piece& piece : curve.pieces)
        peak = std::max(peak, std::ranges::max(piece.hitsPerSecond));
    m_painter.fillRect(band, theme::field);
    m_painter.fillRect(QRectF(band.left(), band.bottom() - 1, band.width(), 1), theme::border);
    drawLabel(band, tr("Danger"), theme::text);

    const QRectF area = track(band).adjusted(0, 3, 0, -1.5);
    m_painter.save();
    m_painter.setClipRect(track(band));
    for (const DangerCurve::Piece& piece : curve.pieces) {
        const double left = m_scale.xOf(piece.ticks.first);
        const double right = m_scale.xOf(piece.ticks.last);
        QPolygonF line;
        for (const double danger : piece.hitsPerSecond) {
            const double along = (double(line.size()) + 0.5) / double(piece.hitsPerSecond.size());
            // By the root, so that one spike does not flatten all else.
            line.append({std::lerp(left, right, along), area.bottom() - std::sqrt(danger / peak) * area.height()});
        }
        line.prepend({left, line.first().y()});
        line.append({right, line.last().y()});
        m_painter.setOpacity(piece.isCurrent ? 1 : 0.35);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(theme::error, 70));
        m_painter.drawPolygon(QPolygonF(line) << QPointF(right, area.bottom()) << QPointF(left, area.bottom()));
        m_painter.setPen(QPen(theme::error, 1));
        m_painter.drawPolyline(line);
    }
    m_painter.restore();
    if (!curve.pieces.isEmpty())
        drawTopOfScale(area, tr("%L1 hits a second").arg(peak, 0, 'f', peak < 1 ? 2 : 1));
}

void TimelinePainter::drawTopOfScale(const QRectF& area, const QString& text)
{
    m_painter.setPen(QPen(theme::dimText, 1, Qt::DotLine));
    m_painter.drawLine(QLineF(area.topLeft(), area.topRight()).translated(0, -0.5));
    m_painter.drawText(area.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignTop, text);
}

void TimelinePainter::drawSwitch(const QRectF& box, const QString& text, const QColor& color, bool isOn)
{
    m_painter.setPen(isOn ? color : theme::border);
    m_painter.setBrush(isOn ? color : theme::panel);
    m_painter.drawRoundedRect(box, 4, 4);
    m_painter.setPen(isOn ? theme::field : theme::dimText);
    m_painter.drawText(box, Qt::AlignCenter, text);
}

QRectF TimelinePainter::boxOf(const QRectF& band, TickRange ticks) const
{
    const double right = m_scale.left + m_scale.width;
    const auto xOf = [&](int tick) {
        return tick == TimelineBar::endless ? right : std::clamp(m_scale.xOf(tick), m_scale.left - 10, right + 10);
    };
    return {QPointF(xOf(ticks.first), band.top() + 3), QPointF(xOf(ticks.last), band.bottom() - 3)};
}

void TimelinePainter::drawBar(const QRectF& band, const TimelineBar& bar, const Preview& preview, bool isSelected)
{
    if (isSelected)
        m_painter.fillRect(band, theme::raised);
    icon(bar.iconName).paint(&m_painter, QRect(8, int(band.center().y()) - 8, 16, 16));
    drawLabel(band, bar.label, isSelected ? theme::text : theme::dimText, 30, bar.isWave ? switchWidth + 2 : 8);
    if (bar.isWave) {
        const QRectF mute(m_scale.left - switchWidth + 0.5, band.top() + 2.5, switchWidth / 2 - 5, band.height() - 5);
        drawSwitch(mute, tr("M", "mute"), theme::warning, preview.mix().muted.contains(bar.id));
        drawSwitch(mute.translated(mute.width() + 3, 0), tr("S", "solo"), theme::good,
                   preview.mix().soloed.contains(bar.id));
    }
    if (!bar.ticks)
        return;

    const std::optional<PhaseStart> focused = preview.focusedPhase();
    const QColor color = isSelected ? theme::selection : theme::dimText;
    m_painter.save();
    m_painter.setClipRect(track(band));
    m_painter.setOpacity(bar.isSilent ? 0.3 : 1);
    if (bar.segments.isEmpty())
        drawBody(boxOf(band, *bar.ticks), bar, color);
    for (const PhaseSegment& segment : bar.segments)
        drawSegment(boxOf(band, segment.ticks), segment.label, segment.phase == focused ? theme::accent : color);
    if (!focused)
        drawGrips(band, bar, color);
    m_painter.restore();
}

void TimelinePainter::drawBody(const QRectF& body, const TimelineBar& bar, const QColor& color)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(QBrush(withAlpha(color, bar.awaitsTrigger ? 170 : 80),
                              bar.awaitsTrigger ? Qt::BDiagPattern : Qt::SolidPattern));
    m_painter.drawRoundedRect(body, 2, 2);
}

void TimelinePainter::drawSegment(const QRectF& box, const QString& label, const QColor& color)
{
    m_painter.setPen(withAlpha(color, 170));
    m_painter.setBrush(withAlpha(color, 70));
    m_painter.drawRoundedRect(box.adjusted(0.5, -0.5, -1.5, 0.5), 3, 3);
    const QRectF room = (box & track(box)).adjusted(6, -2, -3, 2);
    m_painter.setPen(theme::text);
    m_painter.drawText(room, Qt::AlignVCenter | Qt::TextSingleLine,
                       m_painter.fontMetrics().elidedText(label, Qt::ElideRight, int(room.width())));
}

void TimelinePainter::drawGrips(const QRectF& band, const TimelineBar& bar, const QColor& color)
{
    const QRectF own = boxOf(band, {bar.start, bar.end.value_or(TimelineBar::endless)});
    const QRectF played = boxOf(band, bar.ticks.value_or(TickRange{}));
    const double middle = own.center().y();
    // A wave that is kept waiting, or is over early, is tied to its own times.
    m_painter.setPen(QPen(color, 1, Qt::DotLine));
    if (played.left() > own.left() + 3)
        m_painter.drawLine(QPointF(own.left(), middle), QPointF(played.left(), middle));
    if (bar.hasEndGrip() && played.right() < own.right() - 3)
        m_painter.drawLine(QPointF(played.right(), middle), QPointF(own.right(), middle));

    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(QRectF(own.left(), own.top(), 3, own.height()), 1.5, 1.5);
    if (bar.end)
        m_painter.drawRoundedRect(QRectF(own.right() - 3, own.top(), 3, own.height()), 1.5, 1.5);
    else if (bar.hasEndGrip()) // an arrowhead: it goes on
        m_painter.drawPolygon(QPolygonF(
            {{own.right() - 7, own.top() + 3}, {own.right() - 1, middle}, {own.right() - 7, own.bottom() - 3}}));
}

void TimelinePainter::drawLane(const QRectF& band, const std::string& signal, const Preview& preview, bool isCurrent)
{
    const List<Moment>& moments = preview.moments();
    const auto isOnAt = [&](int tick) { return tick < moments.size() && moments[tick].signals.value(signal) != 0; };
    const double* forced = preview.forcedSignals().find(signal);
    const QColor color = forced ? theme::warning : theme::good;
    if (isCurrent)
        m_painter.fillRect(band, theme::raised);
    icon("signal", isOnAt(preview.tick()) ? color : theme::dimText)
        .paint(&m_painter, QRect(8, int(band.center().y()) - 8, 16, 16));
    drawLabel(band, toQt(signal), isCurrent ? theme::text : theme::dimText, 30, switchWidth + 2);

    const QRectF toggle(m_scale.left - switchWidth + 0.5, band.top() + 2.5, switchWidth - 7, band.height() - 5);
    drawSwitch(toggle, !forced ? tr("Auto") : *forced != 0 ? tr("On") : tr("Off"), color, forced != nullptr);

    const QRectF area = track(band).adjusted(0, 4.5, 0, -4.5);
    if (forced)
        m_painter.fillRect(area, QBrush(withAlpha(color, 90), Qt::BDiagPattern));
    const QPolygonF line = graph(area, int(moments.size()), isOnAt);
    fillUnder(line, area.bottom(), withAlpha(color, 150));
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(theme::dimText);
    m_painter.drawPolyline(line);
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void TimelinePainter::drawNote(const QRectF& band, const QString& text)
{
    m_painter.setPen(theme::dimText);
    m_painter.drawText(band, Qt::AlignCenter, text);
}

void TimelinePainter::drawPlayhead(const QRectF& all, int tick)
{
    const double x = std::round(m_scale.xOf(tick));
    if (x < m_scale.left || x > m_scale.left + m_scale.width + 1)
        return;
    m_painter.fillRect(QRectF(x, all.top(), 1, all.height()), theme::accent);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(theme::accent);
    m_painter.drawPolygon(QPolygonF({{x - 4.5, all.top()}, {x + 5.5, all.top()}, {x + 0.5, all.top() + 8}}));
}

} // namespace gloam
