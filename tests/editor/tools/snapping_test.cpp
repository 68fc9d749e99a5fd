#include "core/base/angles.h"
#include "core/geometry/wall_index.h"
#include "editor/tools/workbench/snapper.h"
#include "tests/editor/tools/tool_rig.h"
#include "tests/support/suite.h"

namespace gloam {

class SnappingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachKindOfPlaceCatches()
    {
        Level level = test::levelOfWalls({{{101, 101}, {301, 101}}, {{150, 51}, {150, 251}}, {{403, 403}, {500, 403}}});
        level.size = {601, 601};
        level.layers = {{.id = 9, .hidden = true}};
        level.walls.last().layer = 9;
        const test::CanvasRig rig(level);
        Snapper snapper(rig.canvas);
        const auto catches = [&](Vec2 pointer, Vec2 place, SnapKind kind, Qt::KeyboardModifiers with = {}) {
            const Snap snap = snapper.snap({pointer, with});
            return snap.at == place && snap.kind == kind;
        };
        QVERIFY(catches({98, 97}, {101, 101}, SnapKind::Vertex));
        QVERIFY(catches({153, 104}, {150, 101}, SnapKind::Crossing));
        QVERIFY(catches({202, 103}, {201, 101}, SnapKind::Midpoint));
        QVERIFY(catches({253, 103}, {256, 101}, SnapKind::Edge));
        QVERIFY(catches({600, 33}, {601, 32}, SnapKind::Edge));
        QVERIFY(catches({403, 403}, {400, 400}, SnapKind::Grid));
        QVERIFY(catches({98.2, 97}, {98, 97}, SnapKind::Nothing, Qt::ControlModifier));
        snapper.usesGrid = false;
        QVERIFY(catches({253, 103}, {253, 101}, SnapKind::Edge));
        snapper.usesWalls = false;
        QVERIFY(catches({98, 97}, {98, 97}, SnapKind::Nothing));
    }

    void shiftHoldsAnAngleAndWithNoGridANearOneAttracts()
    {
        const test::CanvasRig rig;
        Snapper snapper(rig.canvas);
        const Vec2 from{96, 96};
        const auto angleTo = [&](double degrees, Qt::KeyboardModifiers with) {
            return std::round(angleOf(snapper.snap({from + heading(degrees) * 100, with}, {.from = from}).at - from) *
                              10) /
                   10;
        };
        QCOMPARE(angleTo(36, Qt::ShiftModifier), 30.0);
        snapper.usesGrid = false;
        QCOMPARE(angleTo(62, {}), 60.0);
        QVERIFY(std::abs(angleTo(66, {}) - 66) < 1);
    }

    void aWallThatEndsOnASlantedOneSealsItAndStaysJoined()
    {
        test::ToolRig rig(test::levelOfWalls({{{32, 32}, {480, 133}, {480, 320}, {32, 320}, {32, 32}}}));
        rig.key(Qt::Key_W);
        rig.drag({208, 72}, {208, 320});
        const Vec2 joint = rig.walls().last().first();
        QVERIFY(rig.walls().first().contains(joint));
        rig.key(Qt::Key_V);
        rig.drag(joint, {240, 16});
        QVERIFY(rig.walls().first().contains(Vec2{240, 16}));
        QVERIFY(Box::of(rig.document.wallIndex().visibility({100, 200})).max.x <= 240);
    }

    void aStraightDragStaysStraightOffTheGrid()
    {
        test::ToolRig rig(test::levelOfWalls({{{7, 70.25}, {301.5, 70.25}}}));
        rig.drag({100, 70}, {102, 130});
        QCOMPARE(rig.walls()[0], (Points{{7, 128}, {301.5, 128}}));
        rig.modifiers = Qt::ControlModifier;
        rig.drag({250, 128}, {250, 141});
        QCOMPARE(rig.walls()[0], (Points{{7, 141}, {301.5, 141}}));
        rig.modifiers = {};
        rig.key(Qt::Key_W);
        rig.drag({301, 141}, {303, 240});
        QCOMPARE(rig.walls()[1], (Points{{301.5, 141}, {301.5, 240}}));
    }

    void aSlantedDragOrOneAimedAtACornerStillSnapsToIt()
    {
        test::ToolRig rig(test::levelOfWalls({{{39, 71}, {301, 71}}, {{45, 299}, {45, 400}}}));
        rig.drag({100, 71}, {105, 298});
        QCOMPARE(rig.walls()[0].first(), (Vec2{45, 299}));
        rig.document.undoStack().undo();
        rig.drag({100, 71}, {140, 130});
        QCOMPARE(rig.walls()[0].first(), (Vec2{80, 128}));
    }
};

GLOAM_SUITE(SnappingTest)

} // namespace gloam

#include "snapping_test.moc"
