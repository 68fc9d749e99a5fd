#include "editor/canvas/overlay.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/angles.h"
#include "core/geometry/shapes/segment.h"
#include "editor/canvas/sprite_pictures.h"
#include "editor/ui/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

namespace gloam {
namespace {

constexpr QColor guideEdge{0, 0, 0, 110};
constexpr double guideWidth = 1.5;

void strokeGuide(QPainter& painter, const QPainterPath& path, const QColor& color, Qt::PenStyle style)
{
    if (style == Qt::SolidLine) {
        painter.strokePath(path, QPen(guideEdge, guideWidth + 2, style, Qt::RoundCap, Qt::RoundJoin));
        painter.strokePath(path, QPen(color, guideWidth, style, Qt::RoundCap, Qt::RoundJoin));
    } else { // rounding the ends of hundreds of dots is slow, and does not show
        painter.strokePath(path, QPen(guideEdge, guideWidth));
        painter.strokePath(path, QPen(color, guideWidth, style));
    }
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

void Overlay::chain(const Points& points, const QColor& color, Qt::PenStyle style)
{
    // Dashing what lies far outside the view would take long.
    const Box nearby = visibleBox().grown(4 / zoom());
    QPainterPath path;
    for (std::ptrdiff_t index = 1; index < points.size(); ++index) {
        if (const std::optional<Segment> shown = clipped({points[index - 1], points[index]}, nearby)) {
            if (path.isEmpty() || path.currentPosition() != toScreen(shown->a))
                path.moveTo(toScreen(shown->a));
            path.lineTo(toScreen(shown->b));
        }
    }
    strokeGuide(m_painter, path, color, style);
}

void Overlay::loop(const Points& points, const QColor& color, Qt::PenStyle style)
{
    chain(points + points.mid(0, 1), color, style);
}

void Overlay::circle(Vec2 centre, double radius, const QColor& color, Qt::PenStyle style)
{
    if (!Box::around(centre, radius + 4 / zoom()).touches(visibleBox()))
        return;
    loop(regularOutline(centre, centre + Vec2{radius, 0}, 2 * circleSides(radius * zoom())), color, style);
}

void Overlay::arrow(const Segment& way, const QColor& color, Qt::PenStyle style)
{
    chain({way.a, way.b}, color, style);
    arrowhead(way, color);
}

void Overlay::arrowhead(const Segment& way, const QColor& color)
{
    const Vec2 back = normalized(way.a - way.b) * 7 / zoom();
    const Vec2 aside = perpendicular(back) * 0.6;
    chain({way.b + back + aside, way.b, way.b + back - aside}, color);
}

void Overlay::area(const List<Points>& outlines, const QColor& color)
{
    const Box visible = visibleBox();
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const Points& outline : outlines) {
        if (!Box::of(outline).touches(visible))
            continue;
        path.moveTo(toScreen(outline.last()));
        for (const Vec2 point : outline)
            path.lineTo(toScreen(point));
    }
    m_painter.fillPath(path, color);
}

void Overlay::region(const Box& box, const QColor& color)
{
    m_painter.fillRect(m_view.mapRect(toQt(box)) & m_screen, withAlpha(color, 18));
    loop(box.corners(), color, Qt::DashLine);
}

void Overlay::lines(const Points& ends, const QColor& color, const QTransform& transform)
{
    static_assert(sizeof(Vec2) == sizeof(QPointF));
    const int count = int(ends.size() / 2);
    const bool areFew = count <= 1500;
    // Only a pen of no width takes QPainter's quick way.
    QPen pen(color, areFew ? 2 : 0, Qt::SolidLine, Qt::SquareCap);
    pen.setCosmetic(true);
    m_painter.save();
    m_painter.setTransform(transform * m_view, true);
    m_painter.setRenderHint(QPainter::Antialiasing, areFew);
    m_painter.setPen(pen);
    m_painter.drawLines(reinterpret_cast<const QPointF*>(ends.begin()), count);
    m_painter.restore();
}

void Overlay::sign(Vec2 place, const QPainterPath& figure, const QColor& color)
{
    strokeGuide(m_painter, figure.translated(toScreen(place)), color, Qt::SolidLine);
}

/// Paints a marker about (0, 0) once for each `key`, and from then on copies it, since a level may have thousands.
void Overlay::stamp(Vec2 place, int reach, QString key, const std::function<void(QPainter&)>& paint)
{
    const double pixelRatio = m_painter.device()->devicePixelRatio();
    key += QString::number(pixelRatio);
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap(QSize(2 * reach, 2 * reach) * pixelRatio);
        pixmap.setDevicePixelRatio(pixelRatio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(reach, reach);
        paint(painter);
        painter.end();
        QPixmapCache::insert(key, pixmap);
    }
    m_painter.drawPixmap(toScreen(place) - QPointF(reach, reach), pixmap);
}

void Overlay::ring(Vec2 centre, double radius, const QColor& color)
{
    constexpr double largestStamped = 128;
    if (radius * zoom() > largestStamped)
        return circle(centre, radius, color);
    const int pixels = qRound(radius * zoom());
    stamp(centre, pixels + 3, "ring " + QString::number(pixels) + color.name(), [&](QPainter& painter) {
        QPainterPath figure;
        figure.addEllipse(QPointF(), pixels, pixels);
        strokeGuide(painter, figure, color, Qt::SolidLine);
    });
}

void Overlay::badge(Vec2 place, const QString& iconName, const QColor& color)
{
    stamp(place, markerReach, "badge " + iconName + color.name(), [&](QPainter& painter) {
        painter.setPen(color);
        painter.setBrush(theme::field);
        painter.drawEllipse(QPointF(), 11, 11);
        icon(iconName, color).paint(&painter, -8, -8, 16, 16);
    });
}

void Overlay::rays(Vec2 place, const QColor& color)
{
    stamp(place, markerReach, "rays" + color.name(), [&](QPainter& painter) {
        QPainterPath figure;
        for (int degrees = 0; degrees < 360; degrees += 45) {
            figure.moveTo(toQt(heading(degrees) * 7));
            figure.lineTo(toQt(heading(degrees) * 11));
        }
        strokeGuide(painter, figure, color, Qt::SolidLine);
    });
}

void Overlay::sprite(const Sprite& sprite, Vec2 place, double radius)
{
    const double scale = radius * zoom() / radiusOf(sprite);
    m_painter.save();
    m_painter.translate(toScreen(place));
    m_painter.scale(scale, scale);
    m_painter.translate(toQt(-originOf(sprite)));
    paintCell(m_painter, sprite, Animation(sprite).cellAt(0));
    m_painter.restore();
}

void Overlay::hitbox(Vec2 centre, double radius, const QColor& color)
{
    circle(centre, radius, color);
    const double arm = std::min(4 / zoom(), radius / 2);
    for (const Vec2 way : {Vec2{arm, 0}, Vec2{0, arm}})
        chain({centre - way, centre + way}, color);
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
