#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/geometry/clearance.h"
#include "core/geometry/floor_plan.h"
#include "tests/core/geometry/scenes.h"
#include "tests/support/suite.h"

#include <map>

namespace gloam {

using namespace test;

class WallIndexTest : public QObject {
    Q_OBJECT

    static Shapes lattice(int lines)
    {
        Shapes shapes;
        for (int k = 1; k <= lines; ++k) {
            shapes.push_back({2 * k - 1, {{0, k * 1.0}, {2100, k * 1.0}}});
            shapes.push_back({2 * k, {{k * 1.0, 0}, {k * 1.0, 2100}}});
        }
        return shapes;
    }

private Q_SLOTS:
    void orientationIsExactFarAway()
    {
        const double step = 1 / latticePerPixel;
        const Vec2 a{-1e9, -1e9 + step};
        const Vec2 b{1e9, 1e9};
        QCOMPARE(orientation(a, b, {0, 0}), -1);
        QCOMPARE(orientation(a, b, {1e9 - step, 1e9 - step}), -1);
        QCOMPARE(orientation(a, b, b), 0);
    }

    void segmentsThatOnlyTouchDoNotCross()
    {
        QCOMPARE(crossing({{0, 0}, {10, 10}}, {{0, 10}, {10, 0}}).value(), (Vec2{5, 5}));
        QVERIFY(!crossing({{0, 0}, {10, 0}}, {{5, 0}, {5, 5}}));
        QVERIFY(!crossing({{0, 0}, {10, 0}}, {{5, 0}, {15, 0}}));
    }

    void boxQueriesSeeEachEdgeOnceWhereverItLies()
    {
        Random random(1);
        Shapes shapes = randomWalls(random, 400, {2000, 1500});
        shapes.push_back({401, {{-5e8, 7e8}, {-5e8 + 10, 7e8}}, Blocks::Nothing});
        const WallIndex walls({2000, 1500}, shapes);
        for (int k = 0; k < 300; ++k) {
            const Box box = Box::around(randomPoint(random, walls.arena().grown(300)), k == 0 ? 1e9 : k * k / 60.0);
            std::vector<std::pair<ShapeId, int>> found;
            walls.forEachEdge(box, [&](const Edge& edge) { found.emplace_back(edge.shape, edge.index); });
            std::ranges::sort(found);
            std::vector<std::pair<ShapeId, int>> expected;
            for (const Shape& shape : shapes) {
                for (int index = 0; index < shape.edgeCount(); ++index) {
                    if (clipped(shape.edge(index), box))
                        expected.emplace_back(shape.id, index);
                }
            }
            QCOMPARE(found, expected);
        }
    }

    void aSolidIsFoundFromInsideInEitherWinding()
    {
        Points corners{{-100, -100}, {3000, -100}, {3000, 3000}, {1000, 1000}};
        for (int winding = 0; winding < 2; ++winding) {
            const WallIndex walls({2048, 2048}, Shapes{{7, corners, Blocks::Movement, ShapeKind::Solid}});
            QCOMPARE(walls.solidAt({1500, 700}, Blocks::Movement), 7);
            QCOMPARE(walls.solidAt({1500, 700}, Blocks::Light), 0);
            QCOMPARE(walls.solidAt({700, 1500}, Blocks::Movement), 0);
            QCOMPARE(walls.shapesIn(Box::around({1500, 700}, 5)), std::vector{7});
            std::ranges::reverse(corners);
        }
    }

    void anyRunOfEditsEqualsAFreshBuild()
    {
        Random random(2);
        const Vec2 size{1500, 1100};
        std::map<ShapeId, Shape> truth;
        WallIndex walls(size);
        for (int edit = 0; edit < 60; ++edit) {
            const std::vector<ShapeId> removed{1 + random.below(80), 1 + random.below(80)};
            for (const ShapeId id : removed)
                truth.erase(id);
            Shapes changed;
            for (int count = random.below(6); count > 0; --count) {
                Shape& shape = changed.emplace_back(randomWall(random, 1 + random.below(80), size));
                shape.kind = shape.points.size() > 2 ? ShapeKind(random.below(3)) : ShapeKind::Wall;
                shape.blocks = Blocks(random.below(8));
                truth[shape.id] = shape;
            }
            walls.update(changed, removed);

            Shapes all;
            for (const auto& [id, shape] : truth)
                all.insert(all.begin(), shape);
            const WallIndex fresh(size, all);
            const Vec2 from = randomPoint(random, walls.arena());
            const Vec2 move = heading(edit * 37) * 400;
            QVERIFY(walls.visibility(from) == fresh.visibility(from));
            QVERIFY(walls.slideCircle(from, move, 12).at == fresh.slideCircle(from, move, 12).at);
            QVERIFY(walls.bouncePoint(from, move, 9).at == fresh.bouncePoint(from, move, 9).at);
            QCOMPARE(walls.shapesIn(Box::around(from, 400)), fresh.shapesIn(Box::around(from, 400)));
            QVERIFY(edit % 6 > 1 || walls.clearance().cells == fresh.clearance().cells);
        }
    }

    void aCopyKeepsItsWalls()
    {
        WallIndex walls({400, 400}, wallsAlong({{{100, 0}, {100, 400}}}));
        const WallIndex copy = walls;
        QVERIFY(copy.isSharedWith(walls));
        walls.update({}, std::vector{1});
        QVERIFY(!walls.shape(1) && !walls.hasAny(Blocks::Everything) && walls.sees({50, 50}, {150, 50}));
        QVERIFY(copy.shape(1) && copy.hasAny(Blocks::Bullets) && !copy.sees({50, 50}, {150, 50}));
    }

    void threadsThatShareAnIndexGetTheSameAnswers()
    {
        Random random(3);
        const Shapes shapes = randomWalls(random, 100, {2000, 2000});
        const WallIndex shared({2000, 2000}, shapes);
        const auto eye = [](int k) { return Vec2{31.0 * k, 1990 - 29.0 * k}; };
        std::vector<Points> seen(64);
        parallelFor(64, [&](int k) { seen[k] = shared.visibility(eye(k)); });
        const WallIndex alone({2000, 2000}, shapes);
        for (int k = 0; k < 64; ++k)
            QVERIFY(seen[k] == alone.visibility(eye(k)));
    }

    void theCrossingPastTheLimitIsRefusedAndChangesNothing()
    {
        WallIndex walls({2100, 2100}, lattice(2000));
        try {
            walls.update(Shapes{{5000, {{0.5, 0.5}, {0.5, 1.5}}}});
            QFAIL("accepted");
        } catch (const Error& error) {
            VERIFY_CONTAINS(error.message(), "4000000");
        }
        QVERIFY(!walls.shape(5000));
        QVERIFY(!walls.sweepPoint({0.2, 0.7}, {0.8, 0.7}, Blocks::Bullets));
    }

    void tanglesAsFineAsTheLatticeAreTriangulatedWhole()
    {
        for (int seed = 0; seed < 150; ++seed) {
            Random random(seed);
            const Box tangle = Box::around({512, 512}, (2 + random.below(40)) / latticePerPixel);
            Shapes shapes;
            for (int id = 1; id <= 30; ++id) {
                const Vec2 from = randomPoint(random, tangle);
                const Vec2 to = randomPoint(random, tangle);
                shapes.push_back({id, {from, lerp(from, to, id % 3 == 0 ? 1e6 : 1)}});
            }
            const WallIndex walls({1024, 1024}, shapes);
            const FloorPlan plan(walls);
            double area = 0;
            for (int triangle = 0; triangle < plan.triangleCount(); ++triangle) {
                const auto [a, b, c] = plan.corners(triangle);
                QCOMPARE(orientation(a, b, c), 1);
                area += areaOf({a, b, c});
            }
            QCOMPARE(area, 1024.0 * 1024);
            QVERIFY(areaOf(walls.visibility({512, 512})) <= area);
        }
    }

    void aHeapOfCopiesIsOneWall()
    {
        Shapes shapes;
        for (int id = 1; id <= 50'000; ++id)
            shapes.push_back({id, {{0, 100}, {100, 0}}});
        QCOMPARE(areaOf(WallIndex({400, 400}, shapes).visibility({10, 10})), 5000.0);
    }

    void clearanceNeverPromisesTooMuchAndIsNearlyTight()
    {
        Random random(4);
        const Shapes shapes = randomWalls(random, 60, {900, 700});
        const WallIndex walls({900, 700}, shapes);
        const std::vector<Segment> segments = segmentsOf(shapes);
        for (int k = 0; k < 5000; ++k) {
            const Vec2 point = randomPoint(random, walls.arena().grown(300));
            const double free = distanceToNearest(segments, point);
            QVERIFY(walls.clearance().at(point) <= free);
            QVERIFY(!walls.arena().contains(point) || walls.clearance().at(point) >= std::min(free - 3.2, 16.0));
        }
    }
};

GLOAM_SUITE(WallIndexTest)

} // namespace gloam

#include "wall_index_test.moc"
