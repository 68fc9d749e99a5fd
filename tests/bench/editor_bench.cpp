// The canvas among 100k walls, beside a QGraphicsView that has one item for each wall. Every time ends with a repaint.
#include "core/authoring/qt/conversions.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/tools/workbench/picking.h"
#include "tests/bench/bench.h"
#include "tests/bench/scenes.h"

#include <QApplication>
#include <QGraphicsLineItem>
#include <QMouseEvent>
#include <qtestsupport_widgets.h>

namespace gloam::bench {
namespace {

constexpr QSize viewSize{1280, 800};

Level litMaze()
{
    Level level = mazeScene(100'000);
    level.lights = {{{.id = 1'000'000}, level.size / 2 + Vec2{5, 7}, 600}};
    return level;
}

void showAndSettle(QGraphicsView& view)
{
    view.resize(viewSize);
    view.show();
    require(QTest::qWaitForWindowExposed(&view), "the window does not show");
    QApplication::processEvents();
}

struct Ours {
    explicit Ours(const Level& level) : document(level) { showAndSettle(canvas); }

    void mouse(QEvent::Type type, Vec2 place, Qt::KeyboardModifiers held = {})
    {
        const QPointF position = canvas.toViewport(place);
        const Qt::MouseButton button = type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton;
        // Alt leaves the neighbours behind, as the peer does.
        QMouseEvent event(type, position, position, button, Qt::LeftButton, held | Qt::AltModifier);
        QApplication::sendEvent(canvas.viewport(), &event);
        QApplication::processEvents();
    }

    /// Does now what the tools' timer would do once the mouse has rested, since waiting for it is no work.
    void rest()
    {
        host.perform([&] { host.tool().rest(); });
        QApplication::processEvents();
    }

    Document document;
    Preview preview{document};
    Canvas canvas{document, preview};
    ToolHost host{canvas};
};

struct Theirs {
    explicit Theirs(const Level& level)
    {
        for (const Wall& wall : level.walls) {
            const QLineF line(toQt(wall.points[0]), toQt(wall.points[1]));
            items[wall.id] = scene.addLine(line, QPen(toQt(wall.color), wall.width));
        }
        view.setRenderHint(QPainter::Antialiasing);
        showAndSettle(view);
    }

    void show(const Box& box)
    {
        view.fitInView(toQt(box), Qt::KeepAspectRatio);
        QApplication::processEvents();
    }

    QGraphicsScene scene;
    QGraphicsView view{&scene};
    QHash<Id, QGraphicsLineItem*> items;
};

Figures repaintOverview()
{
    const Level level = litMaze();
    Ours ours(level);
    // Fitting again throws the kept picture away, so each call draws every wall.
    const double oursTake = secondsOf([&] {
        ours.canvas.fit();
        QApplication::processEvents();
    });
    Theirs theirs(level);
    theirs.show(ours.canvas.visibleBox());
    require(theirs.view.items(theirs.view.rect()).size() == level.walls.size(), "the peer does not show every wall");
    return {oursTake, secondsOf([&] { theirs.view.viewport()->repaint(); })};
}

/// So many walls follow each move as an outline. `rests` adds what a rest of the mouse costs: the level and its
/// shadows.
Figures dragTenThousand(bool rests)
{
    const Level level = litMaze();
    Ours ours(level);
    ours.document.select(objectsIn(ours.document, Box::around(level.size / 2, level.size.x / 2 * std::sqrt(0.1))));
    const List<Id> ids = ours.document.selection();
    require(ids.size() >= 10'000, "too few walls are selected");
    const Wall held = *ours.document.find<Wall>(ids[ids.size() / 2]);
    const Vec2 grip = held.points[0];
    const auto offsetAt = [](int move) { return Vec2{144.0 + 32 * (move % 40), 80}; };
    int move = 0;
    ours.mouse(QEvent::MouseButtonPress, grip);
    const double oursTake = secondsOf([&] {
        ours.mouse(QEvent::MouseMove, grip + offsetAt(++move));
        if (rests)
            ours.rest();
    });
    // Snapping reaches far at this zoom, so the last move is made without it.
    ours.mouse(QEvent::MouseMove, grip + offsetAt(move), Qt::ControlModifier);
    ours.mouse(QEvent::MouseButtonRelease, grip + offsetAt(move), Qt::ControlModifier);
    const Vec2 moved = ours.document.find<Wall>(held.id)->points[0] - grip;
    require(distance(moved, offsetAt(move)) < 32, "the walls did not follow");

    Theirs theirs(level);
    theirs.show(ours.canvas.visibleBox());
    return {oursTake, secondsOf([&] {
                const QPointF offset = toQt(offsetAt(++move));
                for (const Id id : ids) {
                    if (QGraphicsLineItem* item = theirs.items.value(id))
                        item->setPos(offset);
                }
                QApplication::processEvents();
                QApplication::processEvents();
            })};
}

const bool addedEditorRows = addRows({
    {"editor, 100k walls: repaint the overview", "a QGraphicsLineItem a wall", 10, repaintOverview},
    {"editor, 100k walls: drag 10k, as an outline", "a QGraphicsLineItem a wall", 10,
     [] { return dragTenThousand(false); }},
    {"the same, with their shadows redone at each move", "the same, with no shadows", 0,
     [] { return dragTenThousand(true); }},
});

} // namespace
} // namespace gloam::bench
