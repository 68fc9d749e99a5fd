#include "core/authoring/edit/transform.h"
#include "core/geometry/wall_index.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/level_of.h"
#include "tests/support/suite.h"

#include <QProcess>

namespace gloam {

using test::ToolRig;

class SelectingTest : public QObject {
    Q_OBJECT

    static Level block() { return Level{{.polygons = {{.points = {{96, 96}, {288, 96}, {288, 224}, {96, 224}}}}}}; }

private Q_SLOTS:
    void clicksAndBoxesSelectAddAndTakeAway()
    {
        ToolRig rig(test::fourWallRoom());
        rig.click({150, 98});
        rig.modifiers = Qt::ShiftModifier;
        rig.click({150, 222});
        QCOMPARE(rig.document.selection(), (List{1, 3}));
        rig.click({150, 98});
        rig.drag({250, 150}, {350, 170});
        QCOMPARE(rig.document.selection(), (List{2, 3}));
        rig.modifiers = Qt::ControlModifier;
        rig.drag({250, 150}, {350, 170});
        QCOMPARE(rig.document.selection(), List{3});
        rig.key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(rig.document.selection(), (List{1, 2, 3, 4}));
        rig.key(Qt::Key_Escape);
        QVERIFY(rig.document.selection().isEmpty());
        QCOMPARE(rig.steps(), 0);
    }

    void aBoxStartsOnAnObjectWithShiftOrFromFarAway()
    {
        ToolRig rig(test::fourWallRoom());
        rig.modifiers = Qt::ShiftModifier;
        rig.drag({150, 96}, {350, 160});
        QCOMPARE(rig.document.selection(), (List{1, 2}));
        rig.key(Qt::Key_Escape);
        rig.modifiers = {};
        rig.canvas.setZoom(0.03);
        rig.drag({90, 90}, {900, 900});
        QCOMPARE(rig.document.selection().size(), 4);
        QCOMPARE(rig.steps(), 0);
    }

    void clickingAgainGoesDownAStack()
    {
        Level level = block();
        level.walls = {{.points = {{100, 160}, {280, 160}}}};
        level.tokens = {{.at = {140, 160}}};
        ToolRig rig(level);
        for (const Id id : {3, 1, 2, 3}) {
            rig.click({140, 160});
            QCOMPARE(rig.document.selection(), List{id});
        }
    }

    void whatIsHiddenOrLockedIsNeitherPickedNorChanged()
    {
        Level level = test::fourWallRoom();
        level.layers = {{.id = 10, .hidden = true}, {.id = 11, .locked = true}};
        level.walls[1].layer = 10;
        level.walls[3].layer = 11;
        ToolRig rig(level);
        rig.drag({40, 40}, {400, 400});
        QCOMPARE(rig.document.selection(), (List{1, 3}));
        rig.key(Qt::Key_Right);
        rig.document.select({4});
        rig.key(Qt::Key_Delete);
        QVERIFY(rig.refusal.contains("locked"));
        rig.key(Qt::Key_E);
        rig.drag({40, 160}, {400, 160});
        QCOMPARE(rig.walls()[1], level.walls[1].points);
        QCOMPARE(rig.walls()[3], level.walls[3].points);
    }

    void aRoomStaysSealedWhenAWallOrACornerIsDraggedUnlessAltIsHeld()
    {
        ToolRig rig(test::fourWallRoom());
        const auto litArea = [&] { return areaOf(rig.document.wallIndex().visibility({200, 200})); };
        rig.drag({150, 96}, {150, 64}, 50);
        QCOMPARE(litArea(), 192.0 * 160);
        QCOMPARE(rig.steps(), 1);
        rig.drag({288, 224}, {352, 224});
        QCOMPARE(litArea(), (192.0 + 32) * 160);
        rig.modifiers = Qt::AltModifier;
        rig.drag({150, 64}, {150, 32});
        QCOMPARE(rig.walls()[3], (Points{{96, 224}, {96, 64}}));
    }

    void thousandsOfWallsCatchUpWhenThePointerRests()
    {
        List<Points> chains;
        for (int index = 0; index < 4000; ++index)
            chains.append({{32.0 + index, 32}, {32.0 + index, 320}});
        ToolRig rig(test::levelOfWalls(chains));
        rig.run("edit.select-all");
        rig.pull({64, 160}, {64, 224});
        QCOMPARE(rig.walls(), chains);
        QTRY_COMPARE_WITH_TIMEOUT(extentOf(rig.level()).min, (Vec2{32, 96}), test::patience);
        rig.move({64, 256});
        rig.release({64, 256});
        QCOMPARE(extentOf(rig.level()).min, (Vec2{32, 128}));
        QCOMPARE(rig.steps(), 1);
    }

    void aWholeSideIsDraggedByItsHandle()
    {
        Level level = block();
        level.polygons[0].points.insert(1, {128, 96});
        ToolRig rig(level);
        rig.click({200, 200});
        rig.drag({192, 96}, {192, 48});
        QCOMPARE(rig.level().polygons[0].points, (Points{{96, 48}, {128, 48}, {288, 48}, {288, 224}, {96, 224}}));
    }

    void verticesAreInsertedNudgedAndDeleted()
    {
        ToolRig rig(block());
        rig.doubleClick({145, 98});
        rig.key(Qt::Key_Up);
        rig.key(Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(rig.level().polygons[0].points[1], (Vec2{144, 79}));
        QCOMPARE(rig.steps(), 2);
        rig.click({288, 224});
        rig.key(Qt::Key_Delete);
        rig.chooseInMenuAt({144, 79}, "Delete vertex");
        QCOMPARE(rig.level().polygons[0].points, (Points{{96, 96}, {288, 96}, {96, 224}}));
    }

    void theFrameScalesFlipsAndRotates()
    {
        ToolRig rig(block());
        rig.click({200, 200});
        rig.drag({302, 238}, {366, 302});
        QCOMPARE(extentOf(rig.level()), (Box{{96, 96}, {352, 288}}));
        rig.drag({224, 64}, {400, 194});
        QCOMPARE(extentOf(rig.level()), (Box{{128, 64}, {320, 320}}));
        rig.drag({334, 334}, {46, 334});
        QCOMPARE(extentOf(rig.level()), (Box{{32, 64}, {128, 320}}));
    }

    void aLightHasHandlesForRadiusDirectionAndSpread()
    {
        ToolRig rig(Level{{.lights = {{.at = {320, 240}, .radius = 100}}}});
        rig.click({320, 240});
        rig.drag({420, 240}, {470, 240});
        rig.drag({364, 240}, {322, 300});
        rig.drag({320, 90}, {420, 340});
        QCOMPARE(rig.level().lights[0], (Light{{.id = 1}, {320, 240}, 150, {255, 255, 255}, 1, 90, 90}));
    }

    void aPathAndARegionAreDrawnFromTheMenuAndDraggedByHandles()
    {
        ToolRig rig(Level{{.waves = {{.at = {32, 32}}}}});
        rig.chooseInMenuAt({32, 32}, "Draw: Path");
        rig.click({160, 32});
        rig.doubleClick({160, 160});
        rig.drag({160, 160}, {192, 192});
        rig.drag({96, 32}, {96, 64});
        QCOMPARE(rig.level().waves[0].path, (Points{{96, 64}, {160, 32}, {192, 192}}));

        rig.chooseInMenuAt({32, 32}, "Draw: Trigger");
        rig.drag({320, 320}, {416, 384});
        rig.drag({416, 384}, {448, 416});
        rig.drag({32, 32}, {48, 32});
        QCOMPARE(rig.level().waves[0].trigger, (Box{{336, 320}, {464, 416}}));
        rig.chooseInMenuAt({48, 32}, "Clear: Trigger");
        QCOMPARE(rig.level().waves[0].trigger, Box());
    }

    /// The vertex is found where the screen shows it, and clicked there through the window.
    void aVertexIsPickedWhereItIsDrawn()
    {
        ToolRig rig(test::levelOf({.ambient = {255, 255, 255}},
                                  {.walls = {{.points = {{64, 64}, {501, 403}}, .color = Color{255, 0, 0}}}}));
        const QImage shot = rig.canvas.grab().toImage();
        QPointF tip;
        for (int y = 0; y < shot.height(); ++y) {
            for (int x = 0; x < shot.width(); ++x) {
                if (qRed(shot.pixel(x, y)) > qGreen(shot.pixel(x, y)) + 40)
                    tip = QPointF(x, y) / shot.devicePixelRatio();
            }
        }
        QWindow* window = rig.canvas.windowHandle();
        QTest::mousePress(window, Qt::LeftButton, {}, tip.toPoint());
        QTest::mouseMove(window, tip.toPoint() + QPoint(43, -19));
        QTest::mouseRelease(window, Qt::LeftButton, {}, tip.toPoint() + QPoint(43, -19));
        QCOMPARE(rig.walls(), (List<Points>{{{64, 64}, {544, 384}}}));
    }

    void thatHoldsOnScaledScreensToo()
    {
        for (const char* scale : {"1.25", "1.5", "2"}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("QT_SCALE_FACTOR", scale);
            QProcess again;
            again.setProcessEnvironment(environment);
            again.start(QCoreApplication::applicationFilePath(), {"SelectingTest", "aVertexIsPickedWhereItIsDrawn"});
            QVERIFY(again.waitForFinished(test::patience));
            QVERIFY2(again.exitStatus() == QProcess::NormalExit && again.exitCode() == 0,
                     again.readAllStandardOutput());
        }
    }

    void aTeeHoldsThroughADragANudgeAndAVertexDrag()
    {
        // Two rooms, whose walls were not drawn here and share no vertex.
        ToolRig rig(test::levelOfWalls(
            {{{96, 96}, {416, 96}}, {{416, 96}, {416, 288}, {96, 288}, {96, 96}}, {{192, 96}, {192, 288}}}));
        const auto leftRoom = [&] { return areaOf(rig.document.wallIndex().visibility({150, 200})); };
        rig.drag({300, 96}, {300, 64});
        QCOMPARE(leftRoom(), 96.0 * 224);
        rig.key(Qt::Key_Up);
        QCOMPARE(leftRoom(), 96.0 * 240);
        rig.drag({416, 48}, {448, 16});
        QCOMPARE(leftRoom(), 96.0 * 240);
        rig.key(Qt::Key_Escape);
        rig.click({192, 200});
        rig.drag({192, 288}, {192, 256});
        QCOMPARE(leftRoom(), 96.0 * (240 - 16));
    }

    void aWallThatIsNudgedPastAnotherDoesNotTakeItAlong()
    {
        ToolRig rig(test::levelOfWalls({{{96, 96}, {96, 160}}, {{112, 128}, {320, 128}}}));
        rig.document.select({1});
        for (int step = 0; step < 3; ++step)
            rig.key(Qt::Key_Right);
        QCOMPARE(rig.walls(), (List<Points>{{{144, 96}, {144, 160}}, {{112, 128}, {320, 128}}}));
        QCOMPARE(rig.steps(), 1);
    }

    void aDragPastTheEdgeScrollsForEveryTool()
    {
        for (const char* tool :
             {"tool.select", "tool.wall", "tool.rectangle", "tool.eraser", "tool.light", "tool.ruler"}) {
            ToolRig rig;
            rig.run(tool);
            rig.pull({320, 240}, {760, 240});
            QVERIFY2(QTest::qWaitFor([&] { return rig.canvas.visibleBox().min.x > 60; }, test::patience), tool);
            QCOMPARE(rig.canvas.visibleBox().min.y, -20.0);
            QVERIFY(rig.canvas.pointerPlace().x > 840);
        }
    }
};

GLOAM_SUITE(SelectingTest)

} // namespace gloam

#include "selecting_test.moc"
