// The canvas among many walls, beside a QGraphicsView that has one item for each wall. Every time ends with a repaint.
#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/conversions.h"
#include "core/level/objects.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/preview/preview.h"
#include "editor/tools/gestures/tool_host.h"
#include "editor/tools/workbench/picking.h"
#include "tests/bench/bench.h"
#include "tests/bench/scenes.h"
#include "tests/bench/waits.h"

#include <QApplication>
#include <QGraphicsLineItem>
#include <QMouseEvent>
#include <qtestsupport_widgets.h>

namespace gloam::bench {
namespace {

constexpr QSize viewSize{1280, 800};

Level litMaze(int walls = 100'000)
{
    Level level = mazeScene(walls);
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

/// The canvas shows the edited walls and their surroundings, so it has as much to draw in a level of any size.
double secondsToUndo(int walls, const Document::Edit& edit)
{
    Ours ours(litMaze(walls));
    const Box block = Box::around(ours.document.level().size / 2, 1640);
    const List<Id> ids = objectsIn(ours.document, block);
    require(ids.size() >= 10'000, "too few walls are edited");
    const Level before = ours.document.part(ids);
    ours.canvas.zoomTo(block);
    ours.document.editPart("edit", ids, edit);
    Times times;
    for (int count = 0; count < 9; ++count) {
        ours.document.undoStack().redo();
        QApplication::processEvents();
        times.push_back(secondsOfOne([&] {
            ours.document.undoStack().undo();
            QApplication::processEvents();
        }));
    }
    require(ours.document.undoStack().canRedo() && ours.document.part(ids) == before, "the walls are not back");
    return percentile(times, 50);
}

Row undoRow(const QString& work, const Document::Edit& edit)
{
    return {QString("editor, 900k walls: undo %1 10k").arg(work), "the same among 20k walls", 0.5,
            [edit] { return Figures{secondsToUndo(900'000, edit), secondsToUndo(20'000, edit)}; }};
}

const bool addedEditorRows = addRows({
    {"editor, 100k walls: repaint the overview", "a QGraphicsLineItem a wall", 10, repaintOverview},
    {"editor, 100k walls: drag 10k, as an outline", "a QGraphicsLineItem a wall", 10,
     [] { return dragTenThousand(false); }},
    {"the same, with their shadows redone at each move", "the same, with no shadows", 8,
     [] { return dragTenThousand(true); }},
    undoRow("moving", [](Level& part) { transformObjects(part, translation({144, 80})); }),
    undoRow("deleting", [](Level& part) { removeObjects(part); }),
});

} // namespace
} // namespace gloam::bench
