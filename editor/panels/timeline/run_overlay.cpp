#include "editor/panels/timeline/run_overlay.h"

#include "core/authoring/qt/conversions.h"
#include "editor/canvas/rimmed.h"
#include "editor/preview/preview.h"
#include "editor/ui/theme.h"

#include <QPainter>

namespace gloam {

RunOverlay::RunOverlay(Preview& preview) : m_preview(preview)
{
    setZValue(50);
    connect(&preview, &Preview::timelineChanged, this, &RunOverlay::measure);
    connect(&preview.playhead(), &Playhead::moved, this, [this] { update(); });
    measure();
}

void RunOverlay::measure()
{
    Box box;
    if (m_preview.marks()) {
        for (const Moment& moment : m_preview.marks()->moments)
            box = box.united(Box::around(moment.player, 200)); // the marks keep their size at any zoom
    }
    prepareGeometryChange();
    m_bounds = toQt(box);
}

void RunOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    if (!m_preview.marks())
        return;
    const RunMarks& marks = *m_preview.marks();
    const QTransform toScreen = painter->transform();
    painter->save();
    painter->resetTransform();
    painter->setRenderHint(QPainter::Antialiasing);

    // The way ahead of the playhead is fainter. Separate hairlines draw far faster than one wide path.
    QList<QLineF> behind;
    QList<QLineF> ahead;
    QList<QLineF> crosses;
    std::optional<QPointF> last;
    for (int tick = marks.firstTick; tick < marks.moments.size(); ++tick) {
        const QPointF at = toScreen.map(toQt(marks.moments[tick].player));
        if (last && *last != at)
            (tick <= m_preview.tick() ? behind : ahead).emplace_back(*last, at);
        if (marks.moments[tick].isHit)
            crosses << QLineF(-5, -5, 5, 5).translated(at) << QLineF(-5, 5, 5, -5).translated(at);
        last = at;
    }
    const QColor color = marks.kind == RunKind::Solver ? theme::good : theme::accent;
    painter->setPen(QPen(color, 1));
    painter->drawLines(behind);
    if (marks.kind == RunKind::Solver && m_preview.tick() < marks.moments.size())
        painter->drawEllipse(toScreen.map(toQt(marks.moments[m_preview.tick()].player)), 14, 14);
    painter->setPen(QPen(withAlpha(color, 130), 1));
    painter->drawLines(ahead);
    drawRimmed(*painter, theme::error, [&] { painter->drawLines(crosses); });
    painter->restore();
}

} // namespace gloam
