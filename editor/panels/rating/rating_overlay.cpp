#include "editor/panels/rating/rating_overlay.h"

#include "core/base/limits.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/ui/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace gloam {

RatingOverlay::RatingOverlay(Canvas& canvas) : m_canvas(canvas)
{
    setAcceptedMouseButtons(Qt::NoButton);
    setZValue(30);
    canvas.scene()->addItem(this);
    canvas.viewport()->installEventFilter(this);
}

void RatingOverlay::setMarks(Marks marks)
{
    constexpr int mostSpots = 60;
    m_marks = std::move(marks);
    m_marks.hitSpots = m_marks.hitSpots.mid(0, mostSpots);
    update();
}

QRectF RatingOverlay::boundingRect() const
{
    return toQt(Box::around({}, 2.0 * limits::arenaSide));
}

void RatingOverlay::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/, QWidget* /*widget*/)
{
    const Marks& marks = m_marks;
    const QTransform view = painter->transform();
    painter->save();
    painter->resetTransform(); // marks keep their size on screen
    painter->setOpacity(marks.isCurrent && !m_canvas.preview().isShowingRun() ? 1 : 0.35);
    Overlay overlay(*painter, view, m_canvas.viewport()->size());
    QPainterPath diamond;
    diamond.addPolygon(QPolygonF({{0, -5}, {5, 0}, {0, 5}, {-5, 0}, {0, -5}}));
    for (const Vec2 place : marks.safeSpots)
        overlay.sign(place, diamond, theme::good);
    for (const HitSpot& spot : marks.hitSpots) {
        const QPointF at = m_canvas.toViewport(spot.at);
        const double arm = armOf(spot);
        painter->setPen(Qt::NoPen);
        painter->setBrush(withAlpha(theme::error, 50));
        painter->drawEllipse(at, 2 * arm, 2 * arm);
        QPainterPath cross;
        for (const double slope : {-1, 1}) {
            cross.moveTo(-arm, -arm * slope);
            cross.lineTo(arm, arm * slope);
        }
        overlay.sign(spot.at, cross, theme::error);
    }
    for (const Vec2 place : marks.deadEnds)
        overlay.badge(place, "warning", theme::warning);
    painter->restore();
}

bool RatingOverlay::eventFilter(QObject* /*viewport*/, QEvent* event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto& help = *static_cast<QHelpEvent*>(event);
        const HitSpot* spot = spotAt(help.pos());
        if (spot) {
            QToolTip::showText(help.globalPos(),
                               tr("Hits here: %L1 in %L2 runs. Click to play one.").arg(spot->hits).arg(m_marks.runs),
                               m_canvas.viewport());
        }
        return spot != nullptr;
    }
    if (event->type() == QEvent::MouseButtonPress)
        m_pressPosition = static_cast<QMouseEvent*>(event)->position();
    if (event->type() == QEvent::MouseButtonRelease) {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const bool isClick = mouse.button() == Qt::LeftButton && mouse.modifiers() == Qt::NoModifier &&
                             QLineF(m_pressPosition, mouse.position()).length() < QApplication::startDragDistance();
        const auto afterTools = [this, position = mouse.position()] {
            if (const HitSpot* spot = spotAt(position); spot && !didToolUseClick()) {
                const Vec2 place = spot->at;
                m_canvas.document().select({});
                emit hitClicked(place);
            }
        };
        if (isClick)
            QMetaObject::invokeMethod(this, afterTools, Qt::QueuedConnection);
    }
    return false;
}

/// The pointer is a crosshair while a tool draws, or is on a handle. Zones and props are the ground that hits happen
/// on, so they give way to a cross as they do to a wire.
bool RatingOverlay::didToolUseClick() const
{
    const Document& document = m_canvas.document();
    const auto isGround = [&](Id id) { return document.find<Zone>(id) || document.find<Prop>(id); };
    return m_canvas.viewport()->cursor().shape() == Qt::CrossCursor ||
           !std::ranges::all_of(document.selection(), isGround);
}

/// Half the width of its cross, whose area grows with its hits.
double RatingOverlay::armOf(const HitSpot& spot) const
{
    constexpr int hitsOfLargest = 8; // at least
    return 2 + 5 * std::sqrt(double(spot.hits) / std::max(m_marks.hitSpots.first().hits, hitsOfLargest));
}

const HitSpot* RatingOverlay::spotAt(QPointF position) const
{
    const HitSpot* found = std::ranges::find_if(m_marks.hitSpots, [&](const HitSpot& spot) {
        return QLineF(m_canvas.toViewport(spot.at), position).length() <= 2 * armOf(spot) + 1;
    });
    return found == m_marks.hitSpots.end() || !m_marks.isCurrent || !isVisible() ? nullptr : found;
}

} // namespace gloam
