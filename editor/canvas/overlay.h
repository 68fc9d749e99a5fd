// Draws guides over the level, at places in the level but with sizes in screen pixels.
#pragma once

#include "core/authoring/qt/conversions.h"
#include "core/base/vec2.h"
#include "core/geometry/shapes/segment.h"

#include <QColor>
#include <QTransform>

#include <functional>

class QPainter;
class QPainterPath;

namespace gloam {

struct Sprite;

/// Lines get a dark edge, so that they show on a bright floor as well as in the dark.
class Overlay {
public:
    /// `painter` must work in the viewport's coordinates, to which `view` maps the level.
    Overlay(QPainter& painter, const QTransform& view, QSizeF size);

    double zoom() const { return m_view.m11(); }
    Box visibleBox() const;

    void chain(const Points& points, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void loop(const Points& points, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void circle(Vec2 centre, double radius, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    void arrow(const Segment& way, const QColor& color, Qt::PenStyle style = Qt::SolidLine);
    /// Only the head, at the end of `way`.
    void arrowhead(const Segment& way, const QColor& color);
    /// Fills, once, all that `outlines` wind round.
    void area(const List<Points>& outlines, const QColor& color);
    /// A dashed box, faintly filled.
    void region(const Box& box, const QColor& color);
    /// Any number of separate lines, each given by two points. Past a few thousand they are drawn plainer.
    void lines(const Points& ends, const QColor& color, const QTransform& transform = {});
    /// `figure` is in screen pixels about `place`.
    void sign(Vec2 place, const QPainterPath& figure, const QColor& color);
    /// A circle to the nearest screen pixel, which is many times quicker where there are thousands.
    void ring(Vec2 centre, double radius, const QColor& color);
    /// An icon on a dark disc.
    void badge(Vec2 place, const QString& iconName, const QColor& color);
    /// A ring of rays, which leaves whatever is at `place` in sight.
    void rays(Vec2 place, const QColor& color);
    /// The first frame of `sprite`, as something with that place and radius wears it.
    void sprite(const Sprite& sprite, Vec2 place, double radius);
    /// A hitbox's circle, and a cross at its centre.
    void hitbox(Vec2 centre, double radius, const QColor& color);
    /// Text on a plate beside `place`, kept inside the view.
    void label(Vec2 place, const QString& text);

    /// How far badges and rays reach from their place.
    static constexpr int markerReach = 14;

private:
    QPointF toScreen(Vec2 place) const { return m_view.map(toQt(place)); }
    void stamp(Vec2 place, int reach, QString key, const std::function<void(QPainter&)>& paint);

    QPainter& m_painter;
    QTransform m_view;
    QRectF m_screen;
};

} // namespace gloam
