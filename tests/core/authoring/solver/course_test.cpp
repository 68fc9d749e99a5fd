#include "core/authoring/exchange/open_level.h"
#include "core/authoring/solver/danger_map.h"
#include "core/authoring/solver/solver.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// The solver on levels with switches, zones, moving shapes and guards.
class CourseTest : public QObject {
    Q_OBJECT

    static constexpr Work workOfSeconds = 4'000'000'000;

    static Solution solved(const Level& level, Challenge challenge = {.work = workOfSeconds})
    {
        challenge.seconds = Box::far; // so that no verdict depends on the clock
        Progress progress;
        return solve(level, indexWalls(level), challenge, progress);
    }

    static Verdict brieflySolved(const Level& level) { return solved(level, {.work = workOfSeconds / 100}).verdict; }

    static bool isCleared(const Level& level, const Challenge& challenge = {.work = workOfSeconds})
    {
        const Solution solution = solved(level, challenge);
        Playback playback(level, indexWalls(level), solution.replay);
        playback.runTo(RunOptions::never);
        if (solution.verdict != Verdict::Clear)
            qWarning("%s (%g, %g)", solution.reason.c_str(), solution.end.x, solution.end.y);
        return playback.world().outcome() == Outcome::Won && playback.world().player()->hits == 0;
    }

    /// The player is at the left, and the exit at the right.
    static Scene hall(Vec2 size = {600, 400})
    {
        Scene scene(size);
        scene.rules.laser = BeamAim::Off;
        Token& player = scene.addPlayer({30, size.y / 2});
        player.speed = 4;
        player.focusSpeed = 2;
        player.hitRadius = 3;
        scene.addToken(TokenKind::Exit, {size.x - 30, size.y / 2});
        return scene;
    }

    static Wall& addGate(Scene& scene, double x, const std::string& when)
    {
        Wall& gate = scene.addWall({x, 0}, {x, scene.size.y});
        gate.when = {when};
        return gate;
    }

    static Zone& addSwitch(Scene& scene, Vec2 at, const std::string& signal, SwitchMode mode = SwitchMode::Latch)
    {
        Zone& zone = scene.addZone(Box::around(at, 16));
        zone.sets = signal;
        zone.mode = mode;
        return zone;
    }

    static Polygon& addPatrol(Scene& scene, Vec2 from, Vec2 to, int period, double phase = 0)
    {
        Polygon& ball = scene.addPolygon(Box::around(from, 12));
        ball.hurts = true;
        ball.motion.write() = {.path = {to}, .period = period, .phase = phase};
        return ball;
    }

    /// A dozen patrols and two rotors in three bays, each with a switch for the gate of the next.
    static Scene gauntlet()
    {
        Scene scene = hall({1000, 300});
        for (int bay = 0; bay < 3; ++bay) {
            const double left = 60 + 300 * bay;
            const std::string signal = "bay" + std::to_string(bay);
            for (int k = 0; k < 4; ++k)
                addPatrol(scene, {left + 30 + 45 * k, 14}, {left + 30 + 45 * k, 286}, 70 + 10 * bay, k % 2 / 2.0);
            addSwitch(scene, {left + 97, bay == 1 ? 280.0 : 20.0}, signal, SwitchMode((bay + 1) % 3)).ticks = 150;
            addGate(scene, left + 270, signal + " == 0");
        }
        for (const double x : {290, 590}) {
            Wall& rotor = scene.addWall({x, 115}, {x, 185});
            rotor.hurts = true;
            rotor.motion.write().spin = 3;
        }
        return scene;
    }

private Q_SLOTS:
    void itClearsADozenMovingHazardsAndThreeSwitches() { QVERIFY(isCleared(gauntlet())); }

    void humanLimitsKeepTheirMarginFromShapes()
    {
        const Solution solution = solved(gauntlet(), {.isHuman = true, .work = workOfSeconds});
        QCOMPARE(solution.verdict, Verdict::Clear);
        QVERIFY(solution.tightestClearance().value() > Challenge::humanMargin - 0.1);
    }

    void itWorksEverySwitchOfAGateAndShunsOneThatShutsIt()
    {
        Scene scene = hall();
        addGate(scene, 500, "(a && b && c) == 0 || trap");
        addSwitch(scene, {30, 30}, "a");
        addSwitch(scene, {30, 370}, "b", SwitchMode::Toggle);
        addSwitch(scene, {450, 30}, "c");
        Zone& trap = scene.addZone({{240, 0}, {244, 340}});
        trap.sets = "trap";
        trap.mode = SwitchMode::Latch;
        QVERIFY(isCleared(scene));
    }

    void itTurnsAToggleOnAndThenOffAgain()
    {
        Scene scene = hall();
        addGate(scene, 200, "red == 0");
        addGate(scene, 400, "red");
        addSwitch(scene, {100, 30}, "red", SwitchMode::Toggle);
        addSwitch(scene, {300, 370}, "red", SwitchMode::Toggle);
        QVERIFY(isCleared(scene));
    }

    void itRunsTwoTimersInTheOnlyOrderThatWorks()
    {
        Scene scene = hall();
        addGate(scene, 500, "(slow && quick) == 0");
        addSwitch(scene, {440, 380}, "slow", SwitchMode::Hold).ticks = 130;
        addSwitch(scene, {380, 30}, "quick", SwitchMode::Hold).ticks = 35;
        QVERIFY(isCleared(scene));
    }

    void itWaitsInAnAirlock()
    {
        Scene scene = hall();
        addSwitch(scene, {100, 30}, "cycle", SwitchMode::Hold).ticks = 150;
        addGate(scene, 200, "cycle == 0");
        addGate(scene, 300, "cycle");
        addGate(scene, 400, "tick % 200 < 180");
        QVERIFY(isCleared(scene));
    }

    void itStartsADoorThatSlides()
    {
        for (const SwitchMode mode : {SwitchMode::Latch, SwitchMode::Hold}) {
            Scene scene = hall();
            scene.addWall({400, 0}, {400, 160});
            scene.addWall({400, 240}, {400, 400});
            scene.addWall({400, 160}, {400, 240}).motion.write() = {.path = {{400, 120}}, .movesWhen = {"go"}};
            addSwitch(scene, {100, 370}, "go", mode);
            QVERIFY(isCleared(scene));
        }
    }

    void itTakesTheTeleportersThatHelpAndNoOthers()
    {
        Scene scene = hall();
        for (const double x : {150, 300, 450})
            addGate(scene, x, "");
        scene.addZone(Box::around({100, 30}, 15)).teleport = Vec2{330, 370};
        scene.addZone(Box::around({330, 370}, 15)).teleport = Vec2{100, 30};
        scene.addZone(Box::around({420, 30}, 15)).teleport = Vec2{220, 30};
        scene.addZone({{150, 190}, {250, 194}}).teleport = Vec2{30, 200};
        scene.addZone(Box::around({180, 370}, 15)).teleport = Vec2{480, 30};
        QVERIFY(isCleared(scene));
    }

    void itFetchesEveryBonusBeforeAWayWithNoReturn()
    {
        Scene scene = hall();
        scene.tokens.last().when = {"bonuses_left == 0"};
        scene.addZone({{280, 0}, {320, 400}}).push = {6, 0};
        for (int k = 0; k < 24; ++k)
            scene.addToken(TokenKind::Bonus, {20.0 + 97 * k % 220 + 330 * (k % 2), 20.0 + 151 * k % 360});
        QVERIFY(isCleared(scene));
    }

    void itCrossesLavaByABridgeNarrowerThanThePlayer()
    {
        Scene scene = hall();
        scene.addZone({{200, 6}, {400, 340}}).hurts = true; // with no room above it
        scene.addZone({{200, 352}, {400, 400}}).hurts = true;
        QVERIFY(isCleared(scene));
    }

    void itTurnsOffWhatCannotBeDodged()
    {
        Scene scene = hall();
        Zone& fire = scene.addZone({{250, -50}, {350, 450}});
        fire.hurts = true;
        fire.when = {"off == 0"};
        fire.motion.write().path = {{320, 200}};
        addSwitch(scene, {30, 30}, "off");
        QVERIFY(isCleared(scene));
    }

    void itShootsTheEnemiesThatAGateWaitsFor()
    {
        Scene scene = hall();
        scene.rules.laser = BeamAim::Up;
        addGate(scene, 500, "enemies_left > 0");
        for (const double x : {100, 300})
            scene.addWave({x, 60},
                          {.width = 30, .health = {"5"}, .phases = {Phase{.steps = {every(40, shot(90, 2))}}}});
        QVERIFY(isCleared(scene));
    }

    void itClearsTheTemplates()
    {
        for (const std::string name : {"course", "maze", "stealth"})
            QVERIFY2(isCleared(openLevel(GLOAM_SOURCE_DIR "/resources/templates/" + name + ".json").level),
                     name.c_str());
    }

    void itIsNeverSeenWhereAnAlarmShutsTheExit()
    {
        Level level = openLevel(GLOAM_SOURCE_DIR "/resources/templates/stealth.json").level;
        Zone& alarm = level.zones.append({.points = {{0, 0}, {level.size.x, 0}, level.size, {0, level.size.y}},
                                          .sets = "alarm",
                                          .mode = SwitchMode::Latch});
        alarm.when = {"seen"};
        std::ranges::find(level.tokens, TokenKind::Exit, &Token::kind)->when = {"bonuses_left == 0 && alarm == 0"};
        assignMissingIds(level);
        QVERIFY(isCleared(level));
    }

    void onlyAGateThatCanNeverOpenIsAProof()
    {
        Scene scene = hall();
        addGate(scene, 300, "open == 0");
        QCOMPARE(brieflySolved(scene), Verdict::Impossible);
        addSwitch(scene, {400, 30}, "open");
        QCOMPARE(brieflySolved(scene), Verdict::Unknown);
        scene.walls.first().when = {"difficulty > 0"};
        QCOMPARE(brieflySolved(scene), Verdict::Impossible);
        QVERIFY(isCleared(scene, {.difficulty = Difficulty::Easy, .work = workOfSeconds}));
    }

    void theDangerMapHasShapesAndZones()
    {
        Scene scene = hall();
        scene.addZone({{100, 20}, {200, 80}}).hurts = true;
        addPatrol(scene, {400, 100}, {400, 300}, 100);
        Progress progress;
        const DangerMap map = mapDanger(Playback(scene, indexWalls(scene), {.ticks = 100}), 0, 100, progress);
        QCOMPARE(map.at({150, 50}), 1.0F);
        QCOMPARE(map.at({150, 85}), 0.0F);
        // The ball and the player overlap for 44 px of its 200, and it moves 4 px in a tick.
        QVERIFY(std::abs(map.at({400, 200}) - 0.24) < 0.03);
        QCOMPARE(map.at({425, 200}), 0.0F);
    }
};

GLOAM_SUITE(CourseTest)

} // namespace gloam

#include "course_test.moc"
