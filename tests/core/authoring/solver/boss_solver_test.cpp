#include "core/authoring/solver/combat.h"
#include "core/authoring/solver/danger_map.h"
#include "core/authoring/solver/exhaustion.h"
#include "core/authoring/solver/reachability.h"
#include "core/authoring/solver/threats.h"
#include "core/base/random.h"
#include "tests/support/fights.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// The solver against spell cards and lasers.
class BossSolverTest : public QObject {
    Q_OBJECT

    static Solution solved(const Level& level, const std::optional<PhaseStart>& from = {})
    {
        Progress progress;
        return solve(level, indexWalls(level), {.from = from, .seconds = Box::far, .work = 500'000'000}, progress);
    }

    static Step aimedBeams()
    {
        Step beam = straightLaser(0, 24, 40);
        beam.aim = Aim::Player;
        beam.radius = Expression{"40"};
        return every(80, beam);
    }

    static Fight threeCards()
    {
        const Step line{.kind = StepKind::Say, .ticks = {"100000"}, .text = "Halt!"};
        return Fight({{.hits = {"20"}, .steps = {line, aimedBeams()}},
                      {.time = {"900"}, .survive = true, .steps = {every(20, shot(0, 3, Aim::Player))}},
                      {.hits = {"20"}, .steps = {aimedBeams()}}});
    }

private Q_SLOTS:
    void itClearsCardsWithEachKindOfWeapon()
    {
        Fight withBeam = threeCards();
        withBeam.rules.laser = BeamAim::Up;
        Fight withShot = threeCards();
        withShot.arm();
        withShot.rules.bombs = 3;
        Fight withPistol = threeCards();
        withPistol.arm(shot(-90, 12));
        for (const Fight& fight : {withBeam, withShot, withPistol}) {
            const Solution solution = solved(fight);
            QCOMPARE(solution.verdict, Verdict::Clear);
            QVERIFY(solution.replay.ticks < 4000);
            for (const InputChange& change : solution.replay.input)
                QVERIFY(!change.input.held.has(Control::Bomb));
        }
    }

    void withNoWeaponOnlyCardsThatTimeOutAreCleared()
    {
        Fight fight = threeCards();
        QCOMPARE(solved(fight).verdict, Verdict::Impossible);
        for (Phase& phase : fight.boss().phases)
            phase.time = {"600"};
        QCOMPARE(solved(fight).verdict, Verdict::Clear);
    }

    void itGoesOnAfterAMidBossFlees()
    {
        Fight fight(
            {{.hits = {"9000"}, .steps = {{.kind = StepKind::Wait, .ticks = {"200"}}, {.kind = StepKind::Vanish}}}});
        fight.arm();
        fight.addWave({100, 80}, {.health = {"10"}, .isBoss = true}).start = 3000;
        QCOMPARE(solved(fight).verdict, Verdict::Clear);
    }

    void aCardIsSolvedAloneOrWithWhatFollows()
    {
        Fight fight = threeCards();
        const Solution alone = solved(fight, PhaseStart{0, 1, true});
        QCOMPARE(alone.verdict, Verdict::Clear);
        QCOMPARE(alone.replay.ticks, 901);
        fight.arm();
        const Solution onwards = solved(fight, PhaseStart{0, 1});
        QCOMPARE(onwards.verdict, Verdict::Clear);
        QVERIFY(onwards.replay.ticks > 1000 && onwards.replay.options.from);
    }

    void aTimeOutIsNotCalledAWin()
    {
        Fight fight({{.hits = {"9000"}, .time = {"60"}}, {.time = {"60"}, .survive = true}});
        fight.arm();
        QCOMPARE(solved(fight, PhaseStart{0, 0, true}).reason,
                 "The player lasts until time runs out at tick 61, without a hit.");
        QCOMPARE(solved(fight, PhaseStart{0, 1, true}).reason, "It is won without a hit at tick 61.");
        QVERIFY(solved(fight).reason.ends_with("but time runs out in at least one phase."));
    }

    void exhaustionTriesTheFireKey()
    {
        Scene scene({20, 20});
        scene.survive(6);
        scene.addPlayer({10, 10});
        Zone& fire = scene.addZone({{0, 0}, {20, 20}});
        fire.hurts = true;
        fire.when = {"tick > 3 && safe == 0"};
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
        const Step raise{.kind = StepKind::Signal, .values = {{"safe", {"1"}}}};
        const auto isProved = [](const Scene& armed) {
            const Guide guide(armed, indexWalls(armed), Difficulty::Normal, {}, Progress());
            return exhaustInputs(armed.start(), guide, Budget::unlimited()).has_value();
        };
        Scene withShot = scene;
        withShot.tokens.first().shot = withShot.addPattern(raise);
        QVERIFY(!isProved(withShot));
        scene.rules.laser = BeamAim::Off;
        scene.addWave({10, -50}, {.phases = {{.steps = {{.kind = StepKind::Say, .ticks = {"99"}}, raise}}}});
        QVERIFY(!isProved(scene));
    }

    void aStillLaserWithNoWayOffItIsATrap()
    {
        Scene scene({100, 100});
        scene.survive(200);
        scene.addPlayer({50, 50});
        Step beam = straightLaser(90, 60, 100);
        beam.radius = Expression{"60"};
        scene.addEmitter({50, -20}, beam);
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
    }

    void aDroppedLifeMakesACheckpointLeadOn()
    {
        Scene scene;
        scene.addPlayer({40, 200});
        const Id exit = scene.addToken(TokenKind::Exit, {360, 200}).id;
        scene.addWall({200, 0}, {200, 400});
        scene.addZone(Box::around({80, 200}, 10)).checkpoint = Vec2{300, 200};
        scene.addWave({40, 40}, {.drop = Drop::Life});
        QVERIFY(Reachability(scene, indexWalls(scene), scene.tokens.first(), Progress()).reaches(exit));
    }

    void theDangerMapAndTheClearanceSeeLasers()
    {
        Scene scene;
        scene.addPlayer({100, 300}).hitRadius = 2;
        scene.addEmitter({200, 0}, straightLaser(90, 20, 1000));
        QVERIFY(std::isinf(clearanceIn(played(scene, 10))));
        QCOMPARE(clearanceIn(played(scene, 60)), 93.0F);

        // This one moves by more than its width on each tick.
        Step sweeper = straightLaser(0, 0, 1000);
        sweeper.steps = {{.kind = StepKind::Turn, .angle = {"9"}, .perTick = true}};
        scene.addEmitter({200, 200}, sweeper);
        Progress progress;
        const DangerMap map =
            mapDanger({scene, indexWalls(scene), Replay::standIn(Difficulty::Normal)}, 60, 100, progress);
        QCOMPARE(map.at({200, 390}), 1.0F);
        for (int y = 20; y < 380; y += 7)
            QVERIFY(map.at({380, double(y)}) > 0);
    }

    void thePhasesThatAreForetoldAreThoseThatPlay()
    {
        for (int seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            List<Phase> phases;
            for (int k = 1 + random.below(5); k > 0; --k)
                phases.append({.health = random.below(2) == 0 ? 1 : random.below(10) / 10.0,
                               .hits = {random.below(3) == 0 ? "2" : ""}});
            Fight fight(phases);
            const int health = 1 + random.below(10);
            fight.boss().health = Expression::of(health);
            fight.player().at.x = 280;
            fight.arm(every(23, shot(-90, 12))); // so that no hit lands just as an intermission ends
            List<int> seen;
            for (World world = fight.start(); world.outcome() == Outcome::Playing;) {
                const Enemy* boss = play(world, 1, Control::Fire).boss();
                if (boss && boss->phase >= 0 && (seen.isEmpty() || seen.last() != boss->phase))
                    seen.append(boss->phase);
            }
            QVERIFY2(phasesPlayed(fight.boss(), health) == seen, std::to_string(seed).c_str());
        }
    }
};

GLOAM_SUITE(BossSolverTest)

} // namespace gloam

#include "boss_solver_test.moc"
