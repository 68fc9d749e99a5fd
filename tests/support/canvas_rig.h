// A canvas on a document, worked by mouse events at places in the level.
#pragma once

#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "tests/support/widgets.h"

namespace gloam::test {

/// It starts at a zoom of 1, with the level's (0, 0) at the viewport's (20, 20).
struct CanvasRig {
    explicit CanvasRig(Level level = {}) : document(std::move(level))
    {
        canvas.resize(680, 520);
        showActive(canvas);
        canvas.setZoom(1);
        canvas.centreOn({320, 240});
    }

    void send(QEvent::Type type, QPointF position, Qt::MouseButton button = Qt::NoButton)
    {
        held.setFlag(button, type != QEvent::MouseButtonRelease);
        QMouseEvent event(type, position, canvas.mapToGlobal(position), button, held, modifiers);
        QApplication::sendEvent(canvas.viewport(), &event);
    }

    void move(Vec2 place) { send(QEvent::MouseMove, canvas.toViewport(place)); }

    void press(Vec2 place, Qt::MouseButton button = Qt::LeftButton)
    {
        move(place);
        send(QEvent::MouseButtonPress, canvas.toViewport(place), button);
    }

    void release(Vec2 place, Qt::MouseButton button = Qt::LeftButton)
    {
        send(QEvent::MouseButtonRelease, canvas.toViewport(place), button);
    }

    void click(Vec2 place, Qt::MouseButton button = Qt::LeftButton)
    {
        press(place, button);
        release(place, button);
    }

    void doubleClick(Vec2 place)
    {
        click(place);
        send(QEvent::MouseButtonDblClick, canvas.toViewport(place), Qt::LeftButton);
        release(place);
    }

    /// Leaves the button down.
    void pull(Vec2 from, Vec2 to, int moves = 4)
    {
        press(from);
        for (int step = 1; step <= moves; ++step)
            move(lerp(from, to, double(step) / moves));
    }

    void drag(Vec2 from, Vec2 to, int moves = 4)
    {
        pull(from, to, moves);
        release(to);
    }

    void key(Qt::Key key, Qt::KeyboardModifiers with = {}) { QTest::keyClick(&canvas, key, with); }

    /// What the screen shows at `place`.
    QColor colorAt(Vec2 place)
    {
        const QImage shot = canvas.viewport()->grab().toImage();
        const QPointF pixel = canvas.toViewport(place) * shot.devicePixelRatio();
        return shot.pixelColor(int(pixel.x()), int(pixel.y()));
    }

    const Level& level() const { return document.level(); }

    Document document;
    Preview preview{document};
    Canvas canvas{document, preview};
    Qt::KeyboardModifiers modifiers; // held during mouse events
    Qt::MouseButtons held;
};

} // namespace gloam::test
