#include "core/geometry/broad_phase_kernels.h"
#include "tests/core/geometry/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class BroadPhaseTest : public QObject {
    Q_OBJECT

    /// What the sieve says of one move, and the move as floats make it.
    struct Classified {
        Passage passage;
        Segment path;
    };

    static Classified classified(const WallIndex& walls, Vec2 from, Vec2 velocity)
    {
        const auto x = float(from.x);
        const auto y = float(from.y);
        const auto vx = float(velocity.x);
        const auto vy = float(velocity.y);
        Classified result{Passage::Unsure, {{x, y}, {x + vx, y + vy}}};
        classifyMoves(walls, {&x, &y, &vx, &vy}, std::array{0}, &result.passage);
        return result;
    }

    /// A move that starts, passes or ends at or very near the edge or one of its ends.
    static Classified closeCall(const WallIndex& walls, const Segment& edge, Random& random)
    {
        const Vec2 touch = lerp(edge.a, edge.b, std::clamp(random.between(-0.5, 1.5), 0.0, 1.0));
        const Vec2 miss = heading(random.between(0, 360)) * std::pow(10, random.between(-5, 1));
        const Vec2 way = random.below(4) == 0 ? normalized(edge.b - edge.a) : heading(random.between(0, 360));
        const Vec2 velocity = way * (random.below(8) == 0 ? 0.001 : random.between(-10, 10));
        return classified(walls, touch + miss - velocity * (random.below(3) / 2.0), velocity);
    }

private Q_SLOTS:
    void itNeverContradictsTheExactTest_data()
    {
        QTest::addColumn<double>("side");
        QTest::addColumn<int>("count");
        QTest::newRow("small and crowded") << 90.0 << 12;
        QTest::newRow("a few tiles") << 1400.0 << 150;
        QTest::newRow("the largest arena") << 65'536.0 << 150;
    }

    void itNeverContradictsTheExactTest()
    {
        QFETCH(double, side);
        QFETCH(int, count);
        Random random(7);
        Shapes shapes = randomWalls(random, count, {side, side});
        OpenDoors open;
        for (Shape& shape : shapes) {
            shape.kind = shape.id % 7 == 0 ? ShapeKind::Door : ShapeKind::Wall;
            shape.blocks = shape.id % 5 == 0 ? Blocks::Light : Blocks::Everything;
            if (shape.id % 14 == 0)
                open.insert(shape.id);
        }
        const WallIndex walls({side, side}, shapes);
        int judged = 0;
        for (const Segment& edge : segmentsOf(shapes)) {
            const Segment part = clipped(edge, walls.arena().grown(10)).value_or(edge);
            for (int trial = 0; trial < 60'000 / count; ++trial) {
                const auto [passage, path] = closeCall(walls, part, random);
                if (passage == Passage::Unsure)
                    continue;
                ++judged;
                QCOMPARE(passage == Passage::Blocked,
                         walls.sweepPoint(path.a, path.b, Blocks::Bullets, open).has_value());
            }
        }
        QVERIFY(judged > 1000);
    }

    void itSettlesPlainCasesAndLeavesTheRest()
    {
        Shapes shapes = wallsAlong({{{100, 0}, {100, 200}}, {{300, 300}, {300, 400}}});
        shapes.back().kind = ShapeKind::Door;
        const WallIndex walls({400, 400}, shapes);
        QCOMPARE(classified(walls, {99, 50}, {2, 1}).passage, Passage::Blocked);
        QCOMPARE(classified(walls, {99, 50}, {0.5, 3}).passage, Passage::Clear);
        QCOMPARE(classified(walls, {99, 202}, {2, 0}).passage, Passage::Clear);
        QCOMPARE(classified(walls, {99, 50}, {1, 0}).passage, Passage::Unsure);
        QCOMPARE(classified(walls, {90, 50}, {20, 0}).passage, Passage::Unsure);
        QCOMPARE(classified(walls, {299, 350}, {2, 0}).passage, Passage::Unsure);
    }
};

GLOAM_SUITE(BroadPhaseTest)

} // namespace gloam

#include "broad_phase_test.moc"
