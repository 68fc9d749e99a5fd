#include "core/base/angles.h"
#include "core/base/parallel.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

#include <QScopeGuard>
#include <hwy/targets.h>

namespace gloam {

using test::rounded;
using test::Volley;

class BulletFlightTest : public QObject {
    Q_OBJECT

    /// A shot from (100, 200), in an arena 400 px square.
    Volley amongWalls(const std::string& fields, const Points& wall = {{200, 0}, {200, 400}})
    {
        m_walls = WallIndex({400, 400}, std::array{Shape{1, wall}});
        Volley volley("{'do': 'fire', " + fields + '}');
        volley.barrage.place(volley.source, {100, 200});
        volley.around = {.walls = &m_walls, .arena = m_walls.arena()};
        return volley;
    }

    static void addPlayer(Volley& volley, Vec2 at, int hitsAllowed = 9)
    {
        volley.around.player = volley.around.playerBefore = at;
        volley.around.isPlayerPresent = true;
        volley.around.hitRadius = 7;
        volley.around.grazeRadius = 20;
        volley.around.hitsAllowed = hitsAllowed;
    }

    static Points room() { return {{20, 30}, {150, 160.5}, {380, 20}, {260.25, 200}, {370, 390}, {30, 370}, {20, 30}}; }

    /// Enough bullets for several threads, which curve, bounce, split, graze and hit.
    Volley melee()
    {
        Volley volley =
            amongWalls("'shape': 'ring', 'count': 17001, 'speed': '2 + index % 7', 'walls': 'bounce', "
                       "'bounces': 'index % 3', 'steps': [{'do': 'turn', 'angle': 'rand', 'per_tick': true}, "
                       "{'do': 'accelerate', 'y': 1, 'ticks': 20, 'easing': 'out_sine'}, "
                       "{'do': 'wait', 'ticks': '60 * rand'}, {'do': 'fire', 'aim': 'player'}]",
                       room());
        addPlayer(volley, {160, 260}, 1);
        return volley;
    }

    WallIndex m_walls;

private Q_SLOTS:
    void aWallStopsBouncesOrPasses()
    {
        QCOMPARE(rounded(amongWalls("'speed': 30").after(4)), "");
        QCOMPARE(rounded(amongWalls("'speed': 30, 'walls': 'bounce'").after(4)), "180,200");
        QCOMPARE(rounded(amongWalls("'speed': 30, 'walls': 'pass'").after(4)), "220,200");
    }

    void bouncesRunOutAndSoDoesTime()
    {
        const Points corridor{{50, 400}, {50, 0}, {200, 0}, {200, 400}};
        Volley counted = amongWalls("'speed': 10, 'walls': 'bounce', 'bounces': 2", corridor);
        QCOMPARE(counted.after(39).size(), 1);
        QCOMPARE(counted.after(2).size(), 0);
        Volley unlimited = amongWalls("'speed': 10, 'walls': 'bounce'", corridor);
        QCOMPARE(unlimited.after(1200).size(), 1);
        QCOMPARE(unlimited.after(1).size(), 0);
    }

    void aScriptGoesOnFromTheBouncedDirection()
    {
        Volley volley = amongWalls("'speed': 30, 'walls': 'bounce', 'steps': [{'do': 'turn', 'angle': 0, 'ticks': 99}, "
                                   "{'do': 'accelerate', 'x': 1}]");
        volley.after(6);
        QCOMPARE(rounded({volley.barrage.bullets().velocity(0)}), "-31,0");
    }

    void noSpeedOrCurveLeavesASealedRoom()
    {
        for (const std::string speed : {"0.7", "9", "500"}) {
            const std::string ring = "'shape': 'ring', 'count': 720, 'speed': " + speed;
            QCOMPARE(amongWalls(ring, room()).after(500).size(), 0);
            const std::string curving = ", 'walls': 'bounce', 'steps': [{'do': 'turn', 'angle': 1, 'per_tick': true}]";
            const Points places = amongWalls(ring + curving, room()).after(200);
            QCOMPARE(places.size(), 720);
            QVERIFY(std::ranges::all_of(places, [](Vec2 place) { return encloses(room(), place); }));
        }
    }

    void eachBulletOfASwarmGoesWhereTheExactTestSendsIt()
    {
        constexpr int bounces = 1000;
        for (const bool isBouncing : {false, true}) {
            const std::string response = isBouncing ? "'bounce', 'bounces': " + std::to_string(bounces) : "'stop'";
            Volley volley = amongWalls(
                "'shape': 'ring', 'count': 2001, 'speed': '1 + index % 37 / 4', 'walls': " + response, room());
            for (volley.after(1); volley.barrage.tick() < 60;) {
                const Bullets& bullets = volley.barrage.bullets();
                Points expected;
                for (int bullet = 0; bullet < bullets.size(); ++bullet) {
                    const Flight flight =
                        m_walls.bouncePoint(bullets.at(bullet), bullets.velocity(bullet), isBouncing ? bounces : 0);
                    if (!flight.isStopped)
                        expected.append(flight.at);
                }
                volley.barrage.step(volley.around);
                QVERIFY(!expected.isEmpty() && volley.barrage.bullets().places() == expected);
            }
        }
    }

    void aMuzzleNeverJumpsAWall()
    {
        QCOMPARE(rounded(amongWalls("'shape': 'ring', 'count': 2, 'offset': 110").after(1)), "-12,200");
        QCOMPARE(rounded(amongWalls("'x': 110, 'walls': 'bounce'").after(1)), "");
        QCOMPARE(rounded(amongWalls("'x': 110, 'walls': 'pass'").after(1)), "212,200");
    }

    void aBulletFarOutsideGoesOnlyWhenHeadingAway()
    {
        QCOMPARE(amongWalls("'x': -300, 'speed': 1").after(50).size(), 1);
        Volley held = amongWalls("'x': -300, 'angle': 180, 'hold': 50");
        QCOMPARE(held.after(50).size(), 1);
        QCOMPARE(held.after(1).size(), 0);
    }

    void aFastBulletHitsOnItsWayToAWallAndBackFromOne()
    {
        Volley stopping = amongWalls("'speed': 500");
        addPlayer(stopping, {150, 211});
        stopping.after(1);
        QCOMPARE(stopping.total.hits, 1);

        Volley bouncing = amongWalls("'speed': 280, 'angle': 45, 'walls': 'bounce'");
        addPlayer(bouncing, {160, 340});
        bouncing.after(1);
        QCOMPARE(bouncing.total.hits, 1);

        // This player is on the straight line between the two ends, which the bullet does not follow.
        Volley missing = amongWalls("'speed': 280, 'angle': 45, 'walls': 'bounce'");
        addPlayer(missing, {101, 300});
        missing.after(1);
        QCOMPARE(missing.total.hits, 0);
    }

    void aWallCoversAPlayerWhoLeansOnIt()
    {
        for (const auto& [walls, hits] : {std::pair{"stop", 0}, {"bounce", 0}, {"pass", 1}}) {
            Volley volley = amongWalls("'speed': 1.5, 'walls': '" + std::string(walls) + "'");
            addPlayer(volley, {210, 200});
            volley.after(1);
            QCOMPARE(volley.barrage.bullets().hazard(0).passesWalls, hits == 1);
            volley.after(90);
            QCOMPARE(volley.total.hits, hits);
        }
    }

    void bulletsPastTheAllowedHitsOnlyGraze()
    {
        Volley volley = amongWalls("'shape': 'ring', 'count': 40");
        addPlayer(volley, {100, 200}, 1);
        QCOMPARE(volley.after(1).size(), 39);
        QCOMPARE(volley.total.hits, 1);
        QCOMPARE(volley.total.grazes, 39);
    }

    void aWarningIsHarmlessUntilItStarts()
    {
        Volley volley = amongWalls("'warning': 10, 'hold': 30");
        addPlayer(volley, {100, 200});
        volley.after(10);
        QVERIFY(volley.barrage.bullets().look[0].isWarning);
        QCOMPARE(volley.total.hits + volley.total.grazes, 0);
        volley.after(1);
        QCOMPARE(volley.total.hits, 1);
    }

    void headingsAreAsGoodAsFloatsHold()
    {
        Volley volley("{'do': 'fire', 'shape': 'ring', 'count': 3600, 'speed': 1}");
        const Points places = volley.after(1);
        for (int tenths = 0; tenths < 3600; ++tenths)
            QVERIFY(distance(places[tenths], heading(tenths / 10.0)) < 1e-7);
        QCOMPARE(places[2700], (Vec2{0, -1}));
    }

    void aCopyGoesOnExactlyAsTheOriginal()
    {
        Volley original = melee();
        original.after(20);
        Volley copy = original;
        const std::uint64_t before = original.barrage.hash();
        const Points places = original.after(30);
        QCOMPARE(copy.barrage.hash(), before);
        QCOMPARE(copy.after(30), places);
        QCOMPARE(copy.barrage.hash(), original.barrage.hash());
        QVERIFY(copy.barrage.hash() != before);
    }

    void everyInstructionSetAndThreadCountGivesTheSameRun()
    {
        const auto restore = qScopeGuard([threads = threadCount()] {
            hwy::SetSupportedTargetsForTest(0);
            setThreadCount(threads);
        });
        const auto outcome = [this] {
            Volley volley = melee();
            volley.after(45);
            const Budget budget(Budget::Limits{});
            volley.barrage.step(volley.around, budget);
            return QList<std::uint64_t>{volley.barrage.hash(), std::uint64_t(volley.total.hits),
                                        std::uint64_t(volley.total.grazes), std::uint64_t(budget.workDone())};
        };
        const QList<std::uint64_t> usual = outcome();
        QVERIFY(!usual.contains(0U));
        for (int threads = 1; const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            setThreadCount(threads++);
            QCOMPARE(outcome(), usual);
        }
    }
};

GLOAM_SUITE(BulletFlightTest)

} // namespace gloam

#include "bullet_flight_test.moc"
