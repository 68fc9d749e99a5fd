#include "core/base/progress.h"
#include "core/geometry/gaps.h"
#include "core/geometry/shapes/crossings.h"
#include "core/geometry/shapes/overlaps.h"
#include "core/geometry/tiling.h"
#include "tests/core/geometry/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// Very many walls in one place take other paths through the index than a few do.
class CrowdTest : public QObject {
    Q_OBJECT

    static constexpr Vec2 arena{1100, 1100};

    /// Walls that meet in a point, overlap along lines, nest, or make a comb, with a few strays across them.
    static Shapes crowd(Random& random, int kind, int count)
    {
        Shapes walls;
        const auto add = [&](const Points& points) { walls.push_back({int(walls.size()) + 1, points}); };
        const Vec2 middle{400, 400};
        for (int k = 0; k < count; ++k) {
            const double fraction = double(k) / count;
            const double start = random.below(3000) / 8.0;
            const Vec2 way = k % 2 == 0 ? Vec2{1, 0} : Vec2{1, 2};
            const double half = 10 + 80 * fraction;
            if (kind == 0)
                add({middle, middle + heading(360 * fraction) * random.between(100, 300)});
            else if (kind == 1)
                add({Vec2{50, 60} + way * start, Vec2{50, 60} + way * (start + random.below(200))});
            else if (kind == 2)
                add({middle + Vec2{-half, half}, middle - Vec2{half, half}, middle + Vec2{half, -half}});
            else
                add({{300 + 40 * fraction, 200}, {400 + 40 * fraction, 700}});
        }
        for (int k = 0; k < 3; ++k)
            add({randomPoint(random, Box::around(middle, 200)), randomPoint(random, Box::around(middle, 200))});
        return walls;
    }

    static int crossingsByPairs(const std::vector<Segment>& segments)
    {
        int count = 0;
        for (std::size_t k = 0; k < segments.size(); ++k) {
            for (std::size_t earlier = 0; earlier < k; ++earlier)
                count += crossing(segments[k], segments[earlier]).has_value();
        }
        return count;
    }

    static void addKinds()
    {
        QTest::addColumn<int>("kind");
        int kind = 0;
        for (const char* name : {"star", "lines", "nest", "comb"})
            QTest::newRow(name) << kind++;
    }

private Q_SLOTS:
    void eachCrossingIsFoundOnce_data() { addKinds(); }
    void eachCrossingIsFoundOnce()
    {
        QFETCH(const int, kind);
        Random random(kind);
        std::vector<Segment> segments = segmentsOf(crowd(random, kind, 500));
        std::ranges::copy(segmentsOf(randomWalls(random, 200, arena)), std::back_inserter(segments));
        int found = 0;
        forEachCrossing(segments, [&](Vec2) {
            ++found;
            return true;
        });
        QCOMPARE(found, crossingsByPairs(segments));
        QVERIFY(hasCrossing(segments));
        segments.resize(500);
        QCOMPARE(hasCrossing(segments), crossingsByPairs(segments) > 0);
    }

    void theIndexCountsTheCrossingsOfAStar()
    {
        Random random(5);
        const Shapes walls = crowd(random, 0, 1000);
        const WallIndex index(arena, walls);
        int counted = 0;
        for (int tile = 0; tile < index.tiling().grid().cellCount(); ++tile)
            counted += index.tiling().tile(tile).crossings();
        QCOMPARE(counted, crossingsByPairs(segmentsOf(walls)));
    }

    void lightAgreesWithRays_data() { addKinds(); }
    void lightAgreesWithRays()
    {
        QFETCH(const int, kind);
        Random random(kind);
        const Shapes walls = crowd(random, kind, 1500);
        const std::vector<Segment> segments = segmentsOf(walls);
        const WallIndex index(arena, walls);
        for (int light = 0; light < 12; ++light) {
            const Vec2 eye = randomPoint(random, Box::around({400, 400}, 350));
            const Points lit = index.visibility(eye);
            for (int k = 0; k < 100; ++k) {
                const Vec2 target = randomPoint(random, Box::around({400, 400}, 390));
                QCOMPARE(encloses(lit, target), rayLength(segments, eye, target - eye) > 1);
            }
        }
    }

    void jointsBesideACrowdStaySealed()
    {
        Random random(8);
        const Vec2 middle{400, 400};
        for (int round = 0; round < 20; ++round) {
            Shapes walls = crowd(random, 2, 600);
            const Points room = starRoom(random, middle + Vec2{60, 60});
            for (const Shape& side : wallsRound(room))
                walls.push_back({side.id + 1000, side.points});
            const std::vector<Segment> sides = segmentsOf(wallsRound(room));
            const Points lit = WallIndex(arena, walls).visibility(middle + Vec2{110, 110});
            QVERIFY(!lit.isEmpty());
            for (const Vec2 corner : lit)
                QVERIFY(encloses(room, corner) || distanceToNearest(sides, corner) < 0.01);
        }
    }

    void theWallsThatAreKeptCoverTheSameLine()
    {
        Random random(6);
        std::vector<Edge> edges;
        for (int id = 1; id <= 300; ++id) {
            const double start = random.below(1000);
            const Segment segment{{start, 5}, {start + random.below(41) - 20, 5}};
            edges.push_back({segment, id, 0, id % 5 == 0 ? Blocks::Bullets : Blocks::Everything,
                             id % 7 == 0 ? ShapeKind::Door : ShapeKind::Wall});
        }
        const std::vector<bool> isRedundant = findRedundant(edges, Blocks::Light);
        for (int x = -20; x < 1020; ++x) {
            int all = 0;
            int kept = 0;
            for (std::size_t k = 0; k < edges.size(); ++k) {
                const bool isWall = edges[k].kind == ShapeKind::Wall && has(edges[k].blocks, Blocks::Light);
                QVERIFY(isWall || !isRedundant[k]);
                const bool covers = isWall && edges[k].box().contains({x + 0.5, 5});
                all += covers;
                kept += covers && !isRedundant[k];
            }
            QCOMPARE(kept > 0, all > 0);
            QVERIFY(kept <= 2);
        }
    }

    void theNarrowestGapBesideADenseCurveIsFound()
    {
        Shape circle{.id = 1, .kind = ShapeKind::Solid};
        for (int k = 0; k < 20'000; ++k)
            circle.points.append(Vec2{200, 200} + heading(360.0 * k / 20'000) * 100);
        Random random(7);
        for (int round = 0; round < 5; ++round) {
            const Vec2 way = heading(random.between(0, 360));
            const double width = random.between(1, 19);
            const Shape spoke{2, {Vec2{200, 200} + way * (100 + width), Vec2{200, 200} + way * 160}};
            const Progress progress;
            const std::vector<Gap> gaps =
                findGaps(WallIndex(arena, Shapes{circle, spoke}), Blocks::Movement, 20, progress);
            const auto isFromTheTip = [&](const Gap& gap) {
                return gap.from == 2 && gap.to == 1 && std::abs(gap.width() - width) < 1e-3;
            };
            QVERIFY(std::ranges::any_of(gaps, isFromTheTip));
        }
    }
};

GLOAM_SUITE(CrowdTest)

} // namespace gloam

#include "crowd_test.moc"
