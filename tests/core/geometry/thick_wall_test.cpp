#include "core/geometry/clearance.h"
#include "core/geometry/shapes/faces.h"
#include "tests/core/geometry/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class ThickWallTest : public QObject {
    Q_OBJECT

    static constexpr Vec2 arena{1100, 1100};
    static constexpr double rounding = 1e-3;

    /// A chain with long and tiny segments, repeated points, right angles and hairpin bends.
    static Shape randomThickWall(Random& random, ShapeId id)
    {
        Shape wall{.id = id, .points = {randomPoint(random, {{}, arena})}, .thickness = random.between(1, 70)};
        for (int left = 1 + random.below(6); left > 0; --left) {
            const double degrees = random.below(2) == 0 ? 90.0 * random.below(4) : random.between(0, 360);
            const double longest = std::array{0.0, 5.0, 40.0, 200.0, 200.0}[random.below(5)];
            wall.points.append(wall.points.last() + heading(degrees) * random.between(0, longest));
        }
        return wall;
    }

    static Shapes randomThickWalls(Random& random)
    {
        Shapes walls;
        for (int id = 1; id <= 14; ++id)
            walls.push_back(randomThickWall(random, id));
        return walls;
    }

    /// How far `point` is from the walls as they are drawn; negative inside one.
    static double clearanceAt(const Shapes& walls, Vec2 point)
    {
        double least = Box::far;
        for (const Shape& wall : walls)
            least = std::min(least, distanceToNearest(segmentsOf({wall}), point) - wall.thickness / 2);
        return least;
    }

    static double leastClearanceAlong(const Shapes& walls, const Segment& path)
    {
        double least = Box::far;
        for (const Shape& wall : walls) {
            for (const Segment& line : segmentsOf({wall})) {
                const double apart = std::min(
                    {distance(line, path.a), distance(line, path.b), distance(path, line.a), distance(path, line.b)});
                least = std::min(least, (crossing(line, path) ? 0 : apart) - wall.thickness / 2);
            }
        }
        return least;
    }

    static Vec2 randomOpenPlace(Random& random, const Shapes& walls)
    {
        while (true) {
            if (const Vec2 place = randomPoint(random, {{}, arena}); clearanceAt(walls, place) > 1)
                return place;
        }
    }

private Q_SLOTS:
    void itIsSolidExactlyWhereItIsDrawn()
    {
        Random random(1);
        for (int round = 0; round < 300; ++round) {
            const Shapes walls{randomThickWall(random, 1)};
            const WallIndex index(arena, walls);
            for (const Edge& face : facesOf(walls[0]))
                QVERIFY(clearanceAt(walls, face.a) < rounding);
            for (int k = 0; k < 300; ++k) {
                const Vec2 corner = walls[0].points[random.below(int(walls[0].points.size()))];
                const Vec2 point = randomPoint(random, Box::around(corner, walls[0].thickness));
                const double clearance = clearanceAt(walls, point);
                if (clearance > rounding || clearance < -faceTolerance - rounding)
                    QCOMPARE(index.solidAt(point, Blocks::Movement) != 0, clearance < 0);
            }
        }
    }

    void bulletsAndLightStopAtItsSurface()
    {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            const Shapes walls = randomThickWalls(random);
            const WallIndex index(arena, walls);
            const Vec2 from = randomOpenPlace(random, walls);
            const Points lit = index.visibility(from);
            for (int k = 0; k < 100; ++k) {
                const Vec2 to = randomPoint(random, {{}, arena});
                const std::optional<WallHit> hit = index.sweepPoint(from, to, Blocks::Bullets);
                QVERIFY(leastClearanceAlong(walls, {from, hit ? hit->at : to}) > -faceTolerance - rounding);
                QVERIFY(!hit || clearanceAt(walls, hit->at) < rounding);
                QCOMPARE(encloses(lit, to), !hit);
                QVERIFY(index.clearance().at(to) <= std::abs(clearanceAt(walls, to)) + faceTolerance);
            }
        }
    }

    void aCircleIsPushedOutAndStaysOut()
    {
        constexpr double radius = 10;
        Random random(3);
        for (int round = 0; round < 30; ++round) {
            const Shapes walls = randomThickWalls(random);
            const WallIndex index(arena, walls);
            Vec2 at = index.pushOut(walls[0].points[1], radius);
            for (int k = 0; k < 60; ++k) {
                QVERIFY(clearanceAt(walls, at) > radius - faceTolerance - rounding);
                at = index.slideCircle(at, heading(random.between(0, 360)) * 40, radius).at;
            }
        }
    }

    void aCircleSlidesOverAJointInAStraightRun()
    {
        const Shapes walls{{.id = 1, .points = {{100, 200}, {300, 200}}, .thickness = 32},
                           {.id = 2, .points = {{300, 200}, {600, 200}}, .thickness = 32}};
        const WallIndex index(arena, walls);
        Vec2 at{200, 150};
        for (int k = 0; k < 100; ++k)
            at = index.slideCircle(at, {3, 3}, 10).at;
        QVERIFY(distance(at, {500, 174}) < rounding);
    }

    void itBlocksOnlyWhatItSays()
    {
        const WallIndex index(arena, Shapes{{1, {{200, 0}, {200, 400}}, Blocks::Bullets, ShapeKind::Wall, 32}});
        QCOMPARE(index.sweepPoint({100, 100}, {300, 100}, Blocks::Bullets)->at, (Vec2{184, 100}));
        QVERIFY(index.fits({200, 100}, 10));
        QVERIFY(index.sees({200, 100}, {300, 100}));
    }

    void aDoorIsSolidUntilItOpens()
    {
        const WallIndex index(arena, Shapes{{1, {{200, 0}, {200, 400}}, Blocks::Everything, ShapeKind::Door, 32}});
        const Slide slide = index.slideCircle({100, 100}, {200, 0}, 10);
        QVERIFY(distance(slide.at, {174, 100}) < rounding);
        QCOMPARE(slide.doors, List<ShapeId>{1});
        QVERIFY(index.visibility({200, 100}).isEmpty());

        OpenDoors open;
        open.insert(1);
        QCOMPARE(index.slideCircle({200, 100}, {50, 0}, 10, open).at, (Vec2{250, 100}));
        QCOMPARE(areaOf(index.visibility({200, 100}, Box::far, open)), arena.x * arena.y);
    }

    void editingSeesTheCentreLine()
    {
        const Shape wall{.id = 7, .points = {{100, 100}, {700, 100}, {700, 300}}, .thickness = 32};
        const WallIndex index(arena, Shapes{wall});
        std::vector<Edge> edges;
        index.forEachEdge(index.arena(), [&](const Edge& edge) { edges.push_back(edge); });
        QVERIFY(edges == (std::vector{wall.edge(0), wall.edge(1)}));
        QVERIFY(*index.shape(7) == wall);
        QCOMPARE(index.shapesIn(Box::around({300, 110}, 0)), std::vector<ShapeId>{7});
    }

    void editsLeaveNothingBehind()
    {
        Random random(4);
        Shapes walls = randomThickWalls(random);
        WallIndex edited(arena, walls);
        for (int round = 0; round < 20; ++round) {
            edited.clearance();
            Shape& wall = walls[random.below(int(walls.size()))];
            wall.thickness = random.below(2) * random.between(0, 200);
            edited.update({&wall, 1});
            const WallIndex fresh(arena, walls);
            const Vec2 eye = randomOpenPlace(random, walls);
            QCOMPARE(edited.visibility(eye), fresh.visibility(eye));
            QVERIFY(edited.clearance().cells == fresh.clearance().cells);
        }
    }

    void tooManyFacesMeetALimit()
    {
        Shape zigzag{.id = 1, .thickness = 1000};
        for (int k = 0; k < 60'000; ++k)
            zigzag.points.append({100.0 * (k % 2), 0});
        VERIFY_CONTAINS(errorFrom([&] { return WallIndex(arena, Shapes{zigzag}); }), "the limit is 4000000");
    }
};

GLOAM_SUITE(ThickWallTest)

} // namespace gloam

#include "thick_wall_test.moc"
