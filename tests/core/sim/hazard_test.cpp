#include "core/barrage/hazard.h"
#include "core/base/random.h"
#include "tests/support/suite.h"

#include <array>

namespace gloam {

class HazardTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theGapIsTheLeastAtAnyMoment()
    {
        constexpr int moments = 2000;
        Random random;
        const auto place = [&] { return Vec2{100 * random.unit(), 100 * random.unit()}; };
        for (int trial = 0; trial < 200; ++trial) {
            const Hazard hazard{.way = {place(), place()}, .radius = 10 * random.unit()};
            const Hitbox player{{place(), place()}, 10 * random.unit()};
            double least = Box::far;
            for (int moment = 0; moment <= moments; ++moment) {
                const auto on = [&](const Segment& way) { return lerp(way.a, way.b, double(moment) / moments); };
                least = std::min(least, distance(on(hazard.way), on(player.way)) - hazard.radius - player.radius);
            }
            const double gap = gapBetween(hazard, player);
            QVERIFY(gap <= least + 1e-9 && gap > least - 0.1);
        }
    }

    void waysThatCrossHitOnlyIfBothAreThereAtOnce()
    {
        const OpenDoors doors;
        const Shelter none(nullptr, doors);
        Hazard hazard{.way = {{-500, 0}, {500, 0}}, .radius = 2};
        QVERIFY(hits(hazard, {{{0, -50}, {0, 50}}, 2}, none));
        QVERIFY(!hits(hazard, {{{0, -10}, {0, 90}}, 2}, none));
        hazard.isWarning = true;
        QVERIFY(!hits(hazard, {{{0, -50}, {0, 50}}, 2}, none));
    }

    void aDoorIsCoverUntilItOpens()
    {
        const std::array shapes{Shape{.id = 1, .points = {{50, 0}, {50, 100}}, .kind = ShapeKind::Door}};
        const WallIndex walls({100, 100}, shapes);
        OpenDoors doors;
        const Shelter shelter(&walls, doors);
        const Hitbox player = Hitbox::standing({53, 50}, 5);
        const Hazard hazard{.way = {{40, 50}, {48, 50}}, .radius = 2};
        QVERIFY(!hits(hazard, player, shelter));
        QVERIFY(shelter.covers({53, 50}, hazard));
        QVERIFY(shelter.hasWallIn(hazard.box().grown(5)));
        QVERIFY(hits({.way = hazard.way, .radius = 2, .passesWalls = true}, player, shelter));

        doors.insert(1);
        QVERIFY(hits(hazard, player, shelter));
        QVERIFY(!shelter.covers({53, 50}, hazard));
        QVERIFY(!shelter.hasWallIn(walls.arena()));
    }
};

GLOAM_SUITE(HazardTest)

} // namespace gloam

#include "hazard_test.moc"
