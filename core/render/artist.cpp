#include "core/render/artist.h"

#include "core/base/angles.h"
#include "core/render/colors.h"

#include <QPainter>

namespace gloam {

QPainterPath disc(double radius, QPointF centre)
{
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath polyline(const QList<QPointF>& points)
{
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

QPainterPath polygon(const QList<QPointF>& points)
{
    QPainterPath path = polyline(points);
    path.closeSubpath();
    return path;
}

QPainterPath starPolygon(int tips, double outer, double inner, double degrees)
{
    QList<QPointF> points;
    for (int corner = 0; corner < 2 * tips; ++corner)
        points.append(toQt(heading(degrees + 180.0 * corner / tips) * (corner % 2 == 0 ? outer : inner)));
    return polygon(points);
}

QPainterPath regularPolygon(int sides, double radius, double degrees)
{
    return starPolygon(sides, radius, radius * heading(180.0 / sides).x, degrees);
}

QPainterPath symmetric(QList<QPointF> half)
{
    for (qsizetype index = half.size() - 1; index >= 0; --index)
        half.append({-half[index].x(), half[index].y()});
    return polygon(half);
}

QPainterPath paired(const QPainterPath& path)
{
    QPainterPath both = QTransform::fromScale(-1, 1).map(path);
    both.addPath(path);
    return both;
}

QPainterPath resized(const QPainterPath& path, double factor)
{
    return QTransform::fromScale(factor, factor).map(path);
}

QBrush fade(QPointF from, const QColor& first, QPointF to, const QColor& second)
{
    QLinearGradient gradient(from, to);
    gradient.setStops({{0, first}, {1, second}});
    return gradient;
}

QColor Artist::shade(double lightness, double opacity) const
{
    QColor color(mix(m_color.rgb(), lightness < 0 ? blackPixel : whitePixel, std::abs(lightness)));
    color.setAlphaF(float(opacity));
    return color;
}

QColor Artist::metal(double lightness) const
{
    return mix(blackPixel, shade(0.8).rgb(), lightness);
}

void Artist::fill(const QPainterPath& path, const QBrush& brush) const
{
    m_painter.fillPath(path, brush);
}

void Artist::line(const QPainterPath& path, const QBrush& brush, double width) const
{
    // As a filled outline, since QPainter draws a pen that is thinner than a pixel with a rougher method.
    const QPainterPathStroker stroker(QPen(brush, width * 100, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    fill(resized(stroker.createStroke(resized(path, 100)), 0.01), brush);
}

void Artist::plate(const QPainterPath& path, const QBrush& brush, double rim) const
{
    line(path, shade(-0.9), 2 * rim);
    fill(path, brush);
}

void Artist::halo(double radius, double opacity, QPointF centre) const
{
    QRadialGradient gradient(centre, radius);
    gradient.setStops(
        {{0, shade(0, opacity)}, {0.45, shade(0, opacity * 0.45)}, {0.75, shade(0, opacity * 0.1)}, {1, shade(0, 0)}});
    fill(disc(radius, centre), gradient);
}

void Artist::lamp(double radius, QPointF centre) const
{
    halo(radius * 2.4, 0.9, centre);
    QRadialGradient gradient(centre, radius);
    gradient.setStops({{0.3, shade(1)}, {0.7, shade(0.45)}, {1, shade(0)}});
    fill(disc(radius, centre), gradient);
}

} // namespace gloam
