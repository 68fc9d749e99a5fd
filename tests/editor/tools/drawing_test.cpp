#include "core/geometry/wall_index.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/suite.h"

namespace gloam {

using test::ToolRig;

class DrawingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragDrawsOneWallThatBlocksLightBeforeItIsReleased()
    {
        ToolRig rig;
        rig.key(Qt::Key_W);
        rig.pull({98, 30}, {94, 205}, 50);
        QVERIFY(!rig.document.wallIndex().sees({50, 100}, {150, 100}));
        QCOMPARE(rig.steps(), 0);
        rig.release({94, 205});
        QCOMPARE(rig.walls(), (List<Points>{{{96, 32}, {96, 208}}}));
        QCOMPARE(rig.steps(), 1);
    }

    void aChainStepsBackWithBackspaceOrUndoAndEndsWithEnter()
    {
        ToolRig rig;
        rig.key(Qt::Key_W);
        for (const Vec2 point : Points{{32, 32}, {128, 32}, {128, 128}, {256, 128}, {256, 256}})
            rig.click(point);
        rig.key(Qt::Key_Backspace);
        rig.key(Qt::Key_Z, Qt::ControlModifier);
        rig.move({400, 400});
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.walls(), (List<Points>{{{32, 32}, {128, 32}, {128, 128}}}));
        rig.key(Qt::Key_Backspace);
        QCOMPARE(rig.steps(), 1);
    }

    void aChainAlsoEndsOnItsFirstPointADoubleClickARightClickOrAnotherTool()
    {
        const Points corner{{32, 32}, {128, 32}, {128, 128}};
        const List<std::pair<std::function<void(ToolRig&)>, Points>> endings{
            {[](ToolRig& rig) { rig.click({34, 30}); }, corner + Points{{32, 32}}},
            {[](ToolRig& rig) { rig.doubleClick({256, 128}); }, corner + Points{{256, 128}}},
            {[](ToolRig& rig) { rig.click({300, 300}, Qt::RightButton); }, corner},
            {[](ToolRig& rig) { rig.key(Qt::Key_L); }, corner},
            {[](ToolRig& rig) { rig.toolbox.setEnabled(false); }, corner}};
        for (const auto& [end, expected] : endings) {
            ToolRig rig;
            rig.key(Qt::Key_W);
            for (const Vec2 point : corner)
                rig.click(point);
            end(rig);
            QCOMPARE(rig.walls(), List<Points>{expected});
            QVERIFY(rig.steps() == 1 && !rig.document.hasDraft());
        }
    }

    void aPolygonNeedsThreeCornersAndDoesNotRepeatItsFirst()
    {
        ToolRig rig;
        rig.key(Qt::Key_P);
        rig.click({32, 32});
        rig.click({128, 32});
        rig.key(Qt::Key_Return);
        QCOMPARE(rig.steps(), 0);
        for (const Vec2 point : Points{{32, 32}, {128, 32}, {128, 128}, {32, 32}})
            rig.click(point);
        QCOMPARE(rig.level().polygons.value(0).points, (Points{{32, 32}, {128, 32}, {128, 128}}));
    }

    void shapesAreWallsOrSolids()
    {
        ToolRig rig;
        rig.key(Qt::Key_R);
        rig.drag({128, 96}, {32, 32});
        QCOMPARE(rig.walls(), (List<Points>{{{32, 32}, {128, 32}, {128, 96}, {32, 96}, {32, 32}}}));

        rig.key(Qt::Key_N);
        rig.choose("Draw as", "A solid");
        rig.click({320, 96});
        rig.click({384, 96});
        QCOMPARE(rig.level().polygons.value(0).points.size(), 6);
        QCOMPARE(rig.level().polygons[0].points[3], (Vec2{256, 96}));

        rig.key(Qt::Key_C);
        rig.drag({128, 320}, {192, 320});
        QCOMPARE(Box::of(rig.walls().last()), Box::around({128, 320}, 64));

        rig.key(Qt::Key_A);
        rig.drag({320, 320}, {448, 320});
        rig.click({384, 256});
        QCOMPARE(Box::of(rig.walls().last()), (Box{{320, 256}, {448, 320}}));
        QCOMPARE(rig.steps(), 4);
    }

    void aRoomDrawnAgainstAnotherSharesItsWallSoOneDoorJoinsThem()
    {
        ToolRig rig;
        rig.key(Qt::Key_R);
        rig.drag({32, 32}, {224, 288});
        rig.drag({224, 96}, {416, 352});
        QVERIFY(!rig.document.wallIndex().sees({100, 200}, {300, 200}));
        QCOMPARE(areaOf(rig.document.wallIndex().visibility({300, 200})), 192.0 * 256);
        rig.key(Qt::Key_D);
        rig.choose("Cut", "A gap");
        rig.click({224, 192});
        QVERIFY(rig.document.wallIndex().sees({100, 200}, {300, 200}));
    }

    void doorsAndWindowsAreCutByAClickOrADrag()
    {
        ToolRig rig(test::levelOfWalls({{{32, 96}, {512, 96}}}));
        rig.key(Qt::Key_D);
        rig.choose("Key", "blue");
        rig.click({129, 99});
        const Wall door = rig.document.part(rig.document.selection()).walls.value(0);
        QCOMPARE(door.points, (Points{{96, 96}, {160, 96}}));
        QCOMPARE(door.door->key, "blue");

        rig.choose("Cut", "A window");
        rig.drag({448, 96}, {400, 130});
        QCOMPARE(rig.document.part(rig.document.selection()).walls.value(0).points, (Points{{400, 96}, {448, 96}}));
        QVERIFY(rig.document.wallIndex().sees({420, 50}, {420, 150}));
        QCOMPARE(rig.walls().size(), 5);

        rig.click({300, 300});
        QVERIFY(rig.refusal.contains("no wall"));
    }

    void aWallIsSplitAndJoinedAgain()
    {
        ToolRig rig(test::levelOfWalls({{{32, 96}, {512, 96}}}));
        rig.key(Qt::Key_K);
        rig.click({126, 98});
        QCOMPARE(rig.walls(), (List<Points>{{{32, 96}, {128, 96}}, {{128, 96}, {512, 96}}}));
        rig.key(Qt::Key_A, Qt::ControlModifier);
        rig.key(Qt::Key_J, Qt::ControlModifier);
        QCOMPARE(rig.walls(), (List<Points>{{{32, 96}, {128, 96}, {512, 96}}}));
    }

    void theEraserTakesEverySegmentThatItCrossesHoweverFastItGoes()
    {
        ToolRig rig(test::levelOfWalls({{{96, 32}, {96, 224}, {192, 224}, {192, 32}}, {{288, 32}, {288, 224}}}));
        rig.key(Qt::Key_E);
        rig.drag({40, 100}, {400, 100}, 2);
        QCOMPARE(rig.walls(), (List<Points>{{{96, 224}, {192, 224}}}));
        QCOMPARE(rig.steps(), 1);
    }

    void tokensAndLightsAreSizedForThePlayer()
    {
        Level level;
        level.tokens = {Token{{.id = 1}, TokenKind::Player, {64, 64}}};
        level.tokens.first().radius = 5;
        ToolRig rig(level);
        rig.key(Qt::Key_T);
        rig.click({192, 96});
        QCOMPARE(rig.level().tokens.size(), 2);
        QCOMPARE(rig.level().tokens.last().radius, 5.0);
        rig.key(Qt::Key_L);
        rig.click({96, 96});
        QCOMPARE(rig.level().lights.value(0).radius, 120.0);
    }

    void aDragSetsALightsRadiusAnEmittersDirectionAndAWavesPath()
    {
        ToolRig rig;
        rig.key(Qt::Key_L);
        rig.drag({96, 96}, {192, 96});
        QCOMPARE(rig.level().lights.value(0).radius, 96.0);
        rig.key(Qt::Key_B);
        rig.drag({320, 96}, {320, 160});
        QCOMPARE(rig.level().emitters.value(0).direction, 90.0);
        QVERIFY(rig.level().patterns.contains(rig.level().emitters[0].pattern));
        rig.key(Qt::Key_B, Qt::ShiftModifier);
        rig.drag({32, 320}, {320, 320});
        QCOMPARE(rig.level().waves.value(0).path, (Points{{320, 320}}));
        QVERIFY(rig.level().enemies.contains(rig.level().waves[0].enemy));
        rig.key(Qt::Key_F);
        rig.click({400, 400});
        QCOMPARE(rig.level().launchers.value(0).at, (Vec2{400, 400}));
        QCOMPARE(rig.steps(), 4);
    }

    void aSecondPlayerMovesTheFirst()
    {
        ToolRig rig;
        rig.key(Qt::Key_T);
        rig.click({400, 400});
        rig.choose("Kind", "Player");
        rig.drag({32, 32}, {64, 64});
        rig.click({128, 128});
        QCOMPARE(rig.level().tokens.size(), 2);
        QCOMPARE(rig.level().tokens[0].kind, TokenKind::Exit);
        QCOMPARE(findToken(rig.level(), TokenKind::Player)->at, (Vec2{128, 128}));
    }

    void newObjectsGoOnTheCurrentLayerUnlessItIsLocked()
    {
        ToolRig rig({.layers = {{.id = 7}, {.id = 8, .locked = true}}});
        rig.key(Qt::Key_W);
        rig.document.setCurrentLayer(7);
        rig.drag({32, 32}, {128, 32});
        QCOMPARE(rig.level().walls.value(0).layer, 7);
        rig.document.setCurrentLayer(8);
        rig.drag({32, 96}, {128, 96});
        QCOMPARE(rig.walls().size(), 1);
        QVERIFY(rig.refusal.contains("locked"));
    }

    void theKeyboardAloneDrawsAndDrags()
    {
        ToolRig rig;
        const auto tap = [&](Qt::Key key, int times = 1, Qt::KeyboardModifiers with = {}) {
            for (int time = 0; time < times; ++time)
                rig.key(key, with);
        };
        tap(Qt::Key_W);
        tap(Qt::Key_Left);
        tap(Qt::Key_Space);
        tap(Qt::Key_Down, 4);
        tap(Qt::Key_Right, 3, Qt::ShiftModifier);
        tap(Qt::Key_Space);
        tap(Qt::Key_Return);
        QCOMPARE(rig.walls(), (List<Points>{{{304, 240}, {307, 304}}}));

        tap(Qt::Key_E);
        tap(Qt::Key_Up, 2);
        tap(Qt::Key_Left, 2);
        tap(Qt::Key_Space, 1, Qt::ShiftModifier);
        tap(Qt::Key_Right, 4);
        tap(Qt::Key_Space);
        QVERIFY(rig.walls().isEmpty());
        QCOMPARE(rig.steps(), 2);
    }

    void aRegionThatIsAskedForComesBackOnceOrEmptyAfterEsc()
    {
        ToolRig rig;
        List<Box> answers;
        const QString usualHint = rig.toolbox.hint();
        rig.toolbox.askForRegion("Where?", [&](Box box) { answers.append(box); });
        QCOMPARE(rig.toolbox.hint(), "Where?");
        rig.drag({130, 130}, {30, 62});
        rig.toolbox.askForRegion("Where?", [&](Box box) { answers.append(box); });
        rig.key(Qt::Key_Escape);
        QCOMPARE(answers, (List<Box>{{{32, 64}, {128, 128}}, {}}));
        QCOMPARE(rig.toolbox.hint(), usualHint);
    }

    void theRulerShowsItsMeasureAndChangesNothing()
    {
        ToolRig rig;
        rig.key(Qt::Key_U);
        const QColor floor = rig.colorAt({70, 96});
        rig.drag({32, 96}, {320, 96});
        QVERIFY(rig.colorAt({70, 96}) != floor);
        QCOMPARE(rig.steps(), 0);
    }
};

GLOAM_SUITE(DrawingTest)

} // namespace gloam

#include "drawing_test.moc"
