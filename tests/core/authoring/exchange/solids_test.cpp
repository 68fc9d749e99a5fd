#include "core/authoring/edit/outlines.h"
#include "core/authoring/exchange/common/cell_mask.h"
#include "core/authoring/exchange/common/open_area.h"
#include "core/authoring/exchange/common/solids.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/random.h"
#include "core/geometry/shapes/rim.h"
#include "tests/support/suite.h"

#include <QPolygonF>

namespace gloam {

class SolidsTest : public QObject {
    Q_OBJECT

    /// Each filled cell lies in just one of them, each empty one in none, and none has a seam or runs the wrong way.
    static void verifyCover(const List<Points>& solids, const CellMask& mask)
    {
        QList<QPolygonF> polygons;
        for (const Points& solid : solids) {
            QVERIFY(doubleAreaOf(solid) > 0);
            QCOMPARE(rimOf(solid).size(), 1);
            polygons.append(QPolygonF());
            for (const Vec2 point : solid)
                polygons.last().append(toQt(point));
        }
        for (int y = 0; y < mask.size().height; ++y) {
            for (int x = 0; x < mask.size().width; ++x) {
                const auto holds = [&](const QPolygonF& each) {
                    return each.containsPoint({x + 0.4, y + 0.3}, Qt::OddEvenFill);
                };
                QCOMPARE(int(std::ranges::count_if(polygons, holds)), int(mask.isFilled(x, y)));
            }
        }
    }

private Q_SLOTS:
    void allThreeWaysCoverJustTheFilledCells()
    {
        for (int seed = 0; seed < 60; ++seed) {
            Random random{std::uint64_t(seed)};
            CellMask mask({14, 11});
            List<Points> squares;
            for (int cell = 0; cell < mask.size().area(); ++cell) {
                const auto [y, x] = std::pair(cell / 14, cell % 14);
                if (random.below(10) < 3 + seed % 7) {
                    mask.fill(x, y);
                    squares.append(Box{{1.0 * x, 1.0 * y}, {x + 1.0, y + 1.0}}.corners());
                }
            }
            verifyCover(solidsOf(mask), mask);
            verifyCover(solidsWithin(ringsAround(mask)), mask);
            verifyCover(mergedSolids(squares), mask);
        }
    }

    void theWallsOfARoomAreTwoPolygons()
    {
        CellMask mask({9, 9});
        for (int along = 0; along < 9; ++along) {
            for (const int edge : {0, 8}) {
                mask.fill(along, edge);
                mask.fill(edge, along);
            }
        }
        QCOMPARE(solidsOf(mask).size(), 2);
        QCOMPARE(mergedSolids(solidsOf(mask)).size(), 2);
    }

    void theStartIsInTheLargestAreaThatThePlayerCanReachAllOf()
    {
        // The gap in the wall is too narrow, and the larger side has no more room than the smaller.
        Level level{.size = {500, 100}};
        level.walls = {{{}, {{150, 0}, {150, 45}}}, {{}, {{150, 55}, {150, 100}}}};
        QVERIFY(startInLargestOpenArea(level, 10).x > 160);
        level.polygons = {{{}, Box{{220, 0}, {500, 100}}.corners()}};
        QVERIFY(startInLargestOpenArea(level, 10).x < 140);
    }

    void aSmallRoomIsFoundInAHugeArena()
    {
        const Box room{{30'000, 20'000}, {30'300, 20'300}};
        Level level{.size = {60'000, 60'000}};
        Points hole = room.corners();
        std::ranges::reverse(hole);
        for (const Points& solid : solidsWithin({level.arena().corners(), hole}))
            level.polygons.append({.points = solid});
        QVERIFY(room.grown(-10).contains(startInLargestOpenArea(level, 10)));
    }
};

GLOAM_SUITE(SolidsTest)

} // namespace gloam

#include "solids_test.moc"
