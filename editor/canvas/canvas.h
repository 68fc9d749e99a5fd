// The view of the level: the renderer's picture, a grid and markers over it, and zooming and panning.
#pragma once

#include "core/base/list.h"
#include "core/base/vec2.h"
#include "editor/canvas/canvas_input.h"
#include "editor/canvas/canvas_look.h"
#include "editor/canvas/pan_key.h"

#include <QGraphicsView>
#include <QPointer>

#include <optional>

namespace gloam {

class Document;
class LevelItem;
class Preview;
struct Fragment;
struct ShownWire;

/// Scene coordinates are level coordinates. Panels add their overlay items to scene(); with a z value from 0 to 100
/// they lie over the level and under the tools' handles. Items are for show: the tools get the mouse.
class Canvas : public QGraphicsView {
    Q_OBJECT

public:
    using Box = gloam::Box; // and not QFrame's shape of that name

    Canvas(Document& document, Preview& preview);

    Document& document() const { return m_document; }
    const Preview& preview() const { return m_preview; }
    /// The zones, the waves, and the objects that move or have a condition. Good until the document changes.
    const Fragment& mechanisms() const;
    /// None while markers are off.
    List<ShownWire> shownWires() const;
    /// What gets the clicks and keys that do not move the view.
    void setInput(CanvasInput* input) { m_input = input; }

    /// Screen pixels to a level pixel, before the screen's own scale.
    double zoom() const { return m_zoom; }
    void setZoom(double zoom);
    /// Shows all of `box` with a margin; a point or a tiny box is shown with its surroundings.
    void zoomTo(const gloam::Box& box);
    /// Shows the whole arena. A newly opened level is shown this way.
    void fit();
    void centreOn(Vec2 place);
    gloam::Box visibleBox() const;

    /// Between places in the level and positions in viewport(), without rounding.
    Vec2 toLevel(QPointF position) const;
    QPointF toViewport(Vec2 place) const;

    /// Where the pointer is, or last was, over the level; at first, the middle of the view.
    Vec2 pointerPlace() const;
    /// Moves the pointer's place as the keyboard does, and pans to keep it in view.
    void steerPointer(Vec2 place);

    const CanvasLook& look() const { return m_look; }
    void setLook(const CanvasLook& look);
    void setReducedFlashing(bool isReduced);

Q_SIGNALS:
    /// After a zoom, a pan or a resize.
    void viewChanged();
    void pointerMoved(gloam::Vec2 place);

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;

private:
    struct Pan {
        Qt::MouseButton button = Qt::NoButton;
        QPointF start;
        Vec2 held; // the place that stays under the mouse
        bool hasMoved = false;
    };

    Vec2 viewportSize() const;
    QPointF middle() const;
    void showAt(Vec2 place, QPointF position, double zoom);
    void setPointer(Vec2 place);
    void followModifiers(QKeyEvent* event);
    void scrollAfterDrag();
    void sendMove(Qt::KeyboardModifiers modifiers);

    Document& m_document;
    const Preview& m_preview;
    LevelItem* m_levelItem;
    QPointer<CanvasInput> m_input;
    CanvasLook m_look;
    Vec2 m_origin; // the place at the viewport's top left corner
    double m_zoom = 1;
    bool m_staysFitted = true; // until the user moves the view, a resize fits it again
    std::optional<Vec2> m_pointer;
    std::optional<Pan> m_pan;
    PanKey m_panKey{*this};
    QPointF m_mouse; // in the viewport, or past its edge in a drag
    Qt::KeyboardModifiers m_mouseModifiers;
    Countdown m_scrollTimer{16, [this] { scrollAfterDrag(); }};
};

} // namespace gloam
