// Spell cards, dialogue, and the player's weapons and items.
#include "core/barrage/barrage.h"
#include "core/files/replay_file.h"
#include "core/sim/player_rules.h"
#include "core/sim/replays/replay.h"
#include "tests/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class BossesTest : public QObject {
    Q_OBJECT

    /// The player stands under the boss, and each shot, one in 10 ticks, takes 10 ticks to get there.
    static Scene fight(const List<Phase>& phases)
    {
        Scene scene;
        scene.rules = {.goal = Goal::Boss, .laser = BeamAim::Off};
        const std::string weapon = scene.addPattern(every(10, shot(-90, 10)));
        scene.addPlayer({200, 300}).shot = weapon;
        scene.addWave({200, 180}, {.width = 40, .score = {"0"}, .isBoss = true, .phases = phases});
        return scene;
    }

    static Step still(double x) { return {.speed = {"0"}, .x = Expression::of(x)}; }
    static EnemyType& bossOf(Scene& scene) { return scene.enemies[scene.waves[0].enemy]; }

    /// The tick on which each phase begins, and then that on which the run ends.
    static List<int> changesIn(World world, Controls held, int ticks = 3000)
    {
        List<int> changes;
        for (int phase = -1; world.outcome() == Outcome::Playing && world.tick() < ticks;) {
            const Enemy* boss = play(world, 1, held).boss();
            const int now = boss ? boss->phase : -1;
            if (now != phase)
                changes.append(world.tick() - 1);
            phase = now;
        }
        return changes;
    }

    static std::int64_t bonusIn(const World& world) { return world.player()->score - world.tick(); }

private Q_SLOTS:
    void aCardEndsByItsHitsOrItsTimeAndTheLastBeatsTheBoss()
    {
        const Scene scene = fight({{.hits = {"3"}, .time = {"100"}}, {.hits = {"9"}, .time = {"50"}, .survive = true}});
        QCOMPARE(changesIn(scene.start(), {}), (List{0, 160, 210}));
        QCOMPARE(changesIn(scene.start(), Control::Fire), (List{0, 89, 139}));
        QCOMPARE(played(scene, 300).outcome(), Outcome::Won);
    }

    void cardsAndFractionsOfHealthMix()
    {
        Scene scene = fight({{}, {.health = 0.5}, {.hits = {"1"}}, {}});
        bossOf(scene).health = {"4"};
        QCOMPARE(changesIn(scene.start(), Control::Fire), (List{0, 20, 99, 159, 189}));
        bossOf(scene).phases = {{}, {.hits = {"1"}}, {}, {.health = 0.5}};
        QCOMPARE(changesIn(scene.start(), Control::Fire), (List{0, 99, 159, 170, 189}));
    }

    void theEndOfACardCancelsAllOfItsOwnFireAndNoOther()
    {
        Step familiar = still(50);
        familiar.harmless = true;
        familiar.steps = {still(10), {.laser = LaserKind::Straight}};
        Scene scene = fight({{.time = {"30"}}, {.time = {"500"}}});
        bossOf(scene).phases[0].steps = {{.kind = StepKind::Start, .pattern = scene.addPattern(familiar)}};
        scene.addEmitter({20, 20}, still(0));
        QCOMPARE(played(scene, 30).bulletCount(), 4);
        const World world = played(scene, 31);
        QCOMPARE(world.barrage().bullets().places(), (Points{{20, 20}}));
        QCOMPARE(world.bulletCount(), 1);
        QVERIFY(world.barrage().lasers().empty());
    }

    void aBonusNeedsNoHitNoBombAndNoTimeOut()
    {
        Scene scene = fight({{.hits = {"3"}, .time = {"100"}, .bonus = {"5000"}}});
        scene.rules.bombs = 1;
        QCOMPARE(bonusIn(played(scene, 200, Control::Fire)), 5000);
        QCOMPARE(bonusIn(played(scene, 200)), 0);
        World bombing = played(scene, 1);
        QCOMPARE(bonusIn(play(bombing, 200, Control::Fire | Control::Bomb)), 0);
        bossOf(scene).phases[0].survive = true;
        QCOMPARE(bonusIn(played(scene, 200)), 5000);
        scene.addEmitter({100, 300}, shot(0, 100));
        QCOMPARE(bonusIn(played(scene, 200)), 0);
    }

    void dialogueHoldsTheTimerAndAPressOfFireEndsALine()
    {
        const Step line{.kind = StepKind::Say, .ticks = {"100"}, .text = "Halt."};
        const Scene scene = fight({{.hits = {"1"}, .time = {"10"}, .steps = {line, line}}});
        QCOMPARE(played(scene, 50).boss()->line->text, "Halt.");
        QCOMPARE(changesIn(scene.start(), {}), (List{0, 210}));
        QVERIFY(changesIn(scene.start(), Control::Fire).last() >= 200);
        World world = played(scene, 20);
        play(world, 1, Control::Fire);
        QCOMPARE(changesIn(world, {}).last(), 130);
    }

    void aRunStartsAtAPhaseWhereTheBossWouldStand()
    {
        const Step entry{.kind = StepKind::Move, .x = {"120"}, .y = {"80"}, .ticks = {"30"}};
        Scene scene = fight({{.hits = {"5"}, .steps = {entry}}, {.name = "Second", .time = {"40"}}, {.hits = {"5"}}});
        scene.waves[0].start = 5000;
        scene.addWave({50, 50}, {.isBoss = true}).start = 100;
        scene.addWave({50, 50}).start = 5020;
        RunOptions options{.from = phaseNamed(scene, "Second")};
        const World world = played(scene, 20, {}, options);
        QCOMPARE(world.enemies().size(), 1U);
        QCOMPARE(world.boss()->phase, 1);
        QCOMPARE(world.boss()->at, (Vec2{120, 80}));
        QCOMPARE(played(scene, 21, {}, options).enemies().size(), 2U);
        QCOMPARE(played(scene, 300, {}, options).outcome(), Outcome::Playing);

        options.from = PhaseStart{.phase = 1, .isAlone = true};
        QCOMPARE(played(scene, 300, {}, options).outcome(), Outcome::Won);
        Warnings warnings;
        QCOMPARE(replayFromJson(replayToJson({.options = options}), warnings).options, options);
        VERIFY_CONTAINS(errorFrom([&] { phaseNamed(scene, "Third"); }), "the names are: Second");
        VERIFY_CONTAINS(errorFrom([&] { scene.start({.from = PhaseStart{.wave = 7}}); }), "does not have");
    }

    void aStandInThatPressesOnSeesEveryPhase()
    {
        Scene scene = fight({{}, {.health = 0.5}, {.hits = {"99"}}, {.time = {"900"}}});
        bossOf(scene).health = {"100"};
        QCOMPARE(changesIn(scene.start({.startTick = RunOptions::never}), {}), List{0});
        QCOMPARE(changesIn(scene.start({.startTick = RunOptions::never, .pressesOn = true}), {}),
                 (List{0, 600, 1260, 1920, 2820}));
    }

    void tappingFiresNoFasterThanHolding()
    {
        const Scene scene = fight({{.hits = {"999"}}});
        World tapped = scene.start();
        while (tapped.tick() < 200)
            play(play(tapped, 1, Control::Fire), 1);
        QCOMPARE(tapped.boss()->healthLeft(), played(scene, 200, Control::Fire).boss()->healthLeft());
        QCOMPARE(tapped.boss()->healthLeft(), 979);
    }

    void aShotStrikesAnEnemyWithItsBackToAWallButNotThroughOne()
    {
        Scene scene = fight({{.hits = {"1"}}});
        scene.patterns["0"].steps = {shot(-90, 500)};
        scene.addWall({0, 170}, {400, 170});
        QCOMPARE(played(scene, 5, Control::Fire).outcome(), Outcome::Won);
        scene.addWall({0, 190}, {400, 190});
        QCOMPARE(played(scene, 5, Control::Fire).outcome(), Outcome::Playing);
    }

    void thePlayersAimIsAtTheNearestEnemyAndTheirLasersStrike()
    {
        Scene scene = fight({{.hits = {"3"}}});
        scene.waves[0].at = {40, 40};
        scene.patterns["0"].steps = {{.aim = Aim::Player, .laser = LaserKind::Straight}};
        QCOMPARE(changesIn(scene.start(), Control::Fire), (List{0, 8}));
    }

    void aShortFastLaserOfThePlayersStrikesFromAnyDistance()
    {
        for (double y = 280; y < 390; y += 15) {
            Scene scene = fight({{.hits = {"1"}}});
            scene.tokens[0].at.y = y;
            scene.patterns["0"].steps = {
                {.angle = {"-90"}, .speed = {"80"}, .laser = LaserKind::Loose, .length = {"20"}}};
            QCOMPARE(played(scene, 9, Control::Fire).outcome(), Outcome::Won);
        }
    }

    void aBossCanResetASignalThatThePlayersShotSet()
    {
        const auto setting = [](const char* value) {
            return Step{.kind = StepKind::Signal, .values = {{"armed", {value}}}};
        };
        Scene scene = fight({{.steps = {{.kind = StepKind::Wait, .ticks = {"20"}}, setting("0")}}});
        scene.patterns["0"].steps = {setting("1")};
        QCOMPARE(played(scene, 20, Control::Fire).signals().value("armed"), 1);
        QCOMPARE(played(scene, 21, Control::Fire).signals().value("armed"), 0);
    }

    void aBombUndoesAHitOnlyWithinItsWindow()
    {
        Scene scene = fight({{.time = {"999"}}});
        scene.rules.bombs = 1;
        scene.rules.bombWindow = 8;
        scene.addEmitter({100, 300}, shot(0, 100));
        const auto bombingAfter = [&](int ticks) {
            World world = played(scene, 1 + ticks);
            const Player player = *play(play(world, 1, Control::Bomb), 20).player();
            return List{player.hits, player.health, player.bombs};
        };
        QCOMPARE(bombingAfter(7), (List{0, 50, 0}));
        QCOMPARE(bombingAfter(8), (List{1, 40, 0}));
    }

    void aHeldBombGoesOffOnceAndALifeRefillsTheStock()
    {
        Scene scene = fight({{.time = {"999"}}});
        scene.rules = {.health = 10, .laser = BeamAim::Off, .lives = 1, .bombs = 3, .bombSafety = 20};
        scene.addEmitter({100, 300}, shot(0, 100)).start = 50;
        QCOMPARE(played(scene, 40, Control::Bomb).player()->bombs, 2);
        QCOMPARE(played(scene, 60, Control::Bomb).player()->bombs, 3);
    }

    void itemsFallToThePlayerAndPowerChangesTheShot()
    {
        Scene scene = fight({{.time = {"999"}}});
        scene.waves[0].at = {20, 20};
        scene.addWave({200, 180}, {.drop = Drop::Power, .dropCount = 6});
        scene.patterns["0"].steps = {every(
            1000, {.shape = ShotShape::Line, .count = {"1 + 2 * player_power"}, .angle = {"-90"}, .speed = {"4"}})};
        World world = played(scene, 40, Control::Fire);
        QCOMPARE(world.items().size(), 6U);
        while (powerOf(*world.player()) == 0 && world.tick() < 400)
            play(world, 1, Control::Fire);
        QCOMPARE(play(world, 1, Control::Fire).shots()->bullets().size(), 3);
    }

    void aPlayerAtTheTopDrawsInEveryItem()
    {
        Scene scene = fight({{.time = {"999"}}});
        scene.addWave({20, 200}, {.score = {"0"}, .drop = Drop::Life, .phases = {{.time = {"1"}}}});
        QCOMPARE(livesLeft(*played(scene, 400).player(), scene.rules), 0);
        QCOMPARE(livesLeft(*played(scene, 100, Control::Up).player(), scene.rules), 1);
    }

    void aLevelCanCountEachGrazeOnce()
    {
        Scene scene = fight({{.time = {"999"}}});
        scene.addEmitter({100, 320}, shot(0, 2));
        QVERIFY(played(scene, 100).player()->graze > 10);
        scene.rules.grazesOnce = true;
        QCOMPARE(played(scene, 100).player()->graze, 1);
    }

    void aLevelsHashCoversThePlayersShotButNotNamesOrLines()
    {
        const Scene scene =
            fight({{.name = "One", .hits = {"3"}, .steps = {{.kind = StepKind::Say, .text = "Halt."}}}});
        Scene reworded = scene;
        bossOf(reworded).phases[0].name = "Two";
        bossOf(reworded).phases[0].steps[0].text = "Stop.";
        QCOMPARE(hashOf(reworded), hashOf(scene));
        reworded.patterns["0"].steps = {shot(-90, 11)};
        QVERIFY(hashOf(reworded) != hashOf(scene));
    }
};

GLOAM_SUITE(BossesTest)

} // namespace gloam

#include "bosses_test.moc"
