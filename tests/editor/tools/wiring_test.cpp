#include "core/authoring/edit/outlines.h"
#include "core/base/angles.h"
#include "editor/canvas/wire_layer.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gloam {

using test::ToolRig;

class WiringTest : public QObject {
    Q_OBJECT

    static constexpr Id gate = 1;
    static constexpr Id plate = 2;
    static constexpr Id lamp = 3;
    static constexpr Vec2 onGate{384, 120};
    static constexpr Vec2 onPlate{96, 96};
    static constexpr Vec2 onLamp{320, 352};
    // The handles under the plate.
    static constexpr Vec2 pathButton{72, 158};
    static constexpr Vec2 spinButton{96, 158};
    static constexpr Vec2 socket{120, 158};
    static constexpr Vec2 pushButton{144, 158};

    static Level course()
    {
        return Level{{.walls = {Wall{{.id = gate}, {{384, 32}, {384, 160}}}},
                      .zones = {Zone{{.id = plate}, Box::around(onPlate, 32).corners()}},
                      .lights = {Light{{.id = lamp}, onLamp}},
                      .tokens = {Token{{.id = 4}, TokenKind::Player, {224, 256}}}}};
    }

    static void chooseOnWire(ToolRig& rig, const QString& text)
    {
        rig.chooseInMenuAt(rig.canvas.shownWires().first().curve[6], text);
    }

private Q_SLOTS:
    void aClickTakesTheCopyThatIsPresent()
    {
        for (const int present : {0, 1}) {
            Level level = course();
            level.zones.append(level.zones[0]).id = 9;
            level.zones[1 - present].when = {"difficulty == 2"};
            ToolRig rig(level);
            rig.preview.catchUp();
            rig.click(onPlate);
            QCOMPARE(rig.document.selection(), List<Id>{level.zones[present].id});
        }
    }

    void aWireFromTheSocketOpensAGateInOneStep()
    {
        ToolRig rig(course());
        const Level before = rig.level();
        rig.click(onPlate);
        rig.pull(socket, {224, 256}); // over the player, who takes no wire
        rig.move(onLamp);
        rig.move(onGate);
        rig.release(onGate);
        QCOMPARE(rig.refusal, "");
        QCOMPARE(rig.level().zones[0].sets, "switch");
        QCOMPARE(rig.level().walls[0].when.text, "switch == 0");
        QVERIFY(!rig.level().lights[0].when.isSet());
        QCOMPARE(rig.steps(), 1);
        rig.run("edit.undo");
        QVERIFY(rig.level() == before);
        QVERIFY(rig.canvas.shownWires().isEmpty());
    }

    void aWireThatIsDroppedNowhereOrInterruptedChangesNothing()
    {
        ToolRig rig(course());
        const Level before = rig.level();
        rig.run("tool.wire");
        rig.drag(onPlate, {200, 400});
        for (const char* interruption : {"edit.undo", "edit.delete"}) {
            rig.pull(onPlate, onGate);
            rig.run(interruption);
            rig.release(onGate);
        }
        rig.pull(onPlate, onGate);
        rig.key(Qt::Key_Escape);
        rig.release(onGate);
        QVERIFY(rig.level() == before);
        QCOMPARE(rig.steps(), 0);
        rig.click(onGate);
        QVERIFY(rig.refusal.contains("starts at a zone"));
    }

    void aWireIsChangedLedElsewhereAndDeleted()
    {
        ToolRig rig(course());
        rig.run("tool.wire");
        rig.click(onPlate);
        rig.click(onGate);
        chooseOnWire(rig, "Present while “switch” is on");
        QCOMPARE(rig.level().walls[0].when.text, "switch");

        rig.run("tool.select");
        rig.drag(rig.canvas.shownWires().first().middle(), onLamp);
        QVERIFY(!rig.level().walls[0].when.isSet());
        QCOMPARE(rig.level().lights[0].when.text, "switch");

        rig.document.select({});
        rig.click(rig.canvas.shownWires().first().curve[5]);
        rig.run("edit.delete");
        QCOMPARE(rig.level().lights.size(), 1);
        QVERIFY(!rig.level().lights[0].when.isSet());
    }

    void deleteTakesAWireWhoseMiddleIsOutOfView()
    {
        Level level = course();
        level.zones[0].sets = "a";
        level.lights[0].at = {3000, 96};
        level.lights[0].when = {"a"};
        ToolRig rig(level);
        const ShownWire shown = rig.canvas.shownWires().first();
        QVERIFY(!rig.canvas.visibleBox().contains(shown.middle()));
        rig.click(shown.curve[1]);
        rig.run("edit.delete");
        QCOMPARE(rig.level().lights.size(), 1);
        QVERIFY(!rig.level().lights[0].when.isSet());
    }

    void aWireIntoACalculationIsRefusedWithAMessage()
    {
        Level level = course();
        level.zones[0].sets = "a";
        level.walls[0].when = {"a + b >= 2"};
        ToolRig rig(level);
        const ShownWire shown = rig.canvas.shownWires().first();
        rig.click(shown.curve[6]);
        rig.run("edit.delete");
        QVERIFY(std::exchange(rig.refusal, {}).contains("a + b >= 2"));
        rig.drag(shown.middle(), onLamp);
        QVERIFY(std::exchange(rig.refusal, {}).contains("a + b >= 2"));
        chooseOnWire(rig, "Remove wire");
        QVERIFY(rig.refusal.contains("a + b >= 2"));
        QCOMPARE(rig.steps(), 0);
    }

    void aPivotOnAVertexStandsAside()
    {
        Level level = course();
        level.walls[0].motion.write() = {.pivot = Vec2{384, 160}, .spin = 1};
        ToolRig rig(level);
        const auto pivot = [&] { return rig.level().walls[0].motion->pivot; };
        rig.document.select({gate});
        rig.drag({352, 160}, {352, 224});
        QVERIFY(pivot() == (Vec2{384, 224}));
        rig.run("edit.undo");
        rig.click({352, 160});
        rig.run("edit.delete");
        QVERIFY(!pivot());
        QCOMPARE(rig.walls(), (List<Points>{{{384, 32}, {384, 160}}}));
    }

    void linkAndUnlinkWorkOnTheSelectionAndACopyHasItsOwnSignal()
    {
        ToolRig rig(course());
        rig.document.select({gate, plate, lamp});
        rig.key(Qt::Key_I, Qt::ControlModifier);
        QCOMPARE(rig.canvas.shownWires().size(), 2);
        QCOMPARE(rig.steps(), 1);
        rig.document.select({plate, lamp});
        rig.key(Qt::Key_I, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(rig.canvas.shownWires().size(), 1);

        rig.document.select({gate, plate});
        rig.run("edit.duplicate");
        QCOMPARE(rig.level().zones[1].sets, "switch_2");
        QCOMPARE(rig.level().walls[1].when.text, "switch_2 == 0");
    }

    void handlesSetAPathASpinAPivotAndAPush()
    {
        ToolRig rig(course());
        const auto motion = [&] { return rig.level().zones[0].motion.read(); };
        rig.click(onPlate);
        rig.drag(pathButton, {224, 96});
        rig.drag({242, 78}, {224, 224});
        QCOMPARE(motion().path, (Points{{224, 96}, {224, 224}}));
        rig.click({224, 96});
        rig.run("edit.delete");
        QCOMPARE(motion().path, (Points{{224, 224}}));

        rig.drag(pushButton, pushButton + Vec2{0, -60});
        QCOMPARE(rig.level().zones[0].push, (Vec2{0, -2}));
        rig.drag(spinButton, {30, 96}); // a quarter turn clockwise in half a second
        QCOMPARE(motion().spin, 3.0);
        rig.drag(onPlate, {160, 192});
        QCOMPARE(motion().pivot.value_or(Vec2{}), (Vec2{160, 192}));
        QCOMPARE(rig.steps(), 6);
    }

    void aGuardsHandlesSetItsDirectionAndItsTypesCone()
    {
        Level level{{.waves = {Wave{.at = {256, 128}, .enemy = "guard"}}}};
        level.enemies["guard"].sight = Sight{.radius = 100, .spread = 60};
        ToolRig rig(level);
        rig.click({256, 128});
        rig.drag({256, 172}, {320, 128});
        rig.drag({356, 128}, {406, 128});
        rig.drag(Vec2{256, 128} + heading(30) * 150, {356, 228});
        QCOMPARE(rig.level().waves[0].direction, 0.0);
        QVERIFY(rig.level().enemies.value("guard").sight == (Sight{.radius = 150, .spread = 90}));
    }

    void aMoverIsPickedWhereItWasDrawnAndWhereItIs()
    {
        Level level{{.polygons = {Polygon{.points = Box::around(onPlate, 32).corners()}}}};
        level.polygons[0].motion.write().path = {{400, 300}};
        ToolRig rig(level);
        rig.preview.catchUp();
        for (const Vec2 place : {Vec2{420, 320}, onPlate}) {
            rig.document.select({});
            rig.click(place);
            QCOMPARE(rig.document.selection().size(), 1);
        }
    }

    void aZoneGivesWayToWhatLiesOnIt()
    {
        Level level = course();
        level.zones.append(Zone{{.id = 9}, Box{{32, 16}, {480, 416}}.corners()});
        level.polygons.append(Polygon{{.id = 5}, Box::around({96, 320}, 32).corners()});
        ToolRig rig(level);
        for (const auto& [place, id] : {std::pair(onGate, gate), {onPlate, plate}, {onLamp, lamp}, {{96, 320}, 5}}) {
            rig.document.select({9});
            rig.press(place);
            QCOMPARE(rig.document.selection(), List{id});
            rig.release(place);
        }
    }

    void zonesAndMoversMakeNoJoints()
    {
        Level level = course();
        level.walls = {Wall{{.id = gate}, {{128, 64}, {256, 64}}}, Wall{{.id = 5}, {{256, 64}, {256, 192}}}};
        level.walls[1].motion.write().spin = 1;
        ToolRig rig(level);
        rig.drag({192, 64}, {192, 32});
        QCOMPARE(rig.walls(), (List<Points>{{{128, 32}, {256, 32}}, {{256, 64}, {256, 192}}}));
        rig.run("edit.undo");
        rig.document.select({plate});
        rig.drag({128, 64}, {160, 32});
        QCOMPARE(rig.level().zones[0].points[1], (Vec2{160, 32}));
        rig.run("edit.undo");
        rig.drag(onPlate, {96, 192});
        QCOMPARE(rig.walls().first(), (Points{{128, 64}, {256, 64}}));
        rig.run("tool.wall");
        rig.drag({128, 192}, {192, 192});
        QCOMPARE(rig.level().zones[0].points.size(), 4);
    }

    void onlyATeleportersDestinationGoesWithThePadThatItLiesIn()
    {
        const auto square = [](Id id, Vec2 at) { return Zone{{.id = id}, Box::around(at, 32).corners()}; };
        Level level{{.zones = {square(1, {96, 96}), square(2, {96, 320}), square(3, {320, 96})}}};
        level.zones[0].teleport = Vec2{96, 320};
        level.zones[2].checkpoint = Vec2{96, 320};
        const auto afterDrag = [&] {
            ToolRig rig(level);
            rig.drag({80, 336}, {112, 336});
            return rig.level().zones;
        };
        QCOMPARE(*afterDrag()[0].teleport, (Vec2{96, 320}));
        level.zones[1].teleport = Vec2{96, 96};
        QCOMPARE(*afterDrag()[0].teleport, (Vec2{128, 320}));
        QCOMPARE(*afterDrag()[1].teleport, (Vec2{96, 96}));
        QCOMPARE(*afterDrag()[2].checkpoint, (Vec2{96, 320}));
        level.zones[0].points = Box{{32, 32}, {200, 400}}.corners();
        QCOMPARE(*afterDrag()[0].teleport, (Vec2{96, 320}));
    }

    void aGuardShutsAGateWhateverItsSwitchDoes()
    {
        Fragment level{
            .walls = {Wall{{.id = 1}, {{0, 0}, {0, 64}}}, Wall{{.id = 2, .when = {"plate == 0"}}, {{9, 0}, {9, 64}}}},
            .waves = {Wave{{.id = 3}, {256, 128}, "guard"}}};
        level.enemies["guard"].sight = Sight();
        addWires(level, {3}, {1, 2});
        QCOMPARE(level.walls[0].when.text, "alarm");
        QCOMPARE(level.walls[1].when.text, "plate == 0 || alarm");
    }

    void arrangingKeepsPadsLinked()
    {
        Level level{{.zones = {Zone{{.id = 1}, Box::around({96, 96}, 32).corners()},
                               Zone{{.id = 2}, Box::around({320, 320}, 32).corners()}}}};
        level.zones[0].teleport = Vec2{330, 320};
        level.zones[1].teleport = Vec2{96, 96};
        ToolRig rig(level);
        rig.document.select({2});
        rig.run("arrange.flip-horizontally");
        QCOMPARE(*rig.level().zones[0].teleport, (Vec2{310, 320}));
        rig.run("arrange.rotate-right");
        QCOMPARE(*rig.level().zones[0].teleport, (Vec2{320, 310}));
        QCOMPARE(rig.level().zones[0].points, level.zones[0].points);
        rig.document.select({1, 2});
        rig.run("arrange.align-left");
        QCOMPARE(*rig.level().zones[0].teleport, (Vec2{96, 310}));
        QCOMPARE(*rig.level().zones[1].teleport, (Vec2{96, 96}));
    }

    void thePresetsTeleportersLeadToEachOthersCentres()
    {
        const List<Zone> pads =
            test::opened(readFile(GLOAM_SOURCE_DIR "/resources/obstacles/teleporters.json")).level.zones;
        QCOMPARE(*pads[0].teleport, Box::of(pads[1].points).centre());
        QCOMPARE(*pads[1].teleport, Box::of(pads[0].points).centre());
    }

    void wiresAreFoundAgainOnlyWhenAMechanismChanges()
    {
        Level level = course();
        level.zones[0].sets = "gate";
        level.walls[0].when.text = "gate";
        level.walls.append(Wall{{.id = 9}, {{0, 400}, {50, 400}}});
        ToolRig rig(level);
        const List<ShownWire> before = rig.canvas.shownWires();
        QCOMPARE(before.size(), 1);
        rig.document.editPart("", {9}, [](Level& part) { part.walls[0].points[0].x = 9; });
        const List<ShownWire> after = rig.canvas.shownWires();
        QVERIFY(after.begin() == before.begin());
        rig.document.editPart("", {9}, [](Level& part) { part.walls[0].when.text = "gate"; });
        QCOMPARE(rig.canvas.shownWires().size(), 2);
        rig.document.undoStack().undo();
        QCOMPARE(rig.canvas.shownWires().size(), 1);
    }
};

GLOAM_SUITE(WiringTest)

} // namespace gloam

#include "wiring_test.moc"
