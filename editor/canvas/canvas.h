// The view of the level: the renderer's picture, a grid and markers over it, and zooming and panning.
#pragma once

#include "core/base/vec2.h"

#include <QGraphicsView>

#include <optional>

namespace gloam {

class Document;
class Preview;

/// Scene coordinates are level coordinates. Panels add their overlay items to scene(); with a z value from 0 to 100
/// they lie over the level and under the tools' handles. Items are for show: the tools get the mouse.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    Canvas(Document& document, Preview& preview, QWidget* parent = nullptr);

    Document& document() const;

    /// Screen pixels to a level pixel, before the screen's own scale.
    double zoom() const;
    void setZoom(double zoom);
    /// Shows all of `box` with a margin; a point or a tiny box is shown with its surroundings.
    void zoomTo(const Box& box);
    /// Shows the whole arena. A newly opened level is shown this way.
    void fit();
    void centreOn(Vec2 place);
    Box visibleBox() const;

    /// Between places in the level and positions in viewport(), without rounding.
    Vec2 toLevel(QPointF position) const;
    QPointF toViewport(Vec2 place) const;

    /// Where the pointer is, or last was, over the level; at first, the middle of the view.
    Vec2 pointerPlace() const;

    void setReducedFlashing(bool isReduced);

signals:
    /// After a zoom, a pan or a resize.
    void viewChanged();
    void pointerMoved(gloam::Vec2 place);
};

} // namespace gloam
