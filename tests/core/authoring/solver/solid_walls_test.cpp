#include "core/authoring/checks/problems.h"
#include "core/base/angles.h"
#include "core/level/indexing.h"
#include "tests/support/floor_levels.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class SolidWallsTest : public QObject {
    Q_OBJECT

    static Wall thickened(Wall wall, double width = 32)
    {
        wall.width = width;
        wall.solid = true;
        return wall;
    }

    static List<Problem> problemsIn(const Level& level) { return findProblems(level, indexWalls(level)).problems; }

    static std::string codesIn(const Level& level)
    {
        Strings codes;
        for (const Problem& problem : problemsIn(level))
            codes.append(problem.code);
        return joined(codes, " ");
    }

private Q_SLOTS:
    void aGapIsMeasuredBetweenTheCaps()
    {
        const auto withGap = [](double gap) {
            return crossingLevel({thickened(wallAlong({{200, 0}, {200, 150}})),
                                  thickened(wallAlong({{200, 150 + 32 + gap}, {200, 400}}))});
        };
        QCOMPARE(codesIn(withGap(20.5)), "");
        Level narrow = withGap(19.5);
        QCOMPARE(codesIn(narrow), "exit-unreachable");
        narrow.walls[0].solid = false;
        QCOMPARE(codesIn(narrow), "");
    }

    void aSolidDoorIsOpenedFromItsFace()
    {
        const Wall door = thickened(doorAlong({{200, 0}, {200, 400}}, "red"), 60);
        QCOMPARE(codesIn(crossingLevel({door}, {tokenAt(TokenKind::Key, {100, 50}, "red")})), "");
        VERIFY_CONTAINS(codesIn(crossingLevel({door}, {tokenAt(TokenKind::Key, {300, 50}, "red")})), "exit-");
    }

    void whatLiesInsideIsBuriedUnlessItIsADoor()
    {
        const Points line{{200, 0}, {200, 100}};
        const auto holding = [](const Wall& wall) {
            Level level = crossingLevel({thickened(wall)}, {tokenAt(TokenKind::Bonus, {205, 50})});
            level.lights.append({{.id = 99}, {195, 50}});
            return level;
        };
        Level level = holding(wallAlong(line));
        VERIFY_CONTAINS(codesIn(level), "token-in-solid");
        VERIFY_CONTAINS(codesIn(level), "light-in-solid");
        QCOMPARE(codesIn(holding(doorAlong(line))), "");
    }

    void aLeakBesideACapIsClosed()
    {
        Level level =
            crossingLevel({thickened(wallAlong({{200, 0}, {200, 60}})), thickened(wallAlong({{200, 94}, {200, 160}}))});
        const List<Problem> problems = problemsIn(level);
        QCOMPARE(codesIn(level), "wall-gap");
        applyFixes(level, {*problems[0].fix});
        QCOMPARE(codesIn(level), "");
        QCOMPARE(level.walls[0].points[1], level.walls[1].points[0]);
    }

    void jointsAreNoLeaks()
    {
        for (const double width : {2.0, 4.0, 32.0}) {
            QCOMPARE(codesIn(crossingLevel(
                         {thickened(wallAlong({{100, 50}, {300, 50}}), width),
                          thickened(wallAlong({{300, 50}, {320, 120}}), width),
                          thickened(wallAlong({{200, 50}, {200, 120}}), width), wallAlong({{150, 120}, {150, 50}}),
                          thickened(wallAlong({{100, 280}, {200, 280}, {150, 370}, {100, 280}}), width)})),
                     "");
        }
    }

    void theWayBetweenTwoDenseCurvesIsJudgedByItsWidth()
    {
        const auto withGap = [](double gap) {
            Level level = crossingLevel({});
            for (const double y : {90 - gap / 2, 310 + gap / 2}) {
                Polygon disc;
                for (int k = 0; k < 20'000; ++k)
                    disc.points.append(Vec2{200, y} + heading(360.0 * k / 20'000) * 110);
                level.polygons.append(disc);
            }
            assignMissingIds(level);
            return level;
        };
        QCOMPARE(codesIn(withGap(20.1)), "");
        QCOMPARE(codesIn(withGap(19.9)), "exit-unreachable");
    }

    void theEditorMakesAThickWallSolid()
    {
        Wall wall;
        const auto set = [&](const char* key, const Value& value) {
            setAsDesigner(*Wall::schema().find(key), Record::of(wall), value);
            return wall.solid;
        };
        QVERIFY(!set("width", 6.0));
        QVERIFY(set("width", 7.0));
        QVERIFY(!set("solid", false));
        QVERIFY(!set("width", 32.0));
        QVERIFY(set("solid", true));
        QVERIFY(!set("width", 3.0));
    }

    void theIndexFollowsAChangeOfWidth()
    {
        const Level before = crossingLevel({thickened(wallAlong({{200, 0}, {200, 400}}))});
        Level after = before;
        after.walls[0].width = 60;
        WallIndex index = indexWalls(before);
        updateIndex(index, before, after);
        QCOMPARE(index.sweepPoint({0, 100}, {400, 100}, Blocks::Bullets)->at, (Vec2{170, 100}));
    }
};

GLOAM_SUITE(SolidWallsTest)

} // namespace gloam

#include "solid_walls_test.moc"
