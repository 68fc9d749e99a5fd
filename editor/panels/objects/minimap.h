// The whole level in small, with a frame round the part that the canvas shows. Dragging or the arrow keys move it.
#pragma once

#include "core/render/raster/camera.h"
#include "editor/ui/lazy_refresh.h"

#include <QImage>
#include <QWidget>

namespace gloam {

class Canvas;

class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// In device pixels.
    Camera camera() const;
    void redraw();

    Canvas& m_canvas;
    QImage m_picture;
    LazyRefresh m_refresh;
};

} // namespace gloam
