#include "tests/core/geometry/scenes.h"
#include "tests/support/suite.h"

#include <numbers>

namespace gloam {

using namespace test;

class VisibilityTest : public QObject {
    Q_OBJECT

    static double areaSeen(const WallIndex& walls, Vec2 eye, const OpenDoors& open = {})
    {
        return areaOf(walls.visibility(eye, Box::far, open));
    }

    /// How many of 90 rays end elsewhere on the polygon than on the walls. A ray that grazes a wall may differ by more
    /// than rounding along its length, so the distance is measured across the walls.
    static int wrongRays(const Shapes& shapes, const WallIndex& walls, Vec2 eye)
    {
        std::vector<Segment> blockers = segmentsOf(shapes);
        std::ranges::copy(sidesOf(walls.arena()), std::back_inserter(blockers));
        const std::vector<Segment> outline = segmentsOf({{1, walls.visibility(eye), Blocks::Light, ShapeKind::Solid}});
        int wrong = 0;
        for (int k = 0; k < 90; ++k) {
            const Vec2 way = heading(4 * k + 0.123);
            const Vec2 end = eye + way * rayLength(blockers, eye, way);
            const Vec2 seen = eye + way * rayLength(outline, eye, way);
            wrong += int(!(distanceToNearest(outline, end) < 0.002 && distance(seen, end) < 1));
        }
        return wrong;
    }

private Q_SLOTS:
    void anEmptyArenaIsSeenWhole()
    {
        for (const Vec2 size : {Vec2{1, 1}, Vec2{640.5, 360}, Vec2{3000, 2048}, Vec2{65536, 65536}}) {
            for (const Vec2 eye : {size / 2, size / 3, Vec2{}, size})
                QCOMPARE(areaSeen(WallIndex(size), eye), size.x * size.y);
        }
    }

    void aWallCastsAnExactShadow()
    {
        const WallIndex walls({400, 400}, wallsAlong({{{200, 150}, {200, 250}}}));
        QCOMPARE(areaSeen(walls, {100, 200}), 400.0 * 400 - (100 + 300) / 2.0 * 200);
    }

    void wallsInLineWithTheEyeCastNoShadow()
    {
        const WallIndex walls({400, 400}, wallsAlong({{{150, 150}, {200, 200}}, {{300, 300}, {900, 900}}}));
        QCOMPARE(areaSeen(walls, {100, 100}), 400.0 * 400);
    }

    void awkwardWallsAgreeWithRays()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random(seed);
            const Vec2 size{random.between(300, 2200), random.between(300, 2200)};
            const Shapes shapes = randomWalls(random, 1 + random.below(90), size);
            const WallIndex walls(size, shapes);
            for (int k = 0; k < 6; ++k) {
                Vec2 eye = randomPoint(random, walls.arena());
                if (k % 2 == 0) // in line with many ends
                    eye = Vec2{std::floor(eye.x / 64), std::floor(eye.y / 64)} * 64;
                if (distanceToNearest(segmentsOf(shapes), eye) > 1 && eye.x > 0 && eye.y > 0)
                    QVERIFY2(wrongRays(shapes, walls, eye) == 0, std::to_string(seed).c_str());
            }
        }
    }

    void bundlesOfNearlyEqualWallsAgreeWithRays()
    {
        for (int seed = 0; seed < 30; ++seed) {
            Random random(seed);
            Shapes shapes;
            const Box jitter = Box::around({}, seed % 2 == 0 ? 0.0005 : 0.01);
            for (int id = 1; id <= 60; ++id) {
                const Vec2 half = heading(id % 3 * 50 + seed) * 300;
                const Vec2 middle = Vec2{512, 512} + randomPoint(random, jitter);
                shapes.push_back({id, {middle - half + randomPoint(random, jitter), middle + half}});
            }
            QCOMPARE(wrongRays(shapes, WallIndex({1024, 1024}, shapes), {300.3, 611.7}), 0);
        }
    }

    void noLightLeavesASealedRoom()
    {
        for (int seed = 0; seed < 200; ++seed) {
            Random random(seed);
            const Points room = starRoom(random, {520, 500});
            const std::vector<Segment> sides = segmentsOf({{1, room, Blocks::Light, ShapeKind::Solid}});
            const WallIndex walls({1100, 1100}, wallsRound(room));
            for (const Vec2 corner : walls.visibility({520, 500}))
                QVERIFY2(encloses(room, corner) || distanceToNearest(sides, corner) < 0.001,
                         std::to_string(seed).c_str());
        }
    }

    void lightPassesAGapOfAThousandthOfAPixel()
    {
        const WallIndex walls({400, 400}, wallsAlong({{{200, 0}, {200, 200}}, {{200, 200.001}, {200, 400}}}));
        QCOMPARE(Box::of(walls.visibility({100, 200})).max.x, 400.0);
    }

    void aLightInASolidOrOutsideTheArenaLightsNothing()
    {
        const Shapes shapes{{1, {{100, 100}, {300, 100}, {300, 300}, {100, 300}}, Blocks::Light, ShapeKind::Solid}};
        const WallIndex walls({400, 400}, shapes);
        QVERIFY(walls.visibility({200, 200}).isEmpty());
        QVERIFY(walls.visibility({-1, 200}).isEmpty());
        QVERIFY(walls.visibility({1e9, -1e9}).isEmpty());
        QVERIFY(!walls.sees({200, 200}, {210, 200}));
    }

    void aLightOnASolidLightsItsOutside()
    {
        const Shapes shapes{{1, {{100, 100}, {300, 100}, {300, 300}, {100, 300}}, Blocks::Light, ShapeKind::Solid}};
        const WallIndex walls({400, 400}, shapes);
        for (const Vec2 eye : {Vec2{100, 200}, Vec2{200, 100}, Vec2{300, 200}, Vec2{200, 300}})
            QVERIFY(std::abs(areaSeen(walls, eye) - 100 * 400) < 10);
        for (const Vec2 corner : shapes[0].points) {
            QVERIFY(areaSeen(walls, corner) >= 100 * 400);
            QVERIFY(!encloses(walls.visibility(corner), {200, 200}));
        }
    }

    void aLightOnAWallLightsOneSide()
    {
        const WallIndex walls({400, 400}, wallsAlong({{{100, 0}, {100, 400}}}));
        QCOMPARE(areaSeen(walls, {100, 200}), 300.0 * 400);
        QVERIFY(walls.sees({100, 200}, {150, 10}));
        QVERIFY(!walls.sees({100, 200}, {50, 10}));
    }

    void lightSpillsThroughOpenDoorsAndGlass()
    {
        for (const double x : {300.0, 512.0}) { // inside a tile, and between two
            const Points line{{x, 0}, {x, 400}};
            const Shapes shapes{{1, line, Blocks::Everything, ShapeKind::Door},
                                {2, line, Blocks::Everything, ShapeKind::Door},
                                {3, line, Blocks::Movement | Blocks::Bullets}};
            const WallIndex walls({1024, 400}, shapes);
            OpenDoors open;
            for (const ShapeId door : {2, 1}) {
                QCOMPARE(areaSeen(walls, {50, 50}, open), x * 400);
                QVERIFY(!walls.sees({50, 50}, {900, 50}, open));
                open.insert(door);
            }
            QCOMPARE(areaSeen(walls, {50, 50}, open), 1024.0 * 400);
            QVERIFY(walls.sees({50, 50}, {900, 50}, open));
        }
    }

    void aReachChangesNothingWithinIt()
    {
        Random random(5);
        const WallIndex walls({3000, 3000}, randomWalls(random, 60, {3000, 3000}));
        for (int k = 0; k < 100; ++k) {
            const Vec2 eye = randomPoint(random, walls.arena());
            const double whole = areaOf(cutToDisc(walls.visibility(eye), eye, 300));
            QVERIFY(std::abs(areaOf(cutToDisc(walls.visibility(eye, 300), eye, 300)) - whole) < whole / 1000);
        }
    }

    void aDiscIsCutWithinATenthOfAPercent()
    {
        const WallIndex walls({400, 400});
        const double disc = std::numbers::pi * 100 * 100;
        QVERIFY(std::abs(areaOf(cutToDisc(walls.visibility({200, 200}), {200, 200}, 100)) / disc - 1) < 0.001);
        QVERIFY(std::abs(areaOf(cutToDisc(walls.visibility({0, 200}), {0, 200}, 100)) / disc - 0.5) < 0.001);
        QCOMPARE(areaOf(cutToDisc(walls.visibility({200, 200}), {200, 200}, 1000)), 400.0 * 400);
    }
};

GLOAM_SUITE(VisibilityTest)

} // namespace gloam

#include "visibility_test.moc"
