#include "core/barrage/barrage.h"
#include "core/base/angles.h"
#include "core/sim/lights.h"
#include "core/sim/world_hazards.h"
#include "tests/support/patterns.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class LasersTest : public QObject {
    Q_OBJECT

    /// One shot with these fields from (100, 200), and a player with a hit radius of 3 and no mercy.
    static Scene sceneWith(const std::string& fields, Vec2 player = {390, 390})
    {
        Scene scene;
        scene.rules = {.health = 1'000'000, .damage = 1, .mercy = 0};
        Token& token = scene.addPlayer(player);
        token.hitRadius = 3;
        token.speed = 4;
        scene.addEmitter({100, 200},
                         patternsOf("{'p': {'steps': [{'do': 'fire', " + fields + "}]}}", 2).value("p").steps[0]);
        return scene;
    }

    static std::string lineAfter(const Scene& scene, int ticks)
    {
        const World world = played(scene, ticks);
        return world.barrage().lasers().empty() ? "none" : rounded(world.barrage().lasers().front().line);
    }

    static int hitsIn(const Scene& scene, int ticks, Controls held = {})
    {
        return played(scene, ticks, held).player()->hits;
    }

private Q_SLOTS:
    void aBeamWarnsGrowsHitsOnEachTickAndFades()
    {
        const Scene scene =
            sceneWith("'laser': 'straight', 'length': 280, 'radius': 8, 'warning': 10, 'lifetime': 40", {300, 200});
        QCOMPARE(hitsIn(scene, 10), 0);
        QCOMPARE(hitsIn(scene, 99), 40);
        const auto radiusAfter = [&](int ticks) { return played(scene, ticks).barrage().lasers().front().radius; };
        QCOMPARE((List{radiusAfter(11), radiusAfter(30), radiusAfter(50)}), (List{1.0, 8.0, 1.0}));
        QCOMPARE(lineAfter(scene, 51), "none");
        QCOMPARE(played(scene, 30).barrage().bullets().hostileCount(), 0);
    }

    void wallsCutAndMirrorABeamAndAreCoverFromIt()
    {
        Scene scene = sceneWith("'laser': 'straight', 'length': 250, 'radius': 30", {230, 200});
        scene.addWall({150, 150}, {250, 250});
        QCOMPARE(lineAfter(scene, 20), "100,200 200,200");
        QCOMPARE(hitsIn(scene, 20), 0);
        scene.patterns["0"].steps[0].walls = WallResponse::Bounce;
        QCOMPARE(lineAfter(scene, 20), "100,200 200,200 200,350");
        QCOMPARE(hitsIn(scene, 20), 0);
        scene.patterns["0"].steps[0].walls = WallResponse::Pass;
        QVERIFY(hitsIn(scene, 20) > 0);
    }

    void aMovingShapeCutsABeam()
    {
        Scene scene = sceneWith("'laser': 'straight', 'length': 250");
        scene.addWall({150, 150}, {150, 250}).motion = Motion{.path = {{250, 200}}, .period = 200};
        QCOMPARE(lineAfter(scene, 30), "100,200 180,200");
    }

    void aBeamIsCarriedByItsFirerAndTurnedOnlyIfAttached()
    {
        Scene scene = sceneWith("'laser': 'straight', 'length': 50");
        scene.emitters[0].motion = Motion{.path = {{100, 300}}, .period = 200, .spin = 9};
        QCOMPARE(lineAfter(scene, 11), "100,211 150,211");
        scene.patterns["0"].steps[0].attached = true;
        QCOMPARE(lineAfter(scene, 11), "100,211 100,261");
        scene.emitters[0].end = 15;
        QCOMPARE(lineAfter(scene, 16), "none");
    }

    /// The oracle is the beam's own ray at 2,000 moments of the tick, in a room of mirrors.
    void aSweepHitsAsBruteForceDoes()
    {
        Random random(5);
        int hits = 0;
        for (int trial = 0; trial < 300; ++trial) {
            const double from = random.between(0, 360);
            const double turn = random.between(-60, 60);
            Scene scene = sceneWith(
                Message{"'laser': 'straight', 'length': 420, 'radius': 2, 'walls': 'bounce', 'angle': %1, 'steps': "
                        "[{'do': 'wait', 'ticks': 19}, {'do': 'turn', 'aim': 'self', 'angle': %2}]"}
                    .arg(from, turn),
                {random.between(30, 370), random.between(30, 370)});
            scene.addWall({}, {}).points = {{5, 5}, {395, 5}, {395, 395}, {5, 395}, {5, 5}};
            World world = played(scene, 20);
            const int before = world.player()->hits;
            const bool isHit = play(world, 1).player()->hits > before;

            double nearest = Box::far;
            for (int moment = 0; moment <= 2000; ++moment) {
                std::vector<FlightLeg> legs;
                world.obstacles().bouncePoint({100, 200}, heading(from + turn * moment / 2000) * 420, 9, &legs);
                for (const FlightLeg& leg : legs)
                    nearest = std::min(nearest, distance(leg.way, world.player()->at));
            }
            if (std::abs(nearest - 5) > 0.5)
                QVERIFY2(isHit == (nearest < 5), std::to_string(trial).c_str());
            hits += int(isHit);
        }
        QVERIFY(hits > 30 && hits < 270);
    }

    void aDirectionThatIsWrappedIsNoSweep()
    {
        Scene scene = sceneWith("'laser': 'straight', 'attached': true, 'angle': -100, 'warning': 30, 'lifetime': 20",
                                {100, 350});
        scene.emitters[0].motion = Motion{.spin = 1};
        QCOMPARE(hitsIn(scene, 60), 0);

        Scene bouncing = sceneWith(
            "'angle': 175, 'harmless': true, 'walls': 'bounce', 'steps': [{'do': 'fire', 'laser': 'straight', "
            "'aim': 'self', 'attached': true, 'walls': 'pass'}]",
            {300, 150});
        bouncing.addWall({0, 203}, {400, 203});
        QCOMPARE(hitsIn(bouncing, 30), 0);
    }

    void aCarrierTakesNoBeamThroughAWall()
    {
        for (const std::string walls : {"stop", "bounce"}) {
            Scene scene = sceneWith("'speed': 7, 'harmless': true, 'walls': '" + walls +
                                        "', 'steps': [{'do': 'fire', 'laser': 'straight'}]",
                                    {350, 200});
            scene.addWall({200, 0}, {200, 400});
            QCOMPARE(hitsIn(scene, 30), 0);
        }
    }

    void neitherAFastLaserNorAFastPlayerSkipsTheOther()
    {
        for (const std::string kind : {"loose", "curvy"}) {
            QCOMPARE(
                hitsIn(sceneWith("'laser': '" + kind + "', 'length': 10, 'radius': 1, 'speed': 150", {300, 200}), 9),
                1);
            Scene crossing = sceneWith("'laser': '" + kind + "', 'length': 200, 'radius': 1, 'speed': 20", {200, 100});
            crossing.tokens[0].speed = 200;
            World early = played(crossing, 1);
            QCOMPARE(play(early, 1, Control::Down).player()->hits, 0);
            World late = played(crossing, 8);
            QCOMPARE(play(late, 1, Control::Down).player()->hits, 1);
        }
    }

    void aLooseLaserStaysStraightWhereACurvyOneBends()
    {
        const std::string flight =
            "', 'length': 200, 'speed': 10, 'steps': [{'do': 'wait', 'ticks': 2}, {'do': 'turn', 'angle': 90}]";
        QCOMPARE(lineAfter(sceneWith("'laser': 'loose" + flight), 5), "100,200 130,220");
        QCOMPARE(lineAfter(sceneWith("'laser': 'curvy" + flight), 5),
                 "100,200 110,200 120,200 130,200 130,210 130,220");
    }

    void aFlyingLaserFlowsIntoAWallOrFoldsAtIt()
    {
        Scene scene = sceneWith("'laser': 'loose', 'length': 50, 'speed': 10");
        scene.addWall({195, 0}, {195, 400});
        QCOMPARE(lineAfter(scene, 12), "165,200 195,200");
        QCOMPARE(lineAfter(scene, 16), "none");
        scene.patterns["0"].steps[0].walls = WallResponse::Bounce;
        QCOMPARE(lineAfter(scene, 12), "170,200 195,200 170,200");
    }

    void aLaserThatAWallHasStoppedKeepsItsLifetime()
    {
        for (const std::string steps : {"", "{'do': 'meet_wall'}"}) {
            Scene scene =
                sceneWith("'laser': 'curvy', 'length': 300, 'speed': 1, 'lifetime': 120, 'steps': [" + steps + "]");
            scene.addWall({200, 0}, {200, 400});
            QVERIFY(lineAfter(scene, 120) != "none");
            QCOMPARE(lineAfter(scene, 121), "none");
        }
    }

    void aSlowLaserKeepsFewNodes()
    {
        const World world = played(sceneWith("'laser': 'curvy', 'length': 100, 'speed': 0.05"), 3000);
        QVERIFY(world.barrage().lasers().front().line.size() < 60);
    }

    void theSolversViewOfALaserLiesOnIt()
    {
        const World world = played(sceneWith("'laser': 'straight', 'length': 200, 'radius': 4"), 20);
        double gap = Box::far;
        forEachHazard(world, [&](const Hazard& hazard) {
            gap = std::min(gap, gapBetween(hazard, Hitbox::standing({250, 230}, 3)));
        });
        QCOMPARE(gap, 23.0);
    }

    void aGlowLightsThePlayerUnlessAWallIsBetween()
    {
        Scene scene = sceneWith("'laser': 'straight', 'length': 280, 'glow': 120, 'color': 'navy'");
        QVERIFY(brightnessAt(played(scene, 20), {240, 230}) > litBrightness);
        scene.addWall({0, 215}, {400, 215});
        QVERIFY(brightnessAt(played(scene, 20), {240, 230}) < litBrightness);
    }
};

GLOAM_SUITE(LasersTest)

} // namespace gloam

#include "lasers_test.moc"
