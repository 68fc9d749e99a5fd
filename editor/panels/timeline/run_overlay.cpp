#include "editor/panels/timeline/run_overlay.h"

#include "editor/canvas/rimmed.h"

namespace gloam {

RunOverlay::RunOverlay(Preview& preview) : m_preview(preview)
{
    setZValue(50);
    connect(&preview, &Preview::timelineChanged, this, &RunOverlay::measure);
    connect(&preview.playhead(), &Playhead::moved, this, [this] { update(); });
    measure();
}

void RunOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const std::optional<RunMarks>& marks = m_preview.marks();
    if (!marks || marks->moments.isEmpty())
        return;
    const List<Moment>& moments = marks->moments;
    const QTransform toScreen = painter->transform();
    painter->save();
    painter->resetTransform();
    painter->setRenderHint(QPainter::Antialiasing);

    // The way fades out from the playhead, and is fainter ahead of it.
    const QColor color = marks->kind == RunKind::Solver ? theme::good : theme::accent;
    const int last = int(moments.size()) - 1;
    const int now = std::min(m_preview.tick(), last);
    for (int tick = std::max(marks->firstTick + 1, now - reach); tick <= std::min(last, now + reach); ++tick) {
        const double nearness = 1 - std::pow(double(tick - now) / reach, 2);
        painter->setPen(
            QPen(withAlpha(color, int(nearness * (tick <= now ? 255 : 130))), 1.5, Qt::SolidLine, Qt::FlatCap));
        if (const Vec2 from = moments[tick - 1].player; from != moments[tick].endOfMove())
            painter->drawLine(toScreen.map(QLineF(toQt(from), toQt(moments[tick].endOfMove()))));
    }
    if (marks->kind != RunKind::Playtest) {
        painter->setPen(QPen(color, 1));
        painter->drawEllipse(toScreen.map(toQt(moments[now].player)), 14, 14);
    }

    QList<QLineF> crosses;
    for (const Moment& moment : moments) {
        if (moment.isHit) {
            const QPointF at = toScreen.map(toQt(moment.endOfMove()));
            crosses << QLineF(-5, -5, 5, 5).translated(at) << QLineF(-5, 5, 5, -5).translated(at);
        }
    }
    drawRimmed(*painter, theme::error, [&] { painter->drawLines(crosses); });
    painter->restore();
}

void RunOverlay::measure()
{
    Box box;
    if (const std::optional<RunMarks>& marks = m_preview.marks()) {
        for (const Moment& moment : marks->moments)
            box = box.united(Box::around(moment.player, 200)); // the marks keep their size at any zoom
    }
    prepareGeometryChange();
    m_bounds = toQt(box);
}

} // namespace gloam
