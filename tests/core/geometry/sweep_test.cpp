#include "tests/core/geometry/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class SweepTest : public QObject {
    Q_OBJECT

    static Vec2 walk(const WallIndex& walls, Vec2 at, Vec2 move, int ticks)
    {
        for (int tick = 0; tick < ticks; ++tick)
            at = walls.slideCircle(at, move, 10).at;
        return at;
    }
    static bool isNear(Vec2 a, Vec2 b) { return distance(a, b) < 1e-4; }

private Q_SLOTS:
    void aPointReportsTheFirstWallThatBlocksIt()
    {
        Shapes shapes = wallsAlong({{{300, 0}, {300, 400}}, {{200, 0}, {200, 400}}, {{150, 0}, {150, 400}}});
        shapes[2].blocks = Blocks::Light;
        const auto hit = WallIndex({400, 400}, shapes).sweepPoint({100, 50}, {500, 50}, Blocks::Bullets);
        QCOMPARE(hit.value().shape, 2);
        QCOMPARE(hit->fraction, 0.25);
        QCOMPARE(hit->at, (Vec2{200, 50}));
        QCOMPARE(hit->normal, (Vec2{-1, 0}));
    }

    void reachingAWallIsAHitAndLeavingIsNot()
    {
        const WallIndex walls({400, 400}, wallsAlong({{{200, -500}, {200, 100}}}));
        QVERIFY(walls.sweepPoint({100, 50}, {200, 50}, Blocks::Bullets));
        QVERIFY(walls.sweepPoint({100, 100}, {300, 100}, Blocks::Bullets));
        QVERIFY(walls.sweepPoint({100, -300}, {300, -300}, Blocks::Bullets));
        QVERIFY(!walls.sweepPoint({200, 50}, {300, 50}, Blocks::Bullets));
        QVERIFY(!walls.sweepPoint({200, 300}, {200, 50}, Blocks::Bullets));
        QVERIFY(!walls.sweepPoint({100, 100.001}, {300, 100.001}, Blocks::Bullets));
    }

    void pointsAgreeWithRays()
    {
        Random random(1);
        const Shapes shapes = randomWalls(random, 150, {2000, 2000});
        const WallIndex walls({2000, 2000}, shapes);
        const std::vector<Segment> segments = segmentsOf(shapes);
        for (int k = 0; k < 3000; ++k) {
            const Vec2 from = randomPoint(random, walls.arena().grown(100));
            const Vec2 way = heading(random.between(0, 360));
            const auto hit = walls.sweepPoint(from, from + way * 500, Blocks::Bullets);
            QVERIFY(std::abs((hit ? hit->fraction * 500 : 500) - std::min(500.0, rayLength(segments, from, way))) <
                    0.1);
        }
    }

    void aBounceMirrorsAndUsesTheRestOfTheMove()
    {
        const WallIndex walls({400, 400}, wallsAlong({{{200, 0}, {200, 400}}}));
        const Flight flight = walls.bouncePoint({190, 100}, {30, 15}, 1);
        QVERIFY(distance(flight.at, {180, 115}) < 0.002);
        QCOMPARE(flight.velocity, (Vec2{-30, 15}));
        QCOMPARE(flight.bounces, 1);
        QVERIFY(!flight.isStopped);
        QVERIFY(walls.bouncePoint({190, 100}, {30, 15}, 0).isStopped);
    }

    void shotsAimedAtJointsNeverLeave()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const Vec2 centre = seed % 2 == 0 ? Vec2{500, 500} : Vec2{65000, 65000};
            const Points room = starRoom(random, centre);
            const WallIndex walls(centre + Vec2{500, 500}, wallsRound(room));
            const std::vector<Segment> sides = segmentsOf({{1, room, Blocks::Bullets, ShapeKind::Solid}});
            for (const Vec2 corner : room) {
                QVERIFY(walls.sweepPoint(centre, lerp(centre, corner, 1.5), Blocks::Bullets));
                Flight flight{centre, normalized(corner - centre) * (seed % 3 == 0 ? 7 : 500)};
                for (int tick = 0; tick < 80; ++tick)
                    flight = walls.bouncePoint(flight.at, flight.velocity, 1000);
                QVERIFY(encloses(room, flight.at) || distanceToNearest(sides, flight.at) < 0.001);
            }
        }
    }

    void aCircleStopsAtAWallAndSlidesAlongItsJoints()
    {
        Shapes shapes;
        for (int k = 0; k < 20; ++k)
            shapes.push_back({k + 1, {{100, 20.0 * k}, {100, 20.0 * k + 20}}});
        const WallIndex walls({400, 400}, shapes);
        QVERIFY(isNear(walk(walls, {50, 200}, {4, 0}, 60), {90, 200}));
        QVERIFY(isNear(walk(walls, {50, 20}, {3, 3}, 100), {90, 320}));
        QVERIFY(isNear(walk(walls, {50, 20}, {700, 700}, 1), {90, 390}));
    }

    void aCircleKeepsItsPaceAlongASlantedChain()
    {
        const Vec2 along = heading(23);
        Shapes shapes;
        for (int k = 0; k < 300; ++k)
            shapes.push_back({k + 1, {Vec2{0, 100} + along * (3.0 * k), Vec2{0, 100} + along * (3.0 * k + 3)}});
        const Vec2 start = Vec2{0, 100} + along * 50 - perpendicular(along) * 10;
        const Vec2 end = walk(WallIndex({1000, 1000}, shapes), start, (along + perpendicular(along)) * 5, 100);
        QVERIFY(distance(end, start + along * 500) < 0.01);
    }

    void aCircleSlidesRoundAnEnd()
    {
        QVERIFY(walk(WallIndex({400, 400}, wallsAlong({{{100, 0}, {100, 197}}})), {50, 200}, {4, 0}, 40).x > 150);
    }

    void aCircleFitsOnlyGapsWiderThanItself()
    {
        for (const double gap : {19.5, 20.0, 20.001, 20.5}) {
            const WallIndex walls({400, 400}, wallsAlong({{{100, 0}, {100, 200}}, {{100, 200 + gap}, {100, 400}}}));
            for (const double y : {200 + gap / 2, 205.0})
                QCOMPARE(walk(walls, {50, y}, {4, 0}, 200).x > 100, gap > 20);
        }
    }

    void noSpeedTakesACircleOutOfARoom()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            const Points room = starRoom(random, {500, 500});
            const Shapes shapes = wallsRound(room);
            const WallIndex walls({1000, 1000}, shapes);
            Vec2 at{500, 500};
            for (int turn = 0; turn < 40; ++turn) {
                const Vec2 move = heading(random.between(0, 360)) * std::array{3, 40, 1000}[seed % 3];
                at = walk(walls, at, move, 20);
                QVERIFY(encloses(room, at) && distanceToNearest(segmentsOf(shapes), at) >= 10);
            }
        }
    }

    void doorsAreReportedUntilTheyAreOpen()
    {
        const Shapes shapes{{1, {{70, 0}, {70, 400}}, Blocks::Light, ShapeKind::Door},
                            {2, {{200, 0}, {200, 400}}, Blocks::Everything, ShapeKind::Door}};
        const WallIndex walls({400, 400}, shapes);
        QVERIFY(walls.slideCircle({50, 50}, {9, 0}, 10).doors.isEmpty());
        QCOMPARE(walls.slideCircle({50, 50}, {300, 0}, 10).doors, (List{1, 2}));
        OpenDoors open;
        open.insert(2);
        const Slide slide = walls.slideCircle({50, 50}, {300, 0}, 10, open);
        QCOMPARE(slide.doors, List{1});
        QCOMPARE(slide.at, (Vec2{350, 50}));
    }

    void aCircleIsPushedToTheNearestPlaceThatFits()
    {
        Shapes shapes = wallsAlong({{{100, 0}, {100, 100}, {0, 100}}});
        shapes.push_back({2, {{150, 150}, {900, 150}, {900, 900}, {150, 900}}, Blocks::Movement, ShapeKind::Solid});
        const WallIndex walls({1000, 1000}, shapes);
        QVERIFY(isNear(walls.pushOut({97, 50}, 10), {90, 50}));
        QVERIFY(isNear(walls.pushOut({97, 95}, 10), {90, 90}));
        QVERIFY(isNear(walls.pushOut({400, 500}, 10), {140, 500}));
        QVERIFY(isNear(walls.pushOut({-50, 500}, 10), {10, 500}));
        QVERIFY(walls.fits(walls.pushOut({100, 50}, 10), 10));
        QVERIFY(walls.pushOut({90, 50}, 10) == (Vec2{90, 50}));
    }

    void aCircleTooLargeForItsRoomStaysInIt()
    {
        const WallIndex walls({400, 400}, wallsAlong({{{100, 100}, {115, 100}, {115, 115}, {100, 115}, {100, 100}}}));
        QCOMPARE(walk(walls, {107, 107}, {8, 3}, 10), (Vec2{107, 107}));
    }
};

GLOAM_SUITE(SweepTest)

} // namespace gloam

#include "sweep_test.moc"
