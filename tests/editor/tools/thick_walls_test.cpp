// The tools, on walls that are solid out to their faces.
#include "core/geometry/wall_index.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/suite.h"

namespace gloam {

class ThickWallsTest : public QObject {
    Q_OBJECT

    /// A wall 32 wide down x = 336, and a thin one from its right face.
    static Level tee()
    {
        Level level = test::levelOfWalls({{{336, 64}, {336, 416}}, {{352, 240}, {512, 240}}});
        level.walls[0].width = 32;
        level.walls[0].solid = true;
        return level;
    }

private Q_SLOTS:
    void aWallOnAFaceFollowsIt()
    {
        test::ToolRig rig(tee());
        rig.drag({336, 128}, {288, 128});
        QCOMPARE(rig.walls(), (List<Points>{{{288, 64}, {288, 416}}, {{304, 240}, {512, 240}}}));
    }

    void itSlidesAlongTheFaceAndBendsTheWallIfPulledAway()
    {
        test::ToolRig rig(tee());
        rig.drag({400, 240}, {400, 288});
        QCOMPARE(rig.walls(), (List<Points>{{{336, 64}, {336, 416}}, {{352, 288}, {512, 288}}}));
        rig.drag({400, 288}, {448, 288});
        QCOMPARE(rig.walls(), (List<Points>{{{336, 64}, {384, 288}, {336, 416}}, {{400, 288}, {560, 288}}}));
    }

    void swingingAnEndKeepsTheJoint()
    {
        test::ToolRig rig(tee());
        rig.click({336, 128});
        rig.drag({336, 64}, {208, 64});
        QCOMPARE(rig.walls()[0], (Points{{208, 64}, {336, 240}, {336, 416}}));
    }

    void theCuttingToolsReachTheFaces()
    {
        for (const auto& [tool, walls] : {std::pair("tool.split", 3), {"tool.door", 4}}) {
            test::ToolRig rig(tee());
            rig.run(tool);
            rig.click({323, 144});
            QCOMPARE(rig.level().walls.size(), walls);
        }
        for (const Vec2 start : {Vec2{323, 144}, Vec2{280, 144}}) {
            test::ToolRig rig(tee());
            rig.run("tool.eraser");
            rig.drag(start, {323, 144});
            QCOMPARE(rig.walls(), (List<Points>{{{336, 240}, {336, 416}}, {{352, 240}, {512, 240}}}));
        }
    }

    void aGapIsAsWideAsItWasAskedToBe()
    {
        for (const Points& points : {Points{{336, 64}, {336, 416}},
                                     Points{{336, 144}, {336, 416}, {64, 416}, {64, 32}, {336, 32}, {336, 144}}}) {
            Level level = tee();
            level.walls[0].points = points;
            test::ToolRig rig(level);
            rig.run("tool.door");
            rig.choose("Cut", "A gap");
            rig.drag({336, 112}, {336, 160});
            QVERIFY(rig.document.wallIndex().fits({336, 136}, 23.9));
            QVERIFY(!rig.document.wallIndex().fits({336, 136}, 24.1));
        }
    }
};

GLOAM_SUITE(ThickWallsTest)

} // namespace gloam

#include "thick_walls_test.moc"
