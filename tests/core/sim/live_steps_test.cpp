// The steps that speak to live bullets: if, signal, move, look, cancel and meet_wall; and attached bullets.
#include "core/base/angles.h"
#include "core/level/wiring.h"
#include "tests/support/patterns.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class LiveStepsTest : public QObject {
    Q_OBJECT

    static Patterns mainOf(const std::string& steps) { return patternsOf("{'main': {'steps': [" + steps + "]}}", 2); }
    static Volley volleyOf(const std::string& steps) { return {mainOf(steps), "main"}; }
    static std::string placesAfter(const std::string& steps, int ticks)
    {
        return rounded(volleyOf(steps).after(ticks));
    }

private Q_SLOTS:
    void anIfTakesOneOfItsLists()
    {
        QCOMPARE(placesAfter(
                     "{'do': 'repeat', 'times': 3, 'steps': [{'do': 'if', 'test': 'i == 1', 'steps': [{'do': 'fire'}],"
                     "'else': [{'do': 'fire', 'angle': 90}]}]}",
                     1),
                 "0,2 2,0 0,2");
        VERIFY_CONTAINS(errorFrom([] { mainOf("{'do': 'if', 'test': 1, 'else': [{'do': 'wait', 'ticks': '1 +'}]}"); }),
                        "else[0].ticks");
    }

    void aPatternCanCallItselfForEverFromAnIf()
    {
        Volley volley =
            volleyOf("{'do': 'wait'}, {'do': 'if', 'test': 1, 'steps': [{'do': 'call', 'pattern': 'main'}]}");
        volley.after(10);
        const std::size_t bytes = volley.barrage.bytes();
        volley.after(5000);
        QCOMPARE(volley.barrage.bytes(), bytes);
    }

    void aSignalOfOneTickReachesOlderAndYoungerBullets()
    {
        const std::string listener =
            "{'do': 'fire', 'speed': 1, 'steps': [{'do': 'wait', 'until': 'go'}, {'do': 'speed', 'speed': 0}]}";
        const std::string pulse =
            "{'do': 'fire', 'harmless': true, 'steps': [{'do': 'wait', 'ticks': 9}, {'do': 'signal', 'values': "
            "{'go': 1}}, {'do': 'wait'}, {'do': 'signal', 'values': {'go': 0}}]}";
        QCOMPARE(placesAfter(listener + ", " + pulse + ", " + listener, 30), "11,0 10,0");
    }

    void aWaitCanReadTheRun()
    {
        QCOMPARE(
            placesAfter("{'do': 'fire', 'steps': [{'do': 'wait', 'until': 'self_x >= 20'}, {'do': 'wait', 'ticks': 5},"
                        "{'do': 'speed', 'speed': 0}]}",
                        40),
            "30,0");
    }

    void scriptsAndTheLevelHearEachOther()
    {
        Scene scene;
        scene.addPlayer({20, 200}).speed = 4;
        scene.addZone({{98, 0}, {140, 400}}).sets = "plate";
        scene.addWall({300, 0}, {300, 400}).when = {"open == 0"};
        const Wall gate = scene.walls[0];
        scene.addEmitter({200, 20}, mainOf("{'do': 'fire', 'speed': 0, 'steps': [{'do': 'wait', 'until': 'plate'},"
                                           "{'do': 'signal', 'values': {'open': 'open + 2'}}]}")
                                        .value("main")
                                        .steps[0]);
        QVERIFY(played(scene, 20, Control::Right).isPresent(gate));
        QCOMPARE(played(scene, 21, Control::Right).signals().value("open"), 2);
        QVERIFY(!played(scene, 60, Control::Right).isPresent(gate));
        QVERIFY(played(scene, 60, Control::Right, {.forcedSignals = {{"open", 0}}}).isPresent(gate));

        QCOMPARE(signalsSetBy(scene), (Strings{"plate", "open"}));
        renameSignal(scene, "open", "ajar");
        QCOMPARE(signalsIn(scene), (Strings{"plate", "ajar"}));
    }

    void aMoveArrivesAndStopsAndALaterOneReplacesIt()
    {
        const auto bulletThat = [](const std::string& steps, int ticks) {
            return placesAfter("{'do': 'fire', 'steps': [" + steps + "]}", ticks);
        };
        const std::string move = "{'do': 'move', 'x': 102, 'y': 50, 'ticks': 10}";
        QCOMPARE(bulletThat(move, 6), "52,25");
        QCOMPARE(bulletThat(move, 99), "102,50");
        QCOMPARE(bulletThat("{'do': 'move', 'y': 70, 'ticks': 33, 'easing': 'in_out_sine'}", 99), "2,70");
        QCOMPARE(bulletThat("{'do': 'move', 'x': 5, 'y': 5}", 2), "5,5");
        QCOMPARE(bulletThat(move + ", {'do': 'wait', 'ticks': 5}, {'do': 'move', 'x': 0, 'y': 0, 'ticks': 2}", 99),
                 "0,0");
        QCOMPARE(placesAfter(move + ", {'do': 'wait', 'ticks': 20}, {'do': 'fire', 'speed': 0}", 30), "102,50");
    }

    void aMoveEndsEveryOtherChangeOfSpeedAndGoesOnWhilePaused()
    {
        const std::string move = "{'do': 'move', 'x': 100, 'y': 100, 'ticks': 10}";
        QCOMPARE(
            placesAfter(
                "{'do': 'fire', 'steps': [{'do': 'parallel', 'steps': [{'do': 'speed', 'speed': 9, 'ticks': 50}, " +
                    move + "]}]}",
                99),
            "100,100");
        Volley volley = volleyOf(move + ", {'do': 'wait', 'ticks': 999}");
        volley.after(3);
        volley.barrage.setPaused(volley.source, true);
        volley.after(50);
        QCOMPARE(rounded({volley.barrage.placeOf(volley.source).value_or(Vec2())}), "100,100");
        VERIFY_CONTAINS(errorFrom([&] { placesAfter("{'do': 'repeat', 'steps': [" + move + "]}", 1); }), "limit");
    }

    void aLookChangesOnlyWhatItNames()
    {
        const auto after = [](const std::string& fields) {
            Volley volley =
                volleyOf("{'do': 'fire', 'radius': 9, 'style': 'rice', 'color': 'blue', 'steps': [{'do': 'look', " +
                         fields + "}]}");
            volley.after(2);
            const Bullets& bullets = volley.barrage.bullets();
            return std::tuple(bullets.radius[0], BulletStyle(bullets.look[0].style), int(bullets.look[0].blue));
        };
        QVERIFY(after("'radius': 5") == std::tuple(5.0F, BulletStyle::Rice, 255));
        QVERIFY(after("'style': 'orb', 'color': 'red'") == std::tuple(9.0F, BulletStyle::Orb, 0));
    }

    void aCancelSparesWhatIsHarmlessOrFiredAfterIt()
    {
        Volley volley =
            volleyOf("{'do': 'fire', 'shape': 'ring', 'steps': [{'do': 'wait', 'ticks': 4}, {'do': 'fire'}]},"
                     "{'do': 'fire', 'laser': 'straight'}, {'do': 'fire', 'harmless': true},"
                     "{'do': 'wait', 'ticks': 5}, {'do': 'cancel'}, {'do': 'fire', 'angle': 90}");
        QCOMPARE(rounded(volley.after(6)), "0,2");
        QCOMPARE(volley.barrage.bullets().size(), 2);
        QVERIFY(volley.barrage.lasers().empty());
    }

    void aBulletRunsStepsAtTheWallThatStopsIt()
    {
        for (const auto& [fields, bursts] :
             {std::pair("", 1), {"'walls': 'bounce', 'bounces': 2, ", 3}, {"'walls': 'pass', ", 0}}) {
            Scene scene;
            scene.addWall({100, 0}, {100, 400});
            scene.addWall({300, 0}, {300, 400});
            scene.addEmitter({203, 200}, mainOf("{'do': 'fire', 'speed': 10, " + std::string(fields) +
                                                "'steps': [{'do': 'repeat', 'steps': "
                                                "[{'do': 'meet_wall'}, {'do': 'fire', 'speed': 0}]}]}")
                                             .value("main")
                                             .steps[0]);
            const Points left = played(scene, 200).barrage().bullets().places();
            QCOMPARE(left.size(), bursts);
            QVERIFY(std::ranges::all_of(left, [](Vec2 at) { return std::abs(std::abs(at.x - 200) - 95) < 5; }));
        }
    }

    void attachedBulletsMoveInTheirCarriersFrameAtAnyDepth()
    {
        // An arm turns about the origin, and a hand turns about the end of that, on which a bullet flies outwards.
        Volley volley =
            volleyOf("{'do': 'fire', 'speed': 0, 'offset': 100, 'attached': true, 'harmless': true, 'steps': ["
                     "{'do': 'fire', 'shape': 'ring', 'count': 37, 'aim': 'self', 'speed': 0.01, 'attached': true},"
                     "{'do': 'turn', 'angle': 2, 'per_tick': true}]}, {'do': 'turn', 'angle': 1, 'per_tick': true}");
        const Points places = volley.after(3001);
        QCOMPARE(places.size(), 37);
        for (int k = 0; k < 37; ++k) {
            const Vec2 expected = heading(3000) * 100 + heading(3000 + 2 * 2999 + 360.0 * k / 37) * 30;
            QVERIFY2(distance(places[k], expected) < 0.05, rounded({places[k], expected}).c_str());
        }
    }

    void attachedBulletsOutlastTheirCarriersStepsButNotTheCarrier()
    {
        const std::string ring =
            "{'do': 'fire', 'shape': 'ring', 'count': 2, 'speed': 0, 'offset': 10, 'attached': true}";
        const std::string decoys = "{'do': 'fire', 'shape': 'ring', 'count': 300, 'lifetime': 'index', 'harmless': "
                                   "true, 'steps': [{'do': 'wait', 'ticks': 999}]},";
        const std::string carrier =
            "{'do': 'fire', 'speed': 1, 'harmless': true, 'lifetime': 400, 'steps': [" + ring + "]}";
        QCOMPARE(placesAfter(decoys + carrier, 350), "360,0 340,0");
        QCOMPARE(placesAfter(decoys + carrier, 401), "");

        Volley volley = volleyOf(ring);
        volley.after(5);
        volley.barrage.place(volley.source, {50, 50});
        QCOMPARE(rounded(volley.after(1)), "60,50 40,50");
        volley.barrage.stop(volley.source);
        QCOMPARE(rounded(volley.after(1)), "");
    }

    void aSourceEndsWithTheLastThatItCarries()
    {
        Volley volley = volleyOf("{'do': 'fire', 'laser': 'straight', 'lifetime': 10}");
        volley.after(10);
        QVERIFY(volley.barrage.isRunning(volley.source));
        volley.after(1);
        QVERIFY(!volley.barrage.isRunning(volley.source));
    }
};

GLOAM_SUITE(LiveStepsTest)

} // namespace gloam

#include "live_steps_test.moc"
