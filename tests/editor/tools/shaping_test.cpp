#include "core/authoring/edit/outlines.h"
#include "core/files/presets.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/suite.h"

namespace gloam {

class ShapingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDragMakesARectangularZoneWithASignalOfItsOwn()
    {
        test::ToolRig rig;
        rig.key(Qt::Key_O);
        rig.drag({96, 96}, {192, 160}, 20);
        rig.drag({320, 96}, {352, 128});
        QCOMPARE(rig.steps(), 2);
        QCOMPARE(rig.level().zones[0].points, (Box{{96, 96}, {192, 160}}).corners());
        QCOMPARE(rig.level().zones[0].sets, "switch");
        QCOMPARE(rig.level().zones[1].sets, "switch_2");
    }

    void clicksMakeAnOutlineAndABeltRunsTheWayItWasDrawn()
    {
        test::ToolRig rig;
        rig.key(Qt::Key_O);
        rig.choose("Acts as", "Belt");
        const Points corners{{96, 96}, {96, 224}, {160, 160}};
        for (const Vec2 corner : corners + corners.mid(0, 1))
            rig.click(corner);
        rig.drag({480, 96}, {320, 128});
        QCOMPARE(rig.level().zones[0].points, corners);
        QCOMPARE(rig.level().zones[0].push, (Vec2{0, 2}));
        QCOMPARE(rig.level().zones[1].push, (Vec2{-2, 0}));
        rig.pull({320, 320}, {400, 400});
        rig.key(Qt::Key_Escape);
        rig.release({400, 400});
        QCOMPARE(rig.level().zones.size(), 2);
    }

    void theEraserTrimsToACrossingAndToAWallThatEndsOnIt()
    {
        const List<Points> others{{{160, 32}, {160, 224}}, {{288, 128}, {288, 224}}};
        Level level = test::levelOfWalls(List<Points>{{{32, 128}, {480, 128}}} + others);
        level.zones = {{.points = Box{{192, 96}, {208, 160}}.corners()}};
        test::ToolRig rig(level);
        rig.key(Qt::Key_E);
        const QColor kept = rig.colorAt({100, 128});
        const QColor doomed = rig.colorAt({176, 128});
        rig.move({240, 128});
        QVERIFY(rig.colorAt({100, 128}) == kept && rig.colorAt({176, 128}) != doomed);
        rig.click({240, 128});
        QCOMPARE(rig.walls(),
                 (List<Points>{{{32, 128}, {160, 128}}} + others + List<Points>{{{288, 128}, {480, 128}}}));
        QCOMPARE(rig.steps(), 1);
    }

    void theEraserFollowsACurveAcrossItsSeamUnlessItTakesSegments()
    {
        const Points circle = regularOutline({240, 240}, {336, 240}, 32);
        test::ToolRig rig(test::levelOfWalls({circle + circle.mid(0, 1), {{272, 32}, {272, 448}}}));
        rig.key(Qt::Key_E);
        rig.click(lerp(circle[2], circle[3], 0.5));
        const Points left = rig.walls()[0];
        QCOMPARE(rig.walls().size(), 2);
        QVERIFY(left.first().x == 272 && left.last().x == 272 && Box::of(left).min.x == 144);
        rig.choose("Erase", "Whole segments");
        rig.click(lerp(circle[16], circle[17], 0.5));
        QCOMPARE(rig.walls().size(), 3);
    }

    void twoRoomsAreUnitedInOneStep()
    {
        test::ToolRig rig;
        rig.key(Qt::Key_R);
        rig.drag({96, 96}, {224, 224});
        rig.drag({160, 160}, {320, 320});
        const Level before = rig.level();
        rig.run("edit.select-all");
        rig.run("arrange.unite");
        QCOMPARE(rig.walls().size(), 1);
        QCOMPARE(areaOf(rig.walls()[0]), 128.0 * 128 + 160 * 160 - 64 * 64);
        rig.run("edit.undo");
        QVERIFY(rig.level() == before);
    }

    void aPresetThatIsPlacedTwiceDrivesItsOwnGateOnTheGrid()
    {
        test::ToolRig rig;
        const List<LevelPreset> all = obstaclePresets();
        const Fragment plate = obstacleIn(std::ranges::find(all, "pressure-plate", &LevelPreset::name)->level);
        rig.toolbox.place(plate, {203, 117});
        rig.toolbox.place(plate, {405, 333});
        const Level& level = rig.level();
        QVERIFY(level.zones[0].sets != level.zones[1].sets);
        for (int index = 0; index < 2; ++index) {
            QCOMPARE(level.walls[index].when.text, level.zones[index].sets + " == 0");
            const Vec2 corner = level.zones[index].points.first();
            QVERIFY(std::fmod(corner.x, usualGridSize) == 0 && std::fmod(corner.y, usualGridSize) == 0);
        }
    }
};

GLOAM_SUITE(ShapingTest)

} // namespace gloam

#include "shaping_test.moc"
