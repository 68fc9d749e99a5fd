#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/pattern/survey.h"
#include "core/sim/sight.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

namespace {

bool isPlayerSeen(const World& world)
{
    return world.signals().value("seen") == 1;
}

} // namespace

class GuardsTest : public QObject {
    Q_OBJECT

    static EnemyType guard(const List<Step>& steps = {})
    {
        return {.width = 20, .phases = {Phase{.steps = steps}}, .sight = Sight{150, 60}, .sets = "seen"};
    }

    static Step chase(double speed, int ticks, bool onSight = false)
    {
        return {.kind = StepKind::Chase,
                .speed = Expression::of(speed),
                .ticks = Expression::of(ticks),
                .onSight = onSight};
    }

    static Step patrol(int ticks)
    {
        return {.kind = StepKind::Repeat, .steps = {{.kind = StepKind::Path, .ticks = Expression::of(ticks)}}};
    }

    /// The guard is at (100, 200), and looks right.
    static Scene guarded(Vec2 player, const List<Step>& steps = {})
    {
        Scene scene;
        scene.rules.laser = BeamAim::Off;
        scene.addPlayer(player);
        scene.addWave({100, 200}, guard(steps)).direction = 0;
        return scene;
    }

    /// Walls that leave one way from each cell to any other, by the binary tree rule.
    static Scene maze(int cells, double side, std::uint64_t seed)
    {
        Scene scene({cells * side, cells * side});
        scene.rules.laser = BeamAim::Off;
        Random random(seed);
        for (int row = 1; row < cells; ++row) {
            for (int column = 1; column < cells; ++column) {
                const Vec2 corner{column * side, row * side};
                scene.addWall(corner, corner + (random.unit() < 0.5 ? Vec2{side, 0} : Vec2{0, side}));
            }
        }
        return scene;
    }

    /// The tick on which the first enemy gets to the player, or -1. On the way it must cross no wall.
    static int tickOfCatch(const Scene& scene, int ticks, double speed)
    {
        World world = scene.start();
        while (world.tick() < ticks) {
            const Enemy& enemy = play(world, 1).enemies()[0];
            const auto isCrossed = [&](const Wall& wall) {
                return world.isPresent(wall) && crossing({wall.points[0], wall.points[1]}, {enemy.previous, enemy.at});
            };
            if (std::ranges::any_of(scene.walls, isCrossed) || distance(enemy.previous, enemy.at) > speed + 0.01)
                return -2;
            if (distance(enemy.at, world.player()->at) < 1)
                return world.tick();
        }
        return -1;
    }

private Q_SLOTS:
    void itSeesWithinItsRadiusAndSpread()
    {
        QVERIFY(isPlayerSeen(played(guarded({220, 230}), 1)));
        QVERIFY(!isPlayerSeen(played(guarded({251, 200}), 1)));
        QVERIFY(!isPlayerSeen(played(guarded({170, 270}), 1)));
        QVERIFY(isPlayerSeen(played(guarded({220, 230}), 1, {}, {.startTick = RunOptions::never})));
    }

    void aGateHidesThePlayerOnlyWhileItIsThere()
    {
        Scene scene = guarded({220, 200});
        scene.addWall({160, 0}, {160, 400}).when = {"tick < 10"};
        World world = played(scene, 9);
        QVERIFY(!isPlayerSeen(world));
        QVERIFY(isPlayerSeen(play(world, 3)));
    }

    void theOtherSideLooksTheOtherWay()
    {
        Scene scene = guarded({200, 200});
        scene.waves[0].sides = Sides::Both;
        const World world = played(scene, 1);
        QCOMPARE(world.enemies()[1].facing, 180);
        QVERIFY(world.enemies()[0].seesPlayer && world.enemies()[1].seesPlayer);
    }

    void aTurnSweepsTheConeOfAGuardAtRest()
    {
        const Step turn{.kind = StepKind::Turn, .angle = {"90"}, .aim = Aim::Self, .ticks = {"30"}};
        World world = played(guarded({100, 300}, {turn}), 5);
        QVERIFY(!isPlayerSeen(world));
        QVERIFY(isPlayerSeen(play(world, 30)));
        QCOMPARE(world.enemies()[0].facing, 90);
    }

    void theOutlineHoldsExactlyWhatIsSeen()
    {
        Random random(7);
        const auto anywhere = [&] { return Vec2{random.between(0, 400), random.between(0, 400)}; };
        int seen = 0;
        for (const double spread : {20, 90, 180, 250, 360}) {
            Scene scene;
            for (int k = 0; k < 6; ++k)
                scene.addWall(anywhere(), anywhere());
            const World world = scene.start();
            const Sight sight{180, spread};
            const SightCone cone{sight, anywhere(), random.between(0, 360)};
            const auto [left, right] = cone.halves(world.obstacles());
            for (int k = 0; k < 2000; ++k) {
                const Vec2 point = anywhere();
                if (std::abs(distance(point, cone.eye) - sight.radius) < 0.2) // the arc is made of chords
                    continue;
                QCOMPARE(encloses(left, point) || encloses(right, point), cone.sees(point, world.obstacles()));
                seen += int(cone.sees(point, world.obstacles()));
            }
        }
        QVERIFY(seen > 200);
    }

    void aLoopIsPatrolledAndLookedAlong()
    {
        Scene scene = guarded({20, 20}, {patrol(100)});
        scene.waves[0].path = {{200, 200}};
        scene.waves[0].loop = true;
        World world = played(scene, 176);
        QCOMPARE(world.enemies()[0].at, (Vec2{150, 200}));
        QCOMPARE(world.enemies()[0].facing, 180);
    }

    void aCurvedLoopHasNoKinks()
    {
        Scene scene = guarded({20, 20}, {patrol(400)});
        scene.waves[0].path = {{200, 100}, {300, 200}, {200, 300}};
        scene.waves[0].loop = scene.waves[0].smooth = true;
        for (World world = played(scene, 2); world.tick() < 900;) {
            const double before = world.enemies()[0].facing;
            QVERIFY(dot(heading(before), heading(play(world, 1).enemies()[0].facing)) > heading(3).x);
        }
    }

    void aChaseTakesNearlyTheShortestWayRoundAWall()
    {
        Scene scene = guarded({300, 200}, {chase(3, 1000)});
        scene.addWall({200, 0}, {200, 340});
        const double shortest = 2 * length(Vec2{100, 149}) / 3;
        const int ticks = tickOfCatch(scene, 400, 3);
        QVERIFY2(ticks >= shortest && ticks < 1.15 * shortest, qPrintable(QString::number(ticks)));
    }

    void aChaseWaitsForAGateAndSkipsAGapTooNarrow()
    {
        Scene scene = guarded({300, 200}, {chase(3, 1000)});
        scene.addWall({200, 0}, {200, 193});
        scene.addWall({200, 207}, {200, 300});
        scene.addWall({200, 300}, {200, 400}).when = {"tick < 200"};
        const int ticks = tickOfCatch(scene, 500, 3);
        QVERIFY2(ticks > 280, qPrintable(QString::number(ticks)));
    }

    void aChaseGetsThroughTightMazesAtAnySpeed()
    {
        for (int seed = 1; seed <= 24; ++seed) {
            const double side = 20.2 + seed % 6 * 3.7;
            const double speed = std::array{2, 3, 7, 4}[seed % 4];
            Scene scene = maze(10, side, seed);
            scene.addPlayer({9.5 * side, 5.5 * side});
            scene.addWave({3.5 * side, 9.5 * side}, guard({chase(speed, 5000)}));
            const int ticks = tickOfCatch(scene, int(40 * side / speed), speed);
            QVERIFY2(ticks > 0, qPrintable(QString("seed %1: %2").arg(seed).arg(ticks)));
        }
    }

    void guardsShareASearchAndDrawOnTheBudget()
    {
        const auto workOf = [](int guards) {
            Scene scene = maze(60, 40, 1);
            scene.addPlayer({2380, 1220});
            for (int k = 0; k < guards; ++k)
                scene.addWave({1220 + 40.0 * k, 2380}, guard({chase(2, 5000)}));
            World world = scene.start();
            const Budget budget(Budget::Limits{});
            while (world.tick() < 3)
                world.step({}, budget);
            return budget.workDone();
        };
        QVERIFY(workOf(1) > 1'000'000);
        QVERIFY(workOf(20) < 3 * workOf(1));
    }

    void aPatrolChasesOnSightAndGoesBack()
    {
        Scene scene = guarded({330, 200}, {chase(2, 20, true), patrol(200)});
        scene.waves[0].path = {{200, 200}};
        scene.waves[0].loop = true;
        Zone& trapdoor = scene.addZone({{320, 190}, {340, 210}});
        trapdoor.teleport = {20, 20};
        trapdoor.when = {"tick > 130"};

        World world = played(scene, 130);
        QVERIFY(isPlayerSeen(world) && world.enemies()[0].at.x > 250);
        play(world, 150);
        Box walked;
        for (int tick = 0; tick < 200; ++tick)
            walked = walked.united(Box::around(play(world, 1).enemies()[0].at, 0));
        QCOMPARE(walked, (Box{{100, 200}, {200, 200}}));
    }

    void goingBackAfterAChaseGoesRoundWalls()
    {
        Scene scene = guarded({300, 200}, {chase(3, 150), {.kind = StepKind::Return}});
        scene.addWall({200, 0}, {200, 340});
        World world = played(scene, 150);
        double lowest = 0;
        while (world.tick() < 320)
            lowest = std::max(lowest, play(world, 1).enemies()[0].at.y);
        QVERIFY(lowest > 345);
        QCOMPARE(world.enemies()[0].at, (Vec2{100, 200}));
        QCOMPARE(world.enemies()[0].facing, 0);
    }

    void aSnapshotChasesAsTheOriginalDoes()
    {
        Scene scene = maze(10, 40, 3);
        scene.addPlayer({380, 220});
        scene.addWave({140, 380}, guard({chase(2, 5000)}));
        World world = played(scene, 50, Control::Up);
        World snapshot = world;
        QCOMPARE(play(snapshot, 200, Control::Left).hash(), play(world, 200, Control::Left).hash());
        QVERIFY(world.hasSameFuture(snapshot));
        QVERIFY(dependsOnPlayer({}, List<Step>{chase(2, 10)}));
    }
};

GLOAM_SUITE(GuardsTest)

} // namespace gloam

#include "guards_test.moc"
