#include "core/authoring/qt/conversions.h"
#include "editor/ui/theme.h"
#include "tests/support/canvas_rig.h"
#include "tests/support/level_of.h"
#include "tests/support/suite.h"

#include <QGraphicsRectItem>

namespace gloam {
namespace {

/// A light on the left, and a wall at x = 300 whose shadow is black.
Level shadowedLevel()
{
    return test::levelOf({.size = {640, 480}, .ambient = {0, 0, 0}}, {.walls = {{.points = {{300, 0}, {300, 480}}}},
                                                                      .lights = {{.at = {200, 240}, .radius = 600}}});
}

void turnWheel(Canvas& canvas, QPointF position, int notches)
{
    QWheelEvent event(position, position, {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas.viewport(), &event);
}

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anEmitterThatHasMovedIsMarkedWhereItStarts()
    {
        Level level = test::levelOf({.size = {640, 480}}, {.emitters = {{.at = {100, 100}, .pattern = "walk"}}});
        level.patterns["walk"].steps = {{.kind = StepKind::Speed}, {.kind = StepKind::Wait, .ticks = {"999"}}};
        test::CanvasRig rig(level);
        rig.preview.playhead().seek(60);
        rig.preview.catchUp();
        const QColor marked = rig.colorAt({104, 104});
        CanvasLook look = rig.canvas.look();
        look.showsMarkers = false;
        rig.canvas.setLook(look);
        QVERIFY(rig.colorAt({104, 104}) != marked);
    }

    void theGridIsOnePixelWideWithEveryFourthLineBolderAndEndsAtTheArena()
    {
        test::CanvasRig rig(test::levelOf({.size = {640, 480}, .floorStyle = FloorStyle::Plain}, {}));
        rig.canvas.setLook({.gridSize = 32});
        const int floor = rig.colorAt({40, 40}).blue();
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}}) {
            const auto blueAt = [&](double along) { return rig.colorAt(Vec2{40, 40} + way * (along - 40)).blue(); };
            QCOMPARE(blueAt(63), floor);
            QCOMPARE(blueAt(65), floor);
            QVERIFY(blueAt(64) > floor && blueAt(128) > blueAt(64));
        }
        QCOMPARE(rig.colorAt({64, -10}), theme::backdrop);
        QCOMPARE(rig.colorAt({650, 64}), theme::backdrop);
    }

    void theWheelZoomsAboutThePointerWithoutDrifting()
    {
        test::CanvasRig rig;
        const QPointF position(123, 77);
        const Vec2 held = rig.canvas.toLevel(position);
        for (const int notches : {3, 7, 40, -90, 11}) {
            turnWheel(rig.canvas, position, notches);
            QVERIFY(distance(rig.canvas.toLevel(position), held) < 1e-6);
            QVERIFY((rig.canvas.viewportTransform().map(toQt(held)) - position).manhattanLength() < 1e-3);
        }
        QVERIFY(rig.canvas.zoom() < 1);
    }

    void theMiddleAndRightButtonsPan()
    {
        for (const Qt::MouseButton button : {Qt::MiddleButton, Qt::RightButton}) {
            test::CanvasRig rig;
            rig.send(QEvent::MouseButtonPress, {100, 100}, button);
            rig.send(QEvent::MouseMove, {150, 130});
            rig.send(QEvent::MouseButtonRelease, {150, 130}, button);
            QCOMPARE(rig.canvas.visibleBox().min, (Vec2{-70, -50}));
        }
    }

    void aNewlyOpenedLevelIsFittedAndStaysSoUntilTheViewIsMoved()
    {
        test::CanvasRig rig;
        rig.document.reset({.size = {4000, 1000}});
        rig.canvas.resize(400, 300);
        QVERIFY(distance(rig.canvas.visibleBox().centre(), {2000, 500}) < 1e-6);
        QVERIFY(rig.canvas.visibleBox().contains({0, 0}) && rig.canvas.visibleBox().size().x < 5000);
        rig.canvas.setZoom(2);
        rig.canvas.resize(500, 300);
        QCOMPARE(rig.canvas.zoom(), 2.0);
    }

    void shadowsFollowADraft()
    {
        test::CanvasRig rig(shadowedLevel());
        QCOMPARE(rig.colorAt({344, 200}).value(), 0);
        rig.document.draft({1}, [](Level& part) { part.walls[0].points = {{400, 0}, {400, 480}}; });
        QVERIFY(rig.colorAt({344, 200}).value() > 60);
    }

    void theUnlitViewAndTheProbeShowWhatLiesInShadow()
    {
        test::CanvasRig rig(shadowedLevel());
        rig.canvas.setLook({.isLit = false});
        QVERIFY(rig.colorAt({504, 200}).value() > 60);
        rig.canvas.setLook({.hasProbe = true});
        rig.move({100, 100});
        QCOMPARE(rig.colorAt({504, 200}).value(), 0);
        rig.move({500, 220});
        QVERIFY(rig.colorAt({504, 200}).value() > 60);
    }

    void theSelectionAndWallsWithNoWidthAreTraced()
    {
        Level level = shadowedLevel();
        level.walls.append(Wall{.points = {{500, 0}, {500, 480}}, .width = 0});
        test::CanvasRig rig(level);
        QCOMPARE(rig.colorAt({500, 200}), theme::dimText);
        rig.document.select({1});
        QCOMPARE(rig.colorAt({300, 200}), theme::selection);
    }

    void aPanelsItemLiesOverTheLevelAtItsPlace()
    {
        test::CanvasRig rig(shadowedLevel());
        rig.canvas.scene()->addRect(400, 100, 2, 2, Qt::NoPen, Qt::green);
        rig.canvas.zoomTo(Box::around({390, 90}, 1));
        QCOMPARE(rig.colorAt({401, 101}), Qt::green);
        QVERIFY(rig.colorAt({403, 101}) != Qt::green);
    }

    void aHiddenBaseLayerIsNotDrawn()
    {
        test::CanvasRig rig(
            test::levelOf({.ambient = {255, 255, 255}},
                          {.walls = {{.points = {{100, 100}, {300, 100}}, .color = Color{255, 0, 0}, .width = 8}}}));
        QCOMPARE(rig.colorAt({200, 100}), Qt::red);
        rig.document.editPart("", {}, [](Level& level) { level.isBaseHidden = true; });
        QCOMPARE(rig.colorAt({200, 100}), toQt(rig.level().floor));
    }
};

GLOAM_SUITE(CanvasTest)

} // namespace gloam

#include "canvas_test.moc"
