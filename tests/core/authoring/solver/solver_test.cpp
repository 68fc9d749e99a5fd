#include "core/authoring/exchange/open_level.h"
#include "core/authoring/solver/danger_map.h"
#include "core/authoring/solver/solver.h"
#include "core/base/parallel.h"
#include "tests/support/fights.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class SolverTest : public QObject {
    Q_OBJECT

    static constexpr Work ampleWork = 100'000'000'000;

    static Solution solved(const Level& level, Challenge challenge = {.work = ampleWork})
    {
        challenge.seconds = Box::far; // so that no verdict depends on the clock
        Progress progress;
        return solve(level, indexWalls(level), challenge, progress);
    }

    static World endOf(const Level& level, const Replay& replay)
    {
        Playback playback(level, indexWalls(level), replay);
        playback.runTo(RunOptions::never);
        return playback.world();
    }

    static bool isWonUnhurt(const Level& level, const Solution& solution)
    {
        const World world = endOf(level, solution.replay);
        return solution.verdict == Verdict::Clear && world.outcome() == Outcome::Won && world.player()->hits == 0;
    }

    /// Bullets fall across the whole arena, but for those within `gap` of x = 170.
    static Scene curtain(double gap = 0, double speed = 3)
    {
        Scene scene({200, 400});
        scene.survive(200);
        Token& player = scene.addPlayer({30, 300});
        player.speed = 4;
        player.hitRadius = 3;
        for (int x = 5; x < 200; x += 10) {
            if (std::abs(x - 170) > gap)
                scene.addEmitter({double(x), 10}, shot(90, speed));
        }
        return scene;
    }

private Q_SLOTS:
    void itFetchesAKeyAndWalksThroughAGapBarelyWiderThanThePlayer()
    {
        Scene scene;
        scene.addPlayer({40, 200});
        scene.addToken(TokenKind::Exit, {360, 30});
        scene.addToken(TokenKind::Key, {30, 380}).key = "red";
        scene.addWall({150, 0}, {150, 400}).door = Door{"red"};
        scene.addWall({280, 0}, {280, 333});
        scene.addWall({280, 353.5}, {280, 400});
        QVERIFY(isWonUnhurt(scene, solved(scene)));
    }

    void aGoalThatCannotBeMetIsImpossibleAndSaysWhy()
    {
        Scene scene;
        VERIFY_CONTAINS(solved(scene).reason, "no player");
        scene.addPlayer({40, 200});
        scene.addToken(TokenKind::Exit, {360, 30});
        scene.addWall({150, 0}, {150, 400});
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
        QCOMPARE(solved(scene, {.ticks = 50}).verdict, Verdict::Clear);
        scene.rules.goal = Goal::Boss;
        VERIFY_CONTAINS(solved(scene).reason, "no wave");
    }

    void aClosedCurtainIsImpossibleAtAnySpeedAndShowsWhere()
    {
        for (const double speed : {3, 11, 40}) {
            const Solution solution = solved(curtain(0, speed));
            QCOMPARE(solution.verdict, Verdict::Impossible);
            QVERIFY(std::abs(solution.trap->tick - 375 / speed) < 3);
            QVERIFY(solution.trap->at.y > 280);
            QCOMPARE(endOf(curtain(0, speed), solution.replay).player()->hits, 0);
        }
    }

    void aCurtainBetweenWallsIsImpossibleButARoofIsCover()
    {
        Scene scene = curtain(30);
        scene.addWall({100, 0}, {100, 400});
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
        scene.addWall({70, 200}, {100, 200});
        QVERIFY(isWonUnhurt(scene, solved(scene)));
    }

    void aRoofIsNoCoverFromBulletsThatPassWalls()
    {
        Scene scene = curtain();
        scene.addWall({0, 340}, {200, 340}).blocks = Blocks::Bullets;
        for (auto& [name, pattern] : scene.patterns)
            pattern.steps[0].walls = WallResponse::Pass;
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
    }

    void aCurtainWhoseGapsAreAPixelTooNarrowIsImpossibleHoweverLate()
    {
        Scene scene = curtain();
        scene.survive(2000);
        scene.tokens[0].hitRadius = 0.5;
        for (Emitter& emitter : scene.emitters)
            emitter.start = 1000;
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
    }

    void aProofClaimsNothingAboutBombs()
    {
        for (Scene scene : {curtain(), Scene(test::Fight({{.hits = {"5"}}}))}) {
            scene.rules.bombs = 0;
            QVERIFY(!solved(scene).reason.starts_with("Without a bomb"));
            scene.rules.bombs = 1;
            VERIFY_CONTAINS(solved(scene).reason, "Without a bomb");
        }
    }

    void aimedFireDoesNotHideATrap()
    {
        Scene scene = curtain();
        scene.addEmitter({100, 10}, every(50, shot(0, 2, Aim::Player)));
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
    }

    void aPointBlankAimedShotIsImpossible()
    {
        Scene scene;
        scene.addPlayer({200, 200});
        scene.addEmitter({200, 100}, shot(0, 200, Aim::Player));
        QCOMPARE(solved(scene).trap->tick, 1);
    }

    void anExitBeforeTheTrapIsAWin()
    {
        Scene scene = curtain();
        scene.rules.goal = Goal::Exit;
        scene.addToken(TokenKind::Exit, {180, 380});
        QVERIFY(isWonUnhurt(scene, solved(scene)));
    }

    void aFarGapIsFoundAndItsClearanceMeasured()
    {
        const Solution solution = solved(curtain(10));
        QVERIFY(isWonUnhurt(curtain(10), solution));
        QCOMPARE(solution.clearance.size(), 201);
        QVERIFY(*solution.tightestClearance() >= 4 && *solution.tightestClearance() <= 7);
    }

    void coverOnTheFarSideOfTheArenaIsFound()
    {
        Scene scene({500, 400});
        scene.survive(150);
        scene.addPlayer({120, 300});
        scene.addWall({420, 60}, {420, 140});
        Step ring = shot(0, 5);
        ring.shape = ShotShape::Ring;
        ring.count = {"330"};
        scene.addEmitter({40, 40}, ring);
        QVERIFY(isWonUnhurt(scene, solved(scene)));
    }

    void humanLimitsKeepAMarginAndHoldEachInput()
    {
        const Solution solution = solved(curtain(10), {.isHuman = true, .work = ampleWork});
        QVERIFY(isWonUnhurt(curtain(10), solution));
        QVERIFY(*solution.tightestClearance() >= Challenge::humanMargin - 0.001);
        for (const InputChange& change : solution.replay.input)
            QCOMPARE(change.tick % Challenge::humanHold, 0);
    }

    void whatOnlyHumanLimitsRuleOutIsNotCalledImpossible()
    {
        Scene scene = curtain(10);
        scene.tokens[0].hitRadius = 8;
        const Solution solution = solved(scene, {.isHuman = true, .work = 200'000'000});
        QCOMPARE(solution.verdict, Verdict::Unknown);
        QCOMPARE(endOf(scene, solution.replay).player()->at, solution.end);
    }

    void itSetsOffAndBeatsABossFromBehindAPillar()
    {
        Scene scene({600, 600});
        scene.rules.goal = Goal::Boss;
        scene.addPlayer({60, 560});
        scene.addWall({120, 300}, {120, 600});
        scene.addWall({270, 220}, {330, 220});
        EnemyType boss{.width = 120, .health = {"20"}, .isBoss = true};
        boss.phases = {Phase{
            .steps = {{.kind = StepKind::Start, .pattern = scene.addPattern(every(25, shot(0, 3, Aim::Player)))}}}};
        scene.addWave({300, 80}, boss).trigger = Box::between({200, 450}, {400, 600});
        QVERIFY(isWonUnhurt(scene, solved(scene)));
    }

    void itLastsTheFirst90SecondsOfTheClassicLevel()
    {
        const Level level = openLevel(":/levels/classic.json").level;
        const Solution solution = solved(level, {.ticks = 5400, .work = ampleWork});
        QCOMPARE(solution.verdict, Verdict::Clear);
        const World world = endOf(level, solution.replay);
        QCOMPARE(world.tick(), 5400);
        QCOMPARE(world.player()->health, 50);
    }

    void theRouteIsTheSameOnAnyNumberOfThreads()
    {
        const int threads = threadCount();
        setThreadCount(1);
        const Replay alone = solved(curtain(10)).replay;
        setThreadCount(4);
        const Replay shared = solved(curtain(10)).replay;
        setThreadCount(threads);
        QCOMPARE(alone, shared);
    }

    void cancellingGivesUnknown()
    {
        Progress progress;
        progress.cancel();
        QCOMPARE(solve(curtain(), indexWalls(curtain()), {}, progress).verdict, Verdict::Unknown);
    }

    void theDangerMapShowsWhereBulletsPassAndWhatWallsCover()
    {
        Scene scene;
        scene.addEmitter({0, 101}, every(1, shot(0, 8)));
        scene.addEmitter({0, 301}, shot(0, 100));
        scene.addWall({200, 0}, {200, 200});
        Progress progress;
        const auto mapped = [&](int first, int end) {
            return mapDanger(Playback(scene, indexWalls(scene), {}), first, end, progress);
        };
        const DangerMap map = mapped(50, 100);
        QCOMPARE(map.at({100, 110}), 1.0F);
        QCOMPARE(map.at({100, 116}), 0.0F);
        QCOMPARE(map.at({203, 101}), 0.0F);
        QCOMPARE(map.at({150, 301}), 0.0F);
        QCOMPARE(mapped(0, 10).at({150, 301}), 0.1F);
    }

    void runsThatDifferOnlyInAScriptsVariablesAreNotTakenForOne()
    {
        // A shot lands on the player on tick 2, unless they stepped right and then stood still.
        Scene scene;
        scene.survive(30);
        scene.addPlayer({200, 200});
        const Step wait{.kind = StepKind::Wait};
        const Step strike{.speed = {"0"}, .origin = ShotOrigin::Player, .radius = Expression{"200"}};
        scene.addEmitter(
            {}, {.kind = StepKind::Group,
                 .steps = {{.kind = StepKind::Set, .values = {{"first", {"player_x"}}}},
                           wait,
                           {.kind = StepKind::Set, .values = {{"second", {"player_x + player_y"}}}},
                           wait,
                           {.kind = StepKind::Repeat, .times = {"first != 208 || second != 408"}, .steps = {strike}}}});
        QCOMPARE(played(scene, 30).player()->hits, 1);
        World dodging = played(scene, 1, Control::Right);
        QCOMPARE(play(dodging, 30).player()->hits, 0);
        QVERIFY(solved(scene, {.work = 300'000'000}).verdict != Verdict::Impossible);
    }

    void theBudgetIsKeptInTheMiddleOfATick()
    {
        Scene scene;
        scene.survive(30);
        scene.addPlayer({20, 20});
        scene.addEmitter({}, {.kind = StepKind::Repeat}); // it would end in an Error, after ten million steps
        QCOMPARE(solved(scene, {.work = 1'000'000}).verdict, Verdict::Unknown);
    }

    void anExitBehindAWallIsImpossible()
    {
        Scene scene;
        scene.addPlayer({100, 100});
        scene.addWall({200, 0}, {200, 400});
        scene.addToken(TokenKind::Exit, {208, 100});
        QCOMPARE(solved(scene).verdict, Verdict::Impossible);
        scene.walls[0].points[1].y = 350;
        QVERIFY(isWonUnhurt(scene, solved(scene)));
    }
};

GLOAM_SUITE(SolverTest)

} // namespace gloam

#include "solver_test.moc"
