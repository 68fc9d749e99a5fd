#include "core/barrage/barrage.h"
#include "tests/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class WorldTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLevelWithNoPlayerStillSimulates()
    {
        Scene scene;
        scene.survive(5);
        scene.addEmitter({10, 10}, every(5, shot(0, 1, Aim::Player)));
        const World world = played(scene, 20, Control::Right);
        QVERIFY(!world.player());
        QCOMPARE(world.bulletCount(), 4);
        QCOMPARE(world.outcome(), Outcome::Playing);
    }

    void touchingAnExitWinsAtAnySpeed()
    {
        Scene scene;
        scene.addPlayer({20, 200}).speed = 300;
        scene.addToken(TokenKind::Exit, {150, 219});
        const World world = played(scene, 10, Control::Right);
        QCOMPARE(world.outcome(), Outcome::Won);
        QCOMPARE(world.tick(), 1);
    }

    void anExitMeansNothingUnderAnotherGoal()
    {
        Scene scene;
        scene.survive(50);
        scene.addPlayer({20, 200});
        scene.addToken(TokenKind::Exit, {60, 200});
        QCOMPARE(played(scene, 100, Control::Right).tick(), 50);
    }

    void afterTheEndOnlyTheClockMoves()
    {
        Scene scene;
        scene.survive(10);
        scene.addPlayer({20, 200});
        World world = played(scene, 10);
        const std::uint64_t hash = world.hash();
        play(world, 30, Control::Right);
        QCOMPARE(world.hash(), hash);
        QCOMPARE(world.clock(), 40);
    }

    void aDoorOpensForGoodOnlyWithItsKey()
    {
        Scene scene;
        scene.addPlayer({100, 200});
        scene.addWall({200, 0}, {200, 400}).door = Door{"red"};
        scene.addToken(TokenKind::Key, {150, 200}).key = "blue";
        scene.addToken(TokenKind::Key, {20, 200}).key = "red";
        World world = played(scene, 40, Control::Right);
        QVERIFY(world.player()->at.x < 191);
        QCOMPARE(world.tokens().size(), 1);

        play(play(world, 30, Control::Left), 60, Control::Right);
        QVERIFY(world.player()->at.x > 380);
        QVERIFY(world.walls().sees({10, 10}, {390, 10}, world.openDoors()));
    }

    void pickupsGiveScoreAndHealthUpToTheFullAmount()
    {
        Scene scene;
        scene.addPlayer({50, 200});
        scene.addEmitter({50, 200}, shot(0, 0));
        scene.addToken(TokenKind::Health, {100, 200}).amount = 4;
        scene.addToken(TokenKind::Health, {200, 200}).amount = 30;
        scene.addToken(TokenKind::Bonus, {300, 200}).amount = 700;
        World world = played(scene, 8, Control::Right);
        QCOMPARE(world.player()->health, 44);
        play(world, 42, Control::Right);
        QCOMPARE(world.player()->health, 50);
        QCOMPARE(world.player()->score, 750);
        QVERIFY(world.tokens().isEmpty());
    }

    void mercyLastsExactlyItsTicks()
    {
        Scene scene;
        scene.rules.mercy = 20;
        scene.addPlayer({200, 200});
        scene.addEmitter({200, 200}, every(1, shot(0, 0)));
        QCOMPARE(played(scene, 21).player()->hits, 1);
        QCOMPARE(played(scene, 22).player()->hits, 2);
    }

    void anInvulnerablePlayerIsHitAgainOnceItIsOff()
    {
        Scene scene;
        scene.addPlayer({200, 200});
        scene.addEmitter({200, 200}, shot(0, 0));
        World world = played(scene, 10, Control::Invulnerable);
        QCOMPARE(world.player()->health, 50);
        QCOMPARE(play(world, 1).player()->health, 40);
        QCOMPARE(freshEvents(world, EventKind::Hit), 1);
    }

    void anEmitterFiresFromItsStartUntilItsEnd()
    {
        Scene scene;
        Emitter& emitter = scene.addEmitter({200, 200}, every(1, shot(0, 0)));
        emitter.start = 5;
        emitter.end = 12;
        QCOMPARE(played(scene, 5).bulletCount(), 0);
        QCOMPARE(played(scene, 30).bulletCount(), 7);
    }

    void aTriggerStartsTheCountEvenIfThePlayerOnlyCrossesIt()
    {
        Scene scene;
        scene.addPlayer({20, 200}).speed = 100;
        Emitter& emitter = scene.addEmitter({10, 10}, every(1, shot(0, 0)));
        emitter.trigger = Box::between({60, 0}, {62, 400});
        emitter.start = 3;
        World world = played(scene, 50);
        QCOMPARE(world.bulletCount(), 0);
        QCOMPARE(play(world, 5, Control::Right).bulletCount(), 2);
    }

    void aSentryFiresOnlyAtAPlayerInSight()
    {
        Scene scene;
        scene.addPlayer({300, 50});
        scene.addWall({200, 0}, {200, 200});
        scene.addEmitter({100, 100}, every(10, shot(0, 0))).sentry = Sentry::Sight;
        World world = played(scene, 50);
        QCOMPARE(world.bulletCount(), 0);
        const int fired = play(play(world, 60, Control::Down), 60, Control::Up).bulletCount();
        QVERIFY(fired > 0);
        QCOMPARE(play(world, 100).bulletCount(), fired);
    }

    void aLitSentryHoldsFireInTheDark()
    {
        Scene scene;
        scene.addPlayer({300, 50});
        scene.addLight({300, 390}, 150);
        scene.addEmitter({100, 100}, every(10, shot(0, 0))).sentry = Sentry::Lit;
        World world = played(scene, 50);
        QCOMPARE(world.bulletCount(), 0);
        QVERIFY(play(world, 60, Control::Down).bulletCount() > 0);
    }

    void aStandInIsAimedAtButTouchesNothing()
    {
        Scene scene;
        scene.addToken(TokenKind::Exit, {300, 100});
        scene.addEmitter({100, 100}, shot(0, 4, Aim::Player));
        const World world =
            played(scene, 60, Control::Down, {.startTick = RunOptions::never, .startAt = Vec2{300, 100}});
        QCOMPARE(world.outcome(), Outcome::Playing);
        QCOMPARE(world.player()->at, (Vec2{300, 100}));
        QCOMPARE(world.player()->health, 50);
        QCOMPARE(world.barrage().bullets().at(0), (Vec2{340, 100}));
    }

    void aDrawnWallBlocksAtOnceAndLeavesSnapshotsAlone()
    {
        Scene scene;
        scene.addPlayer({50, 200});
        World world = scene.start();
        World snapshot = world;
        world.addWall(scene.addWall({100, 0}, {100, 400}));
        QVERIFY(play(world, 30, Control::Right).player()->at.x < 90.1);
        QCOMPARE(play(snapshot, 30, Control::Right).player()->at.x, 290.0);
        VERIFY_CONTAINS(errorFrom([&] { world.addWall(scene.walls[0]); }), "id of its own");
        Wall& gate = scene.addWall({150, 0}, {150, 400});
        gate.when = {"tick < 5"};
        VERIFY_CONTAINS(errorFrom([&] { world.addWall(gate); }), "cannot have a condition");
    }

    void aWallDrawnOverThePlayerPushesThemOut()
    {
        Scene scene;
        scene.addPlayer({50, 200});
        World world = scene.start();
        world.addWall(scene.addWall({53, 0}, {53, 400}));
        QVERIFY(play(world, 1).player()->at.x < 43.1);
    }

    void theViewFollowsThePlayerWithinTheArena()
    {
        Scene scene({2000, 1000});
        scene.rules.view = Vec2{400, 300};
        scene.addPlayer({1000, 20});
        QCOMPARE(scene.start().view(), (Box{{800, 0}, {1200, 300}}));
    }

    void eventsAreForgotten()
    {
        Scene scene;
        scene.addEmitter({200, 200}, every(1, shot(0, 9)));
        QCOMPARE(int(played(scene, 500).events().size()), lifetimeOf(EventKind::Shot));
    }

    void controlsReadBackAsTheyArePrintedOrTyped()
    {
        const Controls held = Control::Down | Control::Right | Control::Focus;
        QCOMPARE(parseControls(controlsText(held)), held);
        QCOMPARE(parseControls(" FOCUS  right\tDown "), held);
        VERIFY_CONTAINS(errorFrom([] { parseControls("up jump"); }), "\"jump\"");
        QCOMPARE(aimAlong({100, -0.1}), 0);
    }
};

GLOAM_SUITE(WorldTest)

} // namespace gloam

#include "world_test.moc"
