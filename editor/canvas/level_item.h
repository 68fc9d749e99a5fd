// The one item that shows the whole level: the renderer's picture, with the grid, the markers and the selection on it.
#pragma once

#include "core/render/renderer.h"
#include "editor/canvas/markers.h"

#include <QGraphicsItem>
#include <QImage>

namespace gloam {

class Canvas;
class Preview;

List<Id> hiddenLayersOf(const Level& level);

/// It keeps its picture, so that moving a handle or a guide over it costs only a copy.
class LevelItem : public QGraphicsItem {
public:
    LevelItem(const Canvas& canvas, Preview& preview);

    const Markers& markers() const { return m_markers; }

    /// Something that the picture shows has changed.
    void invalidate();
    void follow(const Change& change);
    /// Draws again if any light follows the pointer.
    void followPointer();

    QRectF boundingRect() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    RenderOptions renderOptions() const;
    void redraw(double pixelRatio);
    void paintGrid(const Camera& camera);

    const Canvas& m_canvas;
    Preview& m_preview;
    Renderer m_renderer;
    Markers m_markers;
    QImage m_picture;
    bool m_isStale = true;
};

} // namespace gloam
