#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"
#include "tests/support/suite.h"

namespace gloam {
namespace {

Wall squareLoop()
{
    return {{.id = 1}, {{0, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 0}}};
}

List<Points> chainsIn(const List<Wall>& walls)
{
    List<Points> chains;
    for (const Wall& wall : walls)
        chains.append(wall.points);
    return chains;
}

} // namespace

class WallEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anOpeningInALoopLeavesOneWallEvenAcrossTheSeam()
    {
        const List<Points> expected{{{10, 0}, {100, 0}, {100, 100}, {0, 100}, {0, 20}}, {{0, 20}, {0, 0}, {10, 0}}};
        QCOMPARE(chainsIn(withOpening(squareLoop(), 10, 380, WallCut::Door)), expected);
        QCOMPARE(chainsIn(withOpening(squareLoop(), -20, 10, WallCut::Door)), expected);
        QCOMPARE(chainsIn(withOpening(squareLoop(), 380, 410, WallCut::Gap)), expected.mid(0, 1));
    }

    void anOpeningWiderThanItsWallTakesAllOfIt()
    {
        const Wall wall{{.id = 1}, {{0, 0}, {30, 40}}};
        const List<Wall> pieces = withOpening(wall, -7, 57, WallCut::Window);
        QCOMPARE(chainsIn(pieces), List<Points>{wall.points});
        QCOMPARE(pieces[0].id, 1);
        QCOMPARE(pieces[0].blocks, Blocks::Movement | Blocks::Bullets);
    }

    void erasingASideOfALoopLeavesOneChain()
    {
        QCOMPARE(chainsIn(withoutSegments(squareLoop(), {1})),
                 (List<Points>{{{100, 100}, {0, 100}, {0, 0}, {100, 0}}}));
        QVERIFY(withoutSegments(squareLoop(), {0, 1, 2, 3}).isEmpty());
    }

    void joiningUndoesSplittingWhicheverWayThePiecesRun()
    {
        Level level{{.walls = splitIntoSegments(squareLoop())}};
        QCOMPARE(level.walls.size(), 4);
        std::ranges::reverse(level.walls[2].points);
        joinWalls(level);
        QCOMPARE(level.walls, List<Wall>{squareLoop()});
    }

    void aDoorIsNotJoinedToAWall()
    {
        Level level{{.walls = withOpening(squareLoop(), 10, 30, WallCut::Door)}};
        joinWalls(level);
        QCOMPARE(level.walls.size(), 2);
    }

    void aLoopStaysClosedWithoutItsFirstVertex()
    {
        Level level{{.walls = {squareLoop()}, .polygons = {{.points = {{0, 0}, {5, 0}, {0, 5}}}}}};
        removeVertex(level, {0, 0});
        QCOMPARE(level.walls[0].points, (Points{{100, 0}, {100, 100}, {0, 100}, {100, 0}}));
        QVERIFY(level.polygons.isEmpty());
    }

    void anArcKeepsItsEndsAndStaysOnItsCircle()
    {
        for (const double side : {-100.0, 100.0}) {
            const Points arc = arcOutline({100, 0}, {0, side}, {-100, 0});
            QCOMPARE(arc.first(), (Vec2{100, 0}));
            QCOMPARE(arc.last(), (Vec2{-100, 0}));
            for (std::ptrdiff_t index = 1; index < arc.size(); ++index) {
                const Vec2 middle = lerp(arc[index - 1], arc[index], 0.5);
                QVERIFY(std::abs(length(middle) - 100) <= 0.5 && middle.y * side > 0);
            }
        }
        QCOMPARE(arcOutline({0, 0}, {5, 0}, {10, 0}).size(), 2);
    }

    void aTransformReachesPathsRegionsAndDirections()
    {
        Level level{{.lights = {{{.motion = Motion{.path = {{20, 0}}}}, {10, 0}, 50}},
                     .emitters = {{.at = {0.1, 0}, .trigger = {{0, 0}, {40, 10}}}}}};
        level.lights[0].direction = 30;
        transformObjects(level, rotationAbout({}, 90) * scalingAbout({}, {2, 2}));
        Light turned{.at = {0, 20}, .radius = 100, .direction = 120};
        turned.motion.write().path = {{0, 40}};
        QCOMPARE(level.lights[0], turned);
        QCOMPARE(level.emitters[0].trigger, (Box{{-20, 0}, {0, 80}}));
        transformObjects(level, translation({0, 0.1}));
        QCOMPARE(level.emitters[0].at, (Vec2{0, 0.3}));
    }
};

GLOAM_SUITE(WallEditsTest)

} // namespace gloam

#include "wall_edits_test.moc"
