#include "editor/canvas/overlay.h"

#include "core/geometry/segment.h"
#include "core/level/outlines.h"
#include "editor/canvas/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace gloam {
namespace {

constexpr QColor guideEdge{0, 0, 0, 110};
constexpr double guideWidth = 1.5;

QPixmap badgePixmap(const QString& iconName, const QColor& color, double pixelRatio)
{
    const QString key = QString("badge %1 %2 %3").arg(iconName, color.name()).arg(pixelRatio);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    constexpr int side = 2 * Overlay::badgeRadius + 2;
    pixmap = QPixmap(QSize(side, side) * pixelRatio);
    pixmap.setDevicePixelRatio(pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(color, 1));
    painter.setBrush(theme::field);
    painter.drawEllipse(QRectF(1, 1, side - 2, side - 2));
    icon(iconName, color).paint(&painter, 4, 4, side - 8, side - 8);
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

} // namespace

Overlay::Overlay(QPainter& painter, const QTransform& view, QSizeF size)
    : m_painter(painter), m_view(view), m_screen({}, size)
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

Box Overlay::visibleBox() const
{
    return fromQt(m_view.inverted().mapRect(m_screen));
}

void Overlay::stroke(const QPainterPath& path, const QColor& color, Qt::PenStyle style)
{
    if (style == Qt::SolidLine)
        m_painter.strokePath(path, QPen(guideEdge, guideWidth + 2, style, Qt::RoundCap, Qt::RoundJoin));
    else
        m_painter.strokePath(path, QPen(guideEdge, guideWidth));
    m_painter.strokePath(path, QPen(color, guideWidth, style, Qt::RoundCap, Qt::RoundJoin));
}

void Overlay::chain(const Points& points, const QColor& color, Qt::PenStyle style)
{
    // Dashing what lies far outside the view would take long.
    const Box nearby = visibleBox().grown(4 / zoom());
    QPainterPath path;
    for (qsizetype index = 1; index < points.size(); ++index) {
        if (const std::optional<Segment> shown = clipped({points[index - 1], points[index]}, nearby)) {
            if (path.isEmpty() || path.currentPosition() != toScreen(shown->a))
                path.moveTo(toScreen(shown->a));
            path.lineTo(toScreen(shown->b));
        }
    }
    stroke(path, color, style);
}

void Overlay::loop(Points points, const QColor& color, Qt::PenStyle style)
{
    chain(points << points.value(0), color, style);
}

void Overlay::circle(Vec2 centre, double radius, const QColor& color, Qt::PenStyle style)
{
    loop(regularOutline(centre, centre + Vec2{radius, 0}, 2 * circleSides(radius * zoom())), color, style);
}

void Overlay::region(const Box& box, const QColor& color)
{
    m_painter.fillRect(m_view.mapRect(toQt(box)) & m_screen, QColor(color.red(), color.green(), color.blue(), 18));
    loop(rectangleOutline(box), color, Qt::DashLine);
}

void Overlay::lines(const Points& ends, const QColor& color)
{
    static_assert(sizeof(Vec2) == sizeof(QPointF));
    const int count = int(ends.size() / 2);
    const bool areFew = count <= 1500;
    // Only a pen of no width takes QPainter's quick way.
    QPen pen(color, areFew ? 2 : 0, Qt::SolidLine, Qt::SquareCap);
    pen.setCosmetic(true);
    m_painter.save();
    m_painter.setTransform(m_view, true);
    m_painter.setRenderHint(QPainter::Antialiasing, areFew);
    m_painter.setPen(pen);
    m_painter.drawLines(reinterpret_cast<const QPointF*>(ends.constData()), count);
    m_painter.restore();
}

void Overlay::sign(Vec2 place, const QPainterPath& figure, const QColor& color)
{
    stroke(figure.translated(toScreen(place)), color, Qt::SolidLine);
}

void Overlay::badge(Vec2 place, const QString& iconName, const QColor& color)
{
    const QPointF corner = toScreen(place) - QPointF(badgeRadius + 1, badgeRadius + 1);
    m_painter.drawPixmap(corner, badgePixmap(iconName, color, m_painter.device()->devicePixelRatio()));
}

void Overlay::label(Vec2 place, const QString& text)
{
    QRectF plate(toScreen(place) + QPointF(14, 14), m_painter.fontMetrics().size(0, text) + QSizeF(14, 6));
    plate.moveTo(std::max(0.0, std::min(plate.left(), m_screen.right() - plate.width())),
                 std::max(0.0, std::min(plate.top(), m_screen.bottom() - plate.height())));
    m_painter.setPen(theme::border);
    m_painter.setBrush(theme::raised);
    m_painter.drawRoundedRect(plate, 4, 4);
    m_painter.setPen(theme::text);
    m_painter.drawText(plate, Qt::AlignCenter, text);
}

} // namespace gloam
