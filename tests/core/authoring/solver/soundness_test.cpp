#include "core/authoring/solver/certain_fire.h"
#include "core/authoring/solver/exhaustion.h"
#include "core/authoring/solver/moves.h"
#include "core/authoring/solver/trap_proof.h"
#include "core/base/random.h"
#include "core/sim/player_rules.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <map>

namespace gloam {

using namespace test;

/// The solver's verdicts on seeded random levels, against a search that shares nothing with it but the World.
class SoundnessTest : public QObject {
    Q_OBJECT

    static constexpr int duration = 24;
    static constexpr int levelCount = 40;

    static Step randomShot(Random& random)
    {
        Step fire = shot(random.between(0, 360), random.between(0, random.below(4) == 0 ? 25 : 4),
                         random.below(3) == 0 ? Aim::Player : Aim::World);
        fire.shape = ShotShape::Ring;
        fire.count = Expression::of(4 + random.below(24));
        fire.radius = Expression::of(random.between(2, 8));
        fire.walls = WallResponse(random.below(3));
        if (random.below(3) == 0)
            fire.angle = {"360 * rand"};
        if (random.below(5) == 0)
            fire.warning = Expression::of(random.below(8));
        return every(3 + random.below(15), fire);
    }

    /// Remembers where the player was on the first ticks, and strikes them unless that was one way in particular.
    static Step randomAmbush(Random& random, const Token& player)
    {
        Step ambush{.kind = StepKind::Group};
        Strings slips;
        Vec2 safe = player.at;
        for (int tick = 0; tick < 2; ++tick) {
            safe += strideOf(player, playerMoves.at(random.below(int(playerMoves.size()))));
            const std::string name = Message{"off%1"}.arg(tick);
            const std::string offTheWay = Message{"abs(player_x - %1) + abs(player_y - %2) > 0.1"}.arg(safe.x, safe.y);
            ambush.steps.append({.kind = StepKind::Set, .values = {{name, {offTheWay}}}});
            ambush.steps.append({.kind = StepKind::Wait});
            slips.append(name);
        }
        const Step strike{
            .speed = {"0"}, .origin = ShotOrigin::Player, .radius = Expression{"99"}, .walls = WallResponse::Pass};
        ambush.steps.append({.kind = StepKind::Repeat, .times = {joined(slips, " || ")}, .steps = {strike}});
        return ambush;
    }

    static void addRandomWave(Scene& scene, Random& random, Vec2 at)
    {
        const Step own = randomShot(random);
        const Step gun{.kind = StepKind::Start, .pattern = scene.addPattern(own)};
        const Step fire = List{own, gun, {.kind = StepKind::Call, .pattern = gun.pattern}}.value(random.below(3));
        const Step roam{.kind = StepKind::Roam, .ticks = Expression::of(2 + random.below(9))};
        Wave& wave =
            scene.addWave(at, {.width = random.between(4, 30),
                               .sentry = random.below(5) == 0 ? Sentry::Sight : Sentry::Off,
                               .phases = {Phase{.steps = {fire, {.kind = StepKind::Repeat, .steps = {roam}}}}}});
        wave.start = random.below(6);
        wave.count = {"1 + 2 * rand"};
        wave.spacing = {"3"};
        scene.rules.laser = BeamAim(random.below(3));
    }

    static Scene randomLevel(int seed)
    {
        Random random(seed);
        Scene scene({random.between(24, 48), random.between(24, 48)});
        const auto place = [&](double margin) {
            return Vec2{random.between(margin, scene.size.x - margin), random.between(margin, scene.size.y - margin)};
        };
        scene.survive(duration);
        Token& player = scene.addPlayer(place(6));
        player.radius = random.between(2, 6);
        player.speed = random.between(1, 7);
        player.focusSpeed = random.between(0.5, 3);
        player.hitRadius = random.between(1, 6);
        for (int k = random.below(3); k > 0; --k) {
            const Vec2 from = place(0);
            Wall& wall = scene.addWall(from, place(0));
            wall.blocks = Blocks(1 + random.below(7));
            if (random.below(6) == 0)
                wall.door.emplace();
        }
        for (int k = 1 + random.below(4); k > 0; --k) {
            const Vec2 at = place(-15);
            Emitter& emitter = scene.addEmitter(at, randomShot(random));
            emitter.start = random.below(8);
            if (random.below(8) == 0)
                emitter.trigger = Box::around(place(0), 4);
            if (random.below(8) == 0)
                emitter.sentry = Sentry::Sight;
        }
        if (random.below(3) == 0)
            addRandomWave(scene, random, place(-15));
        if (random.below(3) == 0)
            scene.addEmitter({}, randomAmbush(random, scene.tokens.first()));
        return scene;
    }

    /// The last tick that can be reached unhurt, trying every input from every pixel that is reached. Over the first
    /// ticks, which scripts may remember, no runs are merged at all.
    static int longestSurvival(const Scene& scene, int limit)
    {
        std::map<std::array<int, 3>, World> alive{{{}, scene.start()}};
        World world;
        for (int tick = 0; tick < limit; ++tick) {
            std::map<std::array<int, 3>, World> next;
            for (const auto& [pixel, parent] : alive) {
                for (const Controls move : playerMoves) {
                    const Player& player = *play(world = parent, 1, move).player();
                    if (player.hits == 0)
                        next.try_emplace({int(player.at.x), int(player.at.y), tick < 2 ? int(next.size()) : 0}, world);
                }
            }
            if (next.empty())
                return tick;
            alive = std::move(next);
        }
        return limit;
    }

private Q_SLOTS:
    void noRouteOutlastsAProvedTrap()
    {
        int proved = 0;
        for (int seed = 1; seed <= levelCount; ++seed) {
            const Scene scene = randomLevel(seed);
            TrapProof proof(scene, indexWalls(scene), {}, duration, seed % (TrapProof::finest + 1));
            std::optional<Trap> trap;
            while (!trap && proof.canGoOn())
                trap = proof.step();
            proved += trap.has_value();
            QVERIFY2(!trap || longestSurvival(scene, trap->tick) < trap->tick, std::to_string(seed).c_str());
        }
        QVERIFY(proved >= levelCount / 10);
    }

    void anEnemyWhoseStepsWatchThePlayerIsNotCertain()
    {
        Scene scene;
        scene.addPlayer({200, 380});
        scene.rules.laser = BeamAim::Off;
        const std::string aimed = scene.addPattern(shot(0, 3, Aim::Player));
        scene.patterns["plain"] = {.params = {{"pace", {"1"}}}, .steps = {{.speed = {"pace"}}}};
        const auto isCertain = [&](const Step& step) {
            Scene with = scene;
            with.addWave({50, 50}, {.phases = {Phase{.steps = {step, shot(0, 3)}}}});
            return !withCertainFireOnly(with).waves.isEmpty();
        };
        QVERIFY(isCertain({.kind = StepKind::Start, .pattern = aimed}));
        QVERIFY(isCertain({.kind = StepKind::Call, .pattern = "plain"}));
        QVERIFY(!isCertain({.kind = StepKind::Call, .pattern = aimed}));
        QVERIFY(!isCertain({.kind = StepKind::Roam, .ticks = {"player_x"}}));
        QVERIFY(!isCertain({.kind = StepKind::Start, .pattern = "plain", .params = {{"pace", {"player_y"}}}}));
        QVERIFY(!isCertain({.kind = StepKind::Start, .pattern = "plain", .direction = {"player_angle"}}));
    }

    void noRouteOutlastsAnExhaustedSearch()
    {
        int proved = 0;
        for (int seed = 2001; seed <= 2000 + levelCount; ++seed) {
            Scene scene = randomLevel(seed);
            Random random(seed);
            scene.addEmitter({}, randomAmbush(random, scene.tokens.first()));
            scene.survive(4);
            const Guide guide(scene, indexWalls(scene), Difficulty::Normal, {}, Progress());
            const std::optional<Trap> trap = exhaustInputs(scene.start(), guide, Budget::unlimited());
            proved += trap.has_value();
            QVERIFY2(!trap || longestSurvival(scene, trap->tick) < trap->tick, std::to_string(seed).c_str());
        }
        QVERIFY(proved >= levelCount / 10 && proved < levelCount);
    }

    void everyVerdictHolds()
    {
        std::map<Verdict, int> seen;
        for (int seed = 1001; seed <= 1000 + levelCount; ++seed) {
            const Scene scene = randomLevel(seed);
            Progress progress;
            const Solution solution =
                solve(scene, indexWalls(scene), {.seconds = Box::far, .work = 50'000'000}, progress);
            ++seen[solution.verdict];
            Playback playback(scene, indexWalls(scene), solution.replay);
            playback.runTo(duration);
            QCOMPARE(playback.world().player()->hits, 0);
            QCOMPARE(playback.world().outcome() == Outcome::Won, solution.verdict == Verdict::Clear);
            if (solution.verdict == Verdict::Impossible)
                QVERIFY2(longestSurvival(scene, duration) < solution.trap->tick, std::to_string(seed).c_str());
        }
        QVERIFY(seen[Verdict::Clear] > 0 && seen[Verdict::Impossible] > 0);
    }
};

GLOAM_SUITE(SoundnessTest)

} // namespace gloam

#include "soundness_test.moc"
