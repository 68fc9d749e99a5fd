#include "core/barrage/barrage.h"
#include "core/level/indexing.h"
#include "core/sim/poses.h"
#include "core/sim/replays/history.h"
#include "core/sim/zones.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

namespace {

/// The ticks after which `signal` has changed.
List<int> changes(World& world, const std::string& signal, int ticks, Controls held)
{
    List<int> found;
    for (int k = 0; k < ticks; ++k) {
        const double before = world.signals().value(signal);
        if (play(world, 1, held).signals().value(signal) != before)
            found.append(world.tick());
    }
    return found;
}

} // namespace

class ZonesTest : public QObject {
    Q_OBJECT

    /// Holding right, the player is at x = 20 + 4 × tick.
    static Scene corridor(double speed = 4)
    {
        Scene scene;
        scene.addPlayer({20, 200}).speed = speed;
        return scene;
    }

    static Zone& addStrip(Scene& scene, double left, double right) { return scene.addZone({{left, 0}, {right, 400}}); }

private Q_SLOTS:
    void aHeldSignalLastsForItsTicksAfterThePlayerHasLeft()
    {
        for (const int ticks : {0, 7}) {
            Scene scene = corridor();
            Zone& plate = addStrip(scene, 102, 138);
            plate.sets = "a";
            plate.ticks = ticks;
            World world = scene.start();
            QCOMPARE(changes(world, "a", 60, Control::Right), (List{21, 31 + ticks}));
        }
    }

    void zonesThatShareASideHoldOneSignalWithNoGap()
    {
        Scene scene = corridor();
        addStrip(scene, 100, 140).sets = "a";
        addStrip(scene, 140, 180).sets = "a";
        World world = scene.start();
        QCOMPARE(changes(world, "a", 60, Control::Right), (List{20, 42}));
    }

    void allTogglesOfASignalFlipOneSwitchOnceForEachEntry()
    {
        Scene scene = corridor();
        for (const double left : {100, 200}) {
            Zone& lever = addStrip(scene, left, left + 40);
            lever.sets = "a";
            lever.mode = SwitchMode::Toggle;
        }
        World world = scene.start();
        QCOMPARE(changes(world, "a", 70, Control::Right), (List{20, 45}));
        QCOMPARE(changes(world, "a", 70, Control::Left), (List{85, 110}));
    }

    void aToggleDoesNotUndoALatch()
    {
        Scene scene = corridor();
        for (const double left : {100, 200}) {
            Zone& lever = addStrip(scene, left, left + 40);
            lever.sets = "a";
            lever.mode = left == 100 ? SwitchMode::Latch : SwitchMode::Toggle;
        }
        World world = scene.start();
        QCOMPARE(changes(world, "a", 70, Control::Right), List{20});
        QCOMPARE(changes(world, "a", 70, Control::Left), List<int>{});
    }

    void neitherAFastPlayerNorAFastZoneSkipsTheOther()
    {
        Scene running = corridor(150);
        addStrip(running, 100, 101).hurts = true;
        QCOMPARE(played(running, 2, Control::Right).player()->hits, 1);

        Scene standing = corridor();
        Zone& blade = standing.addZone({{200, 199}, {395, 201}});
        blade.hurts = true;
        blade.motion = Motion{.pivot = Vec2{200, 200}, .spin = 130};
        QCOMPARE(played(standing, 1).player()->hits, 0);
        QCOMPARE(played(standing, 2).player()->hits, 1);
    }

    void aFastSlideRoundARoomDoesNotTripAZoneInIt()
    {
        Scene scene({2000, 2000});
        scene.addPlayer({100, 100}).speed = 600;
        scene.addWall({300, 50}, {700, 850});
        scene.addWall({230, 160}, {270, 160}).points += {{270, 200}, {230, 200}, {230, 160}};
        scene.addZone({{231, 161}, {269, 199}}).hurts = true;
        const World world = played(scene, 1, Control::Right);
        QVERIFY(crossing({world.player()->previous, world.player()->at}, {{250, 161}, {250, 199}}));
        QCOMPARE(world.player()->hits, 0);

        scene.addZone({{0, 120}, {2000, 121}}).hurts = true; // which there is no way round
        QCOMPARE(played(scene, 1, Control::Right).player()->hits, 1);
    }

    void aMoveEndsInTheFirstTeleporterOnItsWay()
    {
        Scene scene = corridor(150);
        addStrip(scene, 120, 130).teleport = {300, 100};
        addStrip(scene, 100, 110).hurts = true;
        addStrip(scene, 60, 70).teleport = {300, 300};
        addStrip(scene, 60, 90).sets = "beside";
        addStrip(scene, 30, 40).sets = "before";
        const World world = played(scene, 1, Control::Right);
        QCOMPARE(world.player()->at, (Vec2{300, 300}));
        QCOMPARE(world.player()->hits, 0);
        QCOMPARE(world.signals().named, (Dictionary<double>{{"before", 1}, {"beside", 1}}));
    }

    void aTeleporterThatThePlayerArrivesInDoesAllElse()
    {
        Scene scene = corridor();
        addStrip(scene, 100, 140).teleport = {320, 200};
        Zone& pad = addStrip(scene, 300, 340);
        pad.teleport = {120, 200};
        pad.checkpoint = {320, 50};
        pad.sets = "a";
        pad.mode = SwitchMode::Latch;
        World world = played(scene, 20, Control::Right);
        QCOMPARE(play(world, 3).player()->at, (Vec2{320, 200}));
        QCOMPARE(world.signals().value("a"), 1);
        QCOMPARE(world.zones().checkpoint(), (Vec2{320, 50}));
    }

    void whatTurnsBackInTheMiddleOfATickGoesAllTheWay()
    {
        const Motion shuttle{.path = {{31, 200}}, .period = 33};
        Scene zoned = corridor();
        Zone& blade = zoned.addZone({{388, 190}, {412, 210}});
        blade.hurts = true;
        blade.motion = shuttle;
        QCOMPARE(played(zoned, 16).player()->hits, 0);
        QCOMPARE(played(zoned, 17).player()->hits, 1);

        Scene tokened = corridor();
        tokened.tokens[0].radius = 6;
        Token& bonus = tokened.addToken(TokenKind::Bonus, {400, 200});
        bonus.radius = 6;
        bonus.motion = shuttle;
        QCOMPARE(played(tokened, 16).tokens().size(), 1);
        QCOMPARE(played(tokened, 17).tokens().size(), 0);
    }

    void aTokenThatFliesByBehindAWallIsNotTaken()
    {
        Scene scene = corridor();
        scene.tokens[0].radius = 6;
        scene.addWall({27, 150}, {27, 250});
        Token& bonus = scene.addToken(TokenKind::Bonus, {30, 20});
        bonus.radius = 8;
        bonus.motion = Motion{.path = {{30, 380}}, .period = 2};
        QCOMPARE(played(scene, 10).tokens().size(), 1);
        scene.walls.clear();
        QCOMPARE(played(scene, 1).tokens().size(), 0);
    }

    void wavesThatWaitForTheEnemiesToGoComeInTurn()
    {
        Scene scene = corridor();
        const EnemyType lingering{
            .phases = {{.steps = {{.kind = StepKind::Wait, .ticks = {"20"}}, {.kind = StepKind::Leave}}}}};
        for (const double x : {100, 200, 300}) {
            Wave& wave = scene.addWave({x, 20}, lingering);
            wave.count = {"2"};
            wave.spacing = {"5"};
            wave.when = {"enemies_left == 0"};
        }
        List<double> seen;
        for (World world = scene.start(); world.tick() < 200;) {
            const std::span<const Enemy> enemies = play(world, 1).enemies();
            QVERIFY(enemies.empty() || enemies.front().at.x == enemies.back().at.x);
            if (enemies.size() == 2 && !seen.contains(enemies.front().at.x))
                seen.append(enemies.front().at.x);
        }
        QCOMPARE(seen, (List<double>{100, 200, 300}));
    }

    void aRandomConditionIsTheSameWhateverElseTheLevelHolds()
    {
        const auto historyOf = [](const Scene& scene) {
            List<int> presence;
            for (World world = scene.start(); world.tick() < 64;)
                presence.append(int(play(world, 1).isPresent(scene.walls.last())));
            return presence;
        };
        Scene alone = corridor();
        alone.addWall({200, 0}, {200, 400}).when = {"rand < 0.5"};
        Scene accompanied = corridor();
        accompanied.addWall({300, 0}, {300, 400}).when = {"rand < 0.5"};
        const List<int> ofOther = historyOf(accompanied);
        accompanied.addWall({200, 0}, {200, 400}).when = {"rand < 0.5"};
        QVERIFY(historyOf(accompanied) == historyOf(alone));
        QVERIFY(ofOther != historyOf(alone));
    }

    void twoTeleportersLeadToEachOtherWithoutBouncing()
    {
        Scene scene = corridor();
        addStrip(scene, 100, 140).teleport = {320, 200};
        addStrip(scene, 300, 340).teleport = {120, 200};
        World world = played(scene, 20, Control::Right);
        QCOMPARE(play(world, 30).player()->at, (Vec2{320, 200}));
        play(world, 6, Control::Right);
        QCOMPARE(play(world, 1, Control::Left).player()->at, (Vec2{120, 200}));
    }

    void aHistoryKnowsWhereAJumpBegan()
    {
        Scene scene = corridor();
        addStrip(scene, 98, 140).teleport = {380, 200};
        History history(Playback(scene, indexWalls(scene), {.input = {{0, {Control::Right}}}}));
        history.seek(21);
        QCOMPARE(history.moments()[20].player, (Vec2{380, 200}));
        QCOMPARE(history.moments()[20].endOfMove(), (Vec2{100, 200}));
        QVERIFY(!history.moments()[21].jumpedFrom);
    }

    void aTeleportSweepsNothingOnTheWay()
    {
        Scene scene = corridor();
        addStrip(scene, 100, 140).teleport = {380, 200};
        addStrip(scene, 200, 220).hurts = true;
        scene.addEmitter({260, 200}, shot(0, 0));
        QCOMPARE(played(scene, 25, Control::Right).player()->hits, 0);
    }

    void beltsAddUpAndPacesMultiply()
    {
        Scene scene = corridor();
        for (int k = 0; k < 2; ++k) {
            Zone& belt = addStrip(scene, 0, 400);
            belt.push = {0, 1};
            belt.pace = 0.5;
        }
        World world = played(scene, 1);
        QCOMPARE(play(world, 10, Control::Right).player()->at, (Vec2{30, 220}));
    }

    void livesBringThePlayerBackToTheLastCheckpointOrTheStart()
    {
        Scene scene = corridor();
        scene.rules = {.health = 10, .mercy = 0, .lives = 2};
        addStrip(scene, 60, 62).when = {"tick < 20"};
        scene.zones[0].hurts = true;
        addStrip(scene, 200, 220).checkpoint = {210, 50};
        addStrip(scene, 380, 400).hurts = true;
        World world = played(scene, 10, Control::Right);
        QCOMPARE(world.player()->at, (Vec2{20, 200}));
        QCOMPARE(play(world, 90, Control::Right).player()->at, (Vec2{210, 50}));
        QCOMPARE(world.player()->health, 10);
        QCOMPARE(play(world, 99, Control::Right).outcome(), Outcome::Lost);
        QCOMPARE(world.player()->deaths, 3);

        scene.rules.lives = Rules::unlimitedLives;
        QCOMPARE(played(scene, 999, Control::Right).outcome(), Outcome::Playing);
    }

    void anExitWaitsForBonusesAndEnemies()
    {
        Scene scene = corridor();
        scene.addToken(TokenKind::Exit, {100, 200}).when = {"bonuses_left + enemies_left == 0"};
        scene.addToken(TokenKind::Bonus, {200, 200});
        scene.addWave({380, 20}, {.phases = {{.steps = {{.kind = StepKind::Leave}}}}}).start = 200;
        World world = played(scene, 60, Control::Right);
        QCOMPARE(play(world, 40, Control::Left).outcome(), Outcome::Playing);
        QCOMPARE(play(world, 150).outcome(), Outcome::Won);
        QCOMPARE(world.tick(), 202);
    }

    void aSignalStartsAnEmitterAndReachesItsSteps()
    {
        Scene scene = corridor();
        Zone& lever = addStrip(scene, 100, 140);
        lever.sets = "alarm";
        lever.mode = SwitchMode::Latch;
        scene.addEmitter({200, 20}, {.shape = ShotShape::Ring, .count = {"1 + 4 * alarm"}, .speed = {"0"}}).when = {
            "alarm"};
        QCOMPARE(played(scene, 20, Control::Right).bulletCount(), 0);
        QCOMPARE(played(scene, 21, Control::Right).bulletCount(), 5);
        QCOMPARE(played(scene, 1, {}, {.forcedSignals = {{"alarm", 1}}}).bulletCount(), 5);
        QCOMPARE(played(scene, 21, Control::Right, {.forcedSignals = {{"alarm", 0}}}).bulletCount(), 0);
    }

    void anEmitterIsCarriedAndTurned()
    {
        Scene scene;
        scene.addEmitter({100, 100}, every(9, shot(0, 1, Aim::Self))).motion =
            Motion{.path = {{300, 100}}, .period = 40, .spin = 9};
        const World world = played(scene, 10);
        QVERIFY(distance(world.emitterPlace(0), {200, 100}) < 1e-9);
        QVERIFY(distance(world.barrage().bullets().at(1), {200, 101}) < 1e-3);
    }

    void aTokenIsTakenWhereItHasMovedTo()
    {
        Scene scene = corridor();
        scene.addToken(TokenKind::Bonus, {20, 20}).motion =
            Motion{.path = {{20, 380}}, .period = 2, .movesWhen = {"tick >= 5"}};
        QCOMPARE(played(scene, 5).tokens().size(), 1);
        QCOMPARE(played(scene, 6).tokens().size(), 0);
    }

    void aSnapshotKnowsItsSwitchesApart()
    {
        Scene scene = corridor();
        Zone& lever = addStrip(scene, 22, 40);
        lever.sets = "a";
        lever.mode = SwitchMode::Latch;
        World waited = scene.start();
        World switched = waited;
        play(waited, 2, Control::Left);
        play(waited, 2, Control::Right);
        play(switched, 1, Control::Right);
        play(switched, 1, Control::Left);
        play(switched, 2);
        QVERIFY(distance(waited.player()->at, switched.player()->at) < 1e-9);
        QVERIFY(!waited.hasSameFuture(switched));
        QVERIFY(waited.hash() != switched.hash());
    }
};

GLOAM_SUITE(ZonesTest)

} // namespace gloam

#include "zones_test.moc"
