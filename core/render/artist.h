// The shapes, shades and strokes that figures are made of. Lengths are in radii of the figure.
#pragma once

#include "core/render/figure.h"

#include <QBrush>
#include <QPainterPath>

namespace gloam {

QPainterPath disc(double radius, QPointF centre = {});
QPainterPath polygon(const QList<QPointF>& points);
QPainterPath polyline(const QList<QPointF>& points);
/// The first corner is at `degrees`.
QPainterPath regularPolygon(int sides, double radius, double degrees = -90);
QPainterPath starPolygon(int tips, double outer, double inner, double degrees = -90);
/// The closed outline through `half` and back through its mirror image, left to right.
QPainterPath symmetric(QList<QPointF> half);
/// `path` together with its mirror image, left to right.
QPainterPath paired(const QPainterPath& path);
QPainterPath resized(const QPainterPath& path, double factor);

/// From the first colour at `from` to the second at `to`.
QBrush fade(QPointF from, const QColor& first, QPointF to, const QColor& second);

class Artist {
public:
    Artist(QPainter& painter, const QColor& color) : m_painter(painter), m_color(color) {}

    QPainter& painter() const { return m_painter; }
    /// The figure's colour, from black at -1 through itself at 0 to white at 1.
    QColor shade(double lightness, double opacity = 1) const;
    /// A grey from 0 to 1, with a trace of the figure's colour.
    QColor metal(double lightness) const;

    void fill(const QPainterPath& path, const QBrush& brush) const;
    void line(const QPainterPath& path, const QBrush& brush, double width) const;
    /// Fills it inside a dark rim, which sets it off from any ground.
    void plate(const QPainterPath& path, const QBrush& brush, double rim) const;
    void halo(double radius, double opacity, QPointF centre = {}) const;
    /// A glowing lamp with a white heart.
    void lamp(double radius, QPointF centre = {}) const;

private:
    QPainter& m_painter;
    QColor m_color;
};

void paintBullet(const Artist& artist, const Figure& figure);
/// Tokens, locks, emitters and the player's marks.
void paintToken(const Artist& artist, const Figure& figure);
/// The ship and the enemies.
void paintCraft(const Artist& artist, const Figure& figure);

} // namespace gloam
