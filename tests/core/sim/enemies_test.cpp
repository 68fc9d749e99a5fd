#include "core/schema/validate.h"
#include "core/sim/waves.h"
#include "tests/support/errors.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class EnemiesTest : public QObject {
    Q_OBJECT

    static Scene gallery()
    {
        Scene scene;
        scene.addPlayer({200, 380});
        return scene;
    }

    static int enemiesAfter(const Scene& scene, int ticks) { return int(played(scene, ticks).enemies().size()); }

private Q_SLOTS:
    void aStarterEnemyFollowsThePathFiresAndLeaves()
    {
        Scene scene;
        scene.addWave({-40, 50}, starterEnemy(scene.addPattern(shot(0, 0)))).path = {{200, 50}, {200, 290}};
        World world = played(scene, 181);
        QCOMPARE(world.enemies()[0].at, (Vec2{200, 170}));
        QCOMPARE(world.bulletCount(), 1);
        QVERIFY(play(world, 60).enemies().empty());
    }

    void theOtherSideIsAMirrorImage()
    {
        Scene scene;
        Wave& wave = scene.addWave({0, 50}, starterEnemy({}));
        wave.path = {{120, 50}, {120, 170}};
        wave.sides = Sides::Both;
        const World world = played(scene, 181);
        QCOMPARE(world.enemies()[0].at, (Vec2{120, 110}));
        QCOMPARE(world.enemies()[1].at, (Vec2{280, 110}));
    }

    void aWaveSendsGroupsUntilItsEnd()
    {
        Scene scene;
        Wave& wave = scene.addWave({50, 50});
        wave.count = {"2"};
        wave.spacing = {"3"};
        wave.recurrence = Recurrence::Timer;
        wave.every = {"10"};
        wave.start = 5;
        wave.end = 26;
        QCOMPARE(enemiesAfter(scene, 8), 1);
        QCOMPARE(enemiesAfter(scene, 9), 2);
        QCOMPARE(enemiesAfter(scene, 100), 5);
    }

    void aWaveWaitsForItsTrigger()
    {
        Scene scene = gallery();
        scene.addWave({50, 50}).trigger = Box::between({300, 0}, {400, 400});
        QCOMPARE(enemiesAfter(scene, 50), 0);
        QCOMPARE(played(scene, 50, Control::Right).enemies().size(), 1U);
    }

    void aRunawayWaveStopsAtTheLimit()
    {
        Scene scene;
        Wave& wave = scene.addWave({50, 50});
        wave.count = {"1e9"};
        wave.spacing = {"0"};
        wave.recurrence = Recurrence::Timer;
        wave.every = {"0"};
        QCOMPARE(enemiesAfter(scene, 3), Waves::mostEnemies);
    }

    void aRepeatCanRunOnceATick()
    {
        Scene scene;
        const Step fire{.kind = StepKind::Start, .pattern = scene.addPattern(shot(0, 0))};
        scene.addWave({50, 50},
                      {.phases = {Phase{.steps = {{.kind = StepKind::Repeat, .onceATick = true, .steps = {fire}}}}}});
        QCOMPARE(played(scene, 7).bulletCount(), 7);
    }

    void anEnemyThatFiresAndLeavesGetsItsShotOff()
    {
        Scene scene;
        const Step fire{.kind = StepKind::Start, .pattern = scene.addPattern(shot(0, 0))};
        scene.addWave({50, 50}, {.phases = {Phase{.steps = {fire, {.kind = StepKind::Leave}}}}});
        QCOMPARE(played(scene, 5).bulletCount(), 1);
    }

    void aSentryDoesNotSaveUpVolleys()
    {
        Scene scene = gallery();
        scene.rules.laser = BeamAim::Off;
        scene.addWall({150, 300}, {250, 300});
        const Step fire{.kind = StepKind::Start, .pattern = scene.addPattern(shot(0, 0))};
        scene.addWave({200, 50}, {.sentry = Sentry::Sight, .phases = {Phase{.steps = {every(60, fire)}}}});
        World world = played(scene, 601);
        QCOMPARE(world.bulletCount(), 0);
        QCOMPARE(play(world, 30, Control::Right).bulletCount(), 1);
    }

    void anEnemyFiresShapesFromWhereItIsAndStays()
    {
        Scene scene;
        const Step ring{.shape = ShotShape::Ring, .count = {"petals"}, .speed = {"0"}};
        const Step flight{.kind = StepKind::Path, .ticks = {"10"}};
        const Step both{.kind = StepKind::Parallel,
                        .steps = {flight, {.kind = StepKind::Call, .pattern = scene.addPattern(shot(0, 0))}}};
        const List<Step> steps{{.kind = StepKind::Set, .values = {{"petals", {"3"}}}}, both, ring};
        scene.addWave({50, 50}, {.phases = {Phase{.steps = steps}}}).path = {{150, 50}};
        QCOMPARE(freshEvents(played(scene, 1), EventKind::Shot), 1);
        QCOMPARE(played(scene, 10).bulletCount(), 1);
        const World world = played(scene, 500);
        QCOMPARE(world.barrage().bullets().places(), (Points{{50, 50}, {150, 50}, {150, 50}, {150, 50}}));
        QCOMPARE(world.enemies().size(), 1U);
    }

    void anEnemysStepsOutlastTheTidyingOfScripts()
    {
        Scene scene;
        scene.addEmitter({9, 9}, {.shape = ShotShape::Ring, .count = {"500"}, .steps = {{.kind = StepKind::Vanish}}});
        const Step branches{.kind = StepKind::Parallel, .steps = {every(2, shot(0, 0)), every(5, shot(0, 0))}};
        scene.addWave({50, 50}, {.phases = {Phase{.steps = {branches}}}}).start = 1;
        QCOMPARE(played(scene, 21).bulletCount(), 10 + 4);
    }

    void speedCarriesAnEnemyAndVanishTakesItAway()
    {
        Scene scene;
        List<Step>& steps = scene.enemies[scene.addWave({50, 50}).enemy].phases.append({}).steps;
        steps = {{.kind = StepKind::Speed, .speed = {"2"}}};
        QCOMPARE(played(scene, 11).enemies()[0].at, (Vec2{50, 70}));
        QCOMPARE(enemiesAfter(scene, 200), 1);
        QCOMPARE(enemiesAfter(scene, 300), 0);
        scene.enemies["1"].phases[0].steps += {{.kind = StepKind::Wait, .ticks = {"20"}}, {.kind = StepKind::Vanish}};
        QCOMPARE(enemiesAfter(scene, 20), 1);
        QCOMPARE(enemiesAfter(scene, 21), 0);
    }

    void aGunIsGivenTheVariablesRoundItsStep()
    {
        Scene scene;
        scene.patterns["dot"] = {.params = {{"far", {"0"}}},
                                 .steps = {{.aim = Aim::Self, .speed = {"0"}, .offset = {"far"}}}};
        const Step gun{
            .kind = StepKind::Start, .pattern = "dot", .params = {{"far", {"10 + i"}}}, .direction = {"90 * i"}};
        scene.addWave({50, 50},
                      {.phases = {Phase{.steps = {{.kind = StepKind::Repeat, .times = {"2"}, .steps = {gun}}}}}});
        QCOMPARE(played(scene, 1).barrage().bullets().places(), (Points{{60, 50}, {50, 61}}));
    }

    void aSentrySkipsItsOwnShotsWhileItCannotSee()
    {
        Scene scene = gallery();
        scene.rules.laser = BeamAim::Off;
        scene.addWave({200, 50}, {.sentry = Sentry::Sight, .phases = {Phase{.steps = {every(10, shot(0, 0))}}}});
        QCOMPARE(played(scene, 30).bulletCount(), 3);
        scene.addWall({150, 300}, {250, 300});
        QCOMPARE(played(scene, 30).bulletCount(), 0);
    }

    void onlyAnEnemyCanTakeItsSteps()
    {
        const Step roam{.kind = StepKind::Roam};
        const Pattern pattern{.steps = {roam}};
        QVERIFY(errorFrom([&] { pattern.check(2); }).starts_with("steps[0].do: only an enemy"));
        const Phase phase{.steps = {roam, {.steps = {roam}}}};
        QVERIFY(errorFrom([&] { phase.check(2); }).starts_with("steps[1].steps[0].do: only an enemy"));
    }

    void aPatternStopsWhenItsOwnerDies()
    {
        Scene scene = gallery();
        scene.addWave({200, 50}, starterEnemy(scene.addPattern(every(1, shot(0, 0)))));
        QCOMPARE(played(scene, 100).bulletCount(), 15);
    }

    void wallsAndTheViewStopTheLaser()
    {
        Scene scene = gallery();
        scene.addWave({200, 50});
        scene.addWall({150, 200}, {250, 200});
        QCOMPARE(enemiesAfter(scene, 15), 1);
        scene.walls[0].points = {{215, 0}, {215, 100}};
        scene.waves[0].at.x = 230;
        QCOMPARE(enemiesAfter(scene, 15), 1);
        scene.walls[0].blocks = Blocks::Light | Blocks::Movement;
        QCOMPARE(enemiesAfter(scene, 15), 0);
        scene.rules.view = Vec2{400, 300};
        QCOMPARE(enemiesAfter(scene, 15), 1);
    }

    void theLaserCanBeOffOrFollowTheTorch()
    {
        Scene scene = gallery();
        scene.addWave({200, 50});
        scene.addWave({380, 380});
        scene.addLight({}, 100).follow = Follow::Player;
        scene.rules.laser = BeamAim::Off;
        QCOMPARE(enemiesAfter(scene, 15), 2);
        scene.rules.laser = BeamAim::Torch;
        const World world = played(scene, 15);
        QCOMPARE(world.enemies().size(), 1U);
        QCOMPARE(world.enemies()[0].at, (Vec2{200, 50}));
    }

    void aDropLiesAWhileAndCanBeTaken()
    {
        Scene scene = gallery();
        scene.addWave({200, 50}, {.score = {"0"}, .drop = Drop::Bonus});
        World world = played(scene, 15);
        QCOMPARE(world.tokens().size(), 1);
        World waited = world;
        QCOMPARE(play(waited, 899).tokens().size(), 1);
        QVERIFY(play(waited, 1).tokens().isEmpty());
        QCOMPARE(play(world, 45, Control::Up).player()->score, 60 + 500);
    }

    void theBossGoalWaitsForEveryBoss()
    {
        Scene scene = gallery();
        scene.rules.goal = Goal::Boss;
        scene.addWave({200, 50}, {.isBoss = true});
        scene.addWave({200, 50}, {.health = {"2"}, .isBoss = true}).start = 100;
        const World world = played(scene, 200);
        QCOMPARE(world.outcome(), Outcome::Won);
        QCOMPARE(world.bossDeaths(), (List<int>{15, 120}));
    }

    void aWaveWithNoSuchEnemyDoesNothing()
    {
        Scene scene = gallery();
        scene.addWave({50, 50}).enemy = "nobody";
        QCOMPARE(enemiesAfter(scene, 20), 0);
    }

    void aBadExpressionIsNamedByItsPlace()
    {
        Scene scene = gallery();
        scene.addWave({50, 50}).count = {"2 +"};
        QVERIFY(errorFrom([&] { validate(ConstRecord::of<Level>(scene)); }).starts_with("waves[0].count"));
        scene.waves[0].count = {"1 / (difficulty - 1)"};
        QVERIFY(errorFrom([&] { played(scene, 1); }).starts_with("waves[0]"));
    }
};

GLOAM_SUITE(EnemiesTest)

} // namespace gloam

#include "enemies_test.moc"
