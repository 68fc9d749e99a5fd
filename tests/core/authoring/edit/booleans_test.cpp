#include "core/authoring/edit/booleans.h"
#include "core/authoring/edit/outlines.h"
#include "core/base/random.h"
#include "core/geometry/shapes/rim.h"
#include "core/level/indexing.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam {

class BooleansTest : public QObject {
    Q_OBJECT

    static Polygon block(Id id, const Box& box) { return {{.id = id}, box.corners()}; }

    static bool covers(const List<Polygon>& polygons, Vec2 place)
    {
        return std::ranges::any_of(polygons, [&](const Polygon& each) { return encloses(each.points, place); });
    }

    /// A large one, and small ones that make holes in it. Any may cross itself. On a coarse grid they touch a lot.
    static List<Polygon> randomShapes(Random& random, int grid)
    {
        List<Polygon> shapes{block(1, {{0, 0}, {400, 400}})};
        for (int count = 1 + random.below(9); count > 0; --count) {
            const Vec2 corner{1.0 * random.below(400 / grid), 1.0 * random.below(400 / grid)};
            Points points;
            for (int left = 3 + random.below(3); left > 0; --left)
                points.append((corner + Vec2{1.0 * random.below(160 / grid), 1.0 * random.below(160 / grid)}) * grid);
            shapes.append({{.id = Id(shapes.size()) + 1}, points});
        }
        return shapes;
    }

private Q_SLOTS:
    void theResultCoversWhatTheOperationSaysOfEachPlace()
    {
        using enum BooleanOperation;
        Random random(1);
        for (int round = 0; round < 600; ++round) {
            const auto operation = BooleanOperation(round % 3);
            const List<Polygon> shapes =
                randomShapes(random, round % 2 == 0 ? 1 : 40).mid(0, operation == Intersect ? 3 : 10);
            Fragment result{.polygons = shapes};
            if (!test::errorFrom([&] { combineShapes(result, operation); }).empty())
                result = {};
            for (int probe = 0; probe < 200; ++probe) {
                const Vec2 place{random.between(0, 560), random.between(0, 560)};
                const auto holds = [&](const Polygon& each) { return encloses(each.points, place); };
                const bool expected = operation == Unite      ? std::ranges::any_of(shapes, holds)
                                      : operation == Subtract ? holds(shapes[0]) && !covers(shapes.mid(1), place)
                                                              : std::ranges::all_of(shapes, holds);
                QCOMPARE(covers(result.polygons, place), expected);
            }
        }
    }

    void holesAreOpenRoomsAndTheirSeamsDoNotShow()
    {
        Level level{{.polygons = {block(1, {{0, 0}, {400, 400}}), block(2, {{50, 50}, {150, 150}}),
                                  block(3, {{200, 20}, {300, 120}})}}};
        combineShapes(level, BooleanOperation::Subtract);
        QCOMPARE(level.polygons.size(), 1);
        const WallIndex walls = indexWalls(level);
        for (const Vec2 eye : {Vec2{100, 100}, Vec2{250, 70}})
            QCOMPARE(std::round(areaOf(walls.visibility(eye))), 100.0 * 100);
        double rim = 0;
        for (const Points& chain : rimOf(level.polygons[0].points)) {
            for (std::ptrdiff_t end = 1; end < chain.size(); ++end)
                rim += distance(chain[end - 1], chain[end]);
        }
        QCOMPARE(rim, 4.0 * (400 + 100 + 100));
    }

    void theResultIsLikeTheOldestShapeAndMovesAsItDid()
    {
        Zone zone{{.id = 1}, Box{{0, 0}, {300, 100}}.corners(), "gate"};
        zone.motion.write().spin = 1;
        const Wall open{{.id = 3}, {{0, 50}, {300, 50}}};
        Fragment shapes{.walls = {open}, .polygons = {block(2, {{50, -10}, {100, 110}})}, .zones = {zone}};
        combineShapes(shapes, BooleanOperation::Subtract);
        QVERIFY(shapes.polygons.isEmpty() && shapes.walls == List{open});
        QCOMPARE(shapes.zones.size(), 2);
        for (const Zone& piece : std::as_const(shapes.zones)) {
            QCOMPARE(piece.sets, "gate");
            QCOMPARE(pivotOf(piece), (Vec2{150, 50}));
        }
    }

    void aHoleInAWallIsAnotherWall()
    {
        const Wall room{{.id = 1}, Box{{0, 0}, {300, 300}}.corners() + Points{{0, 0}}};
        Fragment shapes{.walls = {room}, .polygons = {block(2, {{50, 50}, {100, 100}})}};
        combineShapes(shapes, BooleanOperation::Subtract);
        QCOMPARE(shapes.walls.size(), 2);
        QCOMPARE(shapes.walls[1].points.size(), 5);
        QCOMPARE(areaOf(shapes.walls[1].points), 50.0 * 50);
    }

    void whatWouldChangePlayIsRefused()
    {
        using enum BooleanOperation;
        const auto plate = [](Id id, const char* signal) {
            return Zone{{.id = id}, Box::around({5.0 * id, 0}, 20).corners(), signal};
        };
        const auto refusal = [](Fragment shapes, BooleanOperation operation) {
            return test::errorFrom([&] { combineShapes(shapes, operation); });
        };
        const Fragment mixed{.polygons = {block(1, {{0, 0}, {90, 90}})}, .zones = {plate(2, "a")}};
        Fragment blocks{.polygons = {block(1, {{0, 0}, {90, 90}}), block(2, {{50, 50}, {99, 99}})}};
        blocks.polygons[1].color = {1, 2, 3};
        for (const BooleanOperation operation : {Unite, Intersect}) {
            VERIFY_CONTAINS(refusal(mixed, operation), "one kind");
            VERIFY_CONTAINS(refusal({.zones = {plate(1, "a"), plate(2, "b")}}, operation), "differ in “Sets signal”");
            QCOMPARE(refusal({.zones = {plate(1, "a"), plate(2, "a")}}, operation), "");
            QCOMPARE(refusal(blocks, operation), "");
        }
        VERIFY_CONTAINS(refusal(mixed, Subtract), "“Sets signal” set");
        blocks.polygons[1].motion.write().spin = 1;
        VERIFY_CONTAINS(refusal(blocks, Unite), "differ in");
    }

    void whatWouldLeaveNothingIsRefused()
    {
        const Fragment apart{.polygons = {block(1, {{0, 0}, {9, 9}}), block(2, {{20, 0}, {29, 9}})}};
        Fragment shapes = apart;
        VERIFY_CONTAINS(test::errorFrom([&] { combineShapes(shapes, BooleanOperation::Intersect); }),
                        "no area in common");
        QVERIFY(shapes == apart);
        shapes.polygons.takeLast();
        VERIFY_CONTAINS(test::errorFrom([&] { combineShapes(shapes, BooleanOperation::Unite); }), "at least two");
    }
};

GLOAM_SUITE(BooleansTest)

} // namespace gloam

#include "booleans_test.moc"
