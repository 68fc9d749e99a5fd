#include "core/authoring/checks/problems.h"
#include "core/authoring/solver/exhaustion.h"
#include "core/authoring/solver/moves.h"
#include "core/authoring/solver/route_search.h"
#include "core/authoring/solver/trap_proof.h"
#include "core/base/angles.h"
#include "tests/support/fights.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

/// Seeded random levels with every mechanic. Whatever play achieves in one, no proof may have ruled out.
class MechanicsSoundnessTest : public QObject {
    Q_OBJECT

    /// Draws the parts of one level.
    struct Dice {
        Random random;
        Vec2 size;

        bool oneIn(int count) { return random.below(count) == 0; }
        Vec2 place() { return {random.between(0, size.x), random.between(0, size.y)}; }
        Box box() { return Box::around(place(), random.between(1, size.y / 4)); }
        std::string signal() { return Strings{"a", "b", "c"}[random.below(3)]; }

        Expression condition()
        {
            const std::string name = signal();
            return {Strings{name, name + " == 0", name + " == 0", "tick % 14 < 7", "rand < 0.9", "bonuses_left > 0",
                            "enemies_left == 0", "difficulty < 2"}[random.below(8)]};
        }

        void enliven(Object& object, int rarity)
        {
            if (oneIn(rarity))
                object.when = condition();
            if (!oneIn(rarity))
                return;
            object.motion.write() = {.path = oneIn(3) ? Points() : Points{place(), place()},
                                     .period = 4 + random.below(90),
                                     .phase = oneIn(2) ? 0 : random.unit(),
                                     .smooth = oneIn(2),
                                     .spin = oneIn(2) ? 0 : random.between(-20, 20),
                                     .movesWhen = oneIn(2) ? Expression() : condition()};
        }
    };

    static void addZone(Scene& scene, Dice& dice)
    {
        Zone& zone = scene.addZone(dice.box());
        switch (dice.random.below(7)) {
        case 0:
            zone.teleport = dice.place();
            break;
        case 1:
            zone.checkpoint = dice.place();
            break;
        case 2:
            zone.push = heading(dice.random.between(0, 360)) * dice.random.between(0, 20);
            break;
        case 3:
            zone.pace = dice.random.between(0, 6);
            break;
        case 4:
            zone.hurts = true;
            break;
        default:
            zone.sets = dice.signal();
            zone.mode = SwitchMode(dice.random.below(3));
            zone.ticks = dice.random.below(20);
        }
        dice.enliven(zone, 5);
    }

    static void addGuard(Scene& scene, Dice& dice)
    {
        const Step chase{.kind = StepKind::Chase, .speed = {"2"}, .ticks = {"30"}};
        EnemyType type{.width = 8, .sight = Sight{.radius = 40}, .sets = dice.signal(), .hurts = dice.oneIn(2)};
        type.phases = {Phase{.steps = {every(4, dice.oneIn(2) ? chase : shot(dice.random.between(0, 360), 3))}}};
        Wave& wave = scene.addWave(dice.place(), type);
        wave.count = {dice.oneIn(3) ? "1 - " + dice.signal() : "1"};
        wave.start = dice.random.below(6);
        if (dice.oneIn(3))
            wave.when = dice.condition();
    }

    static Scene withMechanics(Dice& dice, double speed)
    {
        Scene scene(dice.size);
        scene.rules = {
            .health = 1, .mercy = 0, .laser = BeamAim::Off, .lives = dice.oneIn(2) ? 0 : Rules::unlimitedLives};
        Token& player = scene.addPlayer({6, dice.random.between(6, dice.size.y - 6)});
        player.radius = dice.random.between(1, 5);
        player.speed = speed;
        player.focusSpeed = 1;
        player.hitRadius = 2;
        for (int k = dice.random.below(6); k > 0; --k)
            addZone(scene, dice);
        if (dice.oneIn(2)) {
            Polygon& block = scene.addPolygon(dice.box());
            block.blocks = Blocks(dice.random.below(8));
            block.hurts = dice.oneIn(4);
            dice.enliven(block, 2);
        }
        if (dice.oneIn(3))
            addGuard(scene, dice);
        if (dice.oneIn(3))
            scene.addToken(TokenKind::Bonus, dice.place());
        return scene;
    }

    /// Walls across the way to an exit, with or without a gap, a key or a condition.
    static Scene randomMaze(int seed)
    {
        Dice dice{Random(seed), {90, 50}};
        Scene scene = withMechanics(dice, dice.random.between(2, 16));
        Token& exit = scene.addToken(TokenKind::Exit, {84, dice.place().y});
        exit.radius = 3;
        dice.enliven(exit, 5);
        for (int k = 1 + dice.random.below(2); k > 0; --k) {
            const double gap = dice.oneIn(3) ? dice.random.between(0, 12) : 0;
            Wall& wall = scene.addWall({dice.random.between(15, 75), gap}, {dice.random.between(15, 75), 50});
            if (dice.oneIn(5)) {
                wall.door = Door{"key"};
                Token& key = scene.addToken(TokenKind::Key, dice.place());
                key.key = "key";
                dice.enliven(key, 2);
            }
            dice.enliven(wall, 4);
        }
        return scene;
    }

    /// A curtain of bullets falls on a slow player, who has to last.
    static Scene randomTrap(int seed)
    {
        Dice dice{Random(seed), {48, 48}};
        Scene scene = withMechanics(dice, dice.random.between(1, 3));
        scene.survive(trapTicks);
        Step bullet = shot(90, 4);
        bullet.radius = Expression{"7"};
        const double width = dice.random.between(30, 60);
        for (int x = 0; x < width; x += 6) {
            Emitter& emitter = scene.addEmitter({double(x), -5}, bullet);
            dice.enliven(emitter, 20);
            if (!dice.oneIn(10))
                continue;
            Pattern& pattern = scene.patterns[emitter.pattern];
            pattern.steps = {{.kind = StepKind::Wait, .ticks = {"3"}}, bullet};
            pattern.steps.last().speed = {"pace"};
            pattern.params = {{"pace", {"4"}}};
            (dice.oneIn(2) ? pattern.params : emitter.params)["pace"] = {"4 - 4 * " + dice.signal()};
            emitter.start = dice.random.below(4);
        }
        return scene;
    }

    /// A bullet or a laser as wide as the arena, which may be harmless, carried, or hang on the player.
    static Step randomFire(Dice& dice)
    {
        Step fire = dice.oneIn(2) ? shot(90, 4) : straightLaser(90, 6 + dice.random.below(6), 10);
        fire.radius = Expression::of(dice.random.between(15, 40));
        fire.harmless = dice.oneIn(8);
        fire.attached = dice.oneIn(4);
        if (dice.oneIn(4))
            fire.steps = {
                {.kind = StepKind::Turn, .angle = Expression::of(dice.random.between(-9, 9)), .perTick = true}};
        const Step blank{.kind = StepKind::Wait};
        if (!dice.oneIn(4))
            return fire;
        const Expression test{Strings{"player_y < 24", "a", "player_power", "0"}[dice.random.below(4)]};
        return {.kind = StepKind::Group,
                .steps = {{.kind = StepKind::Wait, .ticks = {"2"}},
                          {.kind = StepKind::If, .test = test, .steps = {blank}, .otherwise = {fire}}}};
    }

    /// The player has to last through fire that they may be able to shoot down, cancel, switch off or talk away.
    static Scene randomDuel(int seed)
    {
        Dice dice{Random(seed), {48, 48}};
        Scene scene(dice.size);
        scene.rules = {.health = 1, .mercy = 0, .laser = BeamAim::Off};
        scene.survive(trapTicks);
        const Step cancel{.kind = StepKind::Cancel};
        const Step raise{.kind = StepKind::Signal, .values = {{"a", {"1"}}}};
        Token& player = scene.addPlayer({24, 40});
        player.radius = player.hitRadius = player.speed = 2;
        player.focusSpeed = 1;
        if (dice.oneIn(2))
            player.shot = scene.addPattern(every(2, List<Step>{shot(-90, 20), cancel, raise}[dice.random.below(3)]));
        if (dice.oneIn(2)) {
            scene.addEmitter({24, -30}, randomFire(dice));
        } else {
            Phase card{.hits = {"1"}, .time = {dice.oneIn(3) ? "30 - 27 * a" : ""}, .steps = {randomFire(dice)}};
            if (dice.oneIn(3))
                card.steps += {{.kind = StepKind::Say, .ticks = {"99"}}, cancel};
            scene.addWave({24, -30}, {.width = 70, .drop = Drop::Power, .phases = {card}});
        }
        if (dice.oneIn(5))
            scene.addEmitter({0, 0}, every(1, cancel)).trigger = Box{{0, 0}, {20, 48}};
        return scene;
    }

    struct Feats {
        bool hasWon = false;
        int ticksUnhurt = 0;
        bool hasWonUnhurt = false;
    };

    /// The best of some runs with random keys.
    static Feats playAtRandom(const Scene& scene, int runs, int ticks)
    {
        Feats feats;
        Random random;
        const World start = scene.start();
        for (int run = 0; run < runs; ++run) {
            World world = start;
            Controls held;
            while (world.tick() < ticks && world.outcome() == Outcome::Playing) {
                if (random.below(world.tick() == 0 ? 1 : 6) == 0)
                    held = playerMoves.at(random.below(int(playerMoves.size())));
                held.set(Control::Fire, run % 2 == 1 && random.below(4) > 0);
                world.step({held});
                if (world.player()->hits == 0)
                    feats.ticksUnhurt = std::max(feats.ticksUnhurt, world.tick());
            }
            feats.hasWon |= world.outcome() == Outcome::Won;
            feats.hasWonUnhurt |= world.outcome() == Outcome::Won && world.player()->hits == 0;
        }
        return feats;
    }

    /// A search that is led as if there were no walls, so that it tries the level whatever has been proved of it.
    static Feats searched(const Scene& scene)
    {
        Level open = scene;
        open.walls.clear();
        const Guide guide(open, indexWalls(open), Difficulty::Normal, {}, Progress());
        const Budget budget({.work = 3'000'000});
        RouteSearch search(scene.start(), guide, budget, {});
        while (!search.hasWon() && !budget.isSpent())
            search.attempt();
        return {search.hasWon(), search.furthest().ticks, search.hasWon()};
    }

    static void checkTrapProofs(Scene (*sceneOf)(int))
    {
        int proved = 0;
        int outlasted = 0;
        // Compilers draw a call's arguments in different orders, so some need more levels to meet enough of each kind.
        const auto hasMetEnough = [&] { return proved > levelCount / 20 && outlasted > levelCount / 20; };
        for (int seed = 1; seed <= (hasMetEnough() ? levelCount : 2 * levelCount); ++seed) {
            const Scene scene = sceneOf(seed);
            TrapProof proof(scene, indexWalls(scene), {}, trapTicks, seed % 2);
            std::optional<Trap> trap;
            while (!trap && proof.canGoOn())
                trap = proof.step();
            const int longest = std::max(searched(scene).ticksUnhurt, playAtRandom(scene, 40, trapTicks).ticksUnhurt);
            QVERIFY2(!trap || longest < trap->tick, std::to_string(seed).c_str());
            proved += trap.has_value();
            outlasted += longest == trapTicks;
        }
        QVERIFY(hasMetEnough());
    }

    static Solution solved(const Scene& scene)
    {
        Progress progress;
        return solve(scene, indexWalls(scene), {.seconds = Box::far, .work = 5'000'000}, progress);
    }

    static constexpr int trapTicks = 20;
    static constexpr int levelCount = 200;

private Q_SLOTS:
    void noExitThatPlayReachesIsCalledUnreachable()
    {
        int alarms = 0;
        int wins = 0;
        for (int seed = 1; seed <= levelCount; ++seed) {
            const Scene scene = randomMaze(seed);
            const List<Problem> problems = findProblems(scene, indexWalls(scene)).problems;
            const bool isAlarm = std::ranges::count(problems, "exit-unreachable", &Problem::code) > 0;
            const Verdict verdict = solved(scene).verdict;
            wins += verdict == Verdict::Clear;
            alarms += isAlarm;
            if (!isAlarm && verdict != Verdict::Impossible)
                continue;
            const Feats feats = playAtRandom(scene, 12, 300);
            QVERIFY2(!isAlarm || (!feats.hasWon && verdict != Verdict::Clear), std::to_string(seed).c_str());
            QVERIFY2(!feats.hasWonUnhurt && !searched(scene).hasWon, std::to_string(seed).c_str());
        }
        QVERIFY(alarms > levelCount / 5 && wins > levelCount / 10);
    }

    void noPlayOutlastsAProvedTrap() { checkTrapProofs(randomTrap); }
    void norDoesPlayWithAWeapon() { checkTrapProofs(randomDuel); }

    /// Two runs that end in one place are not the same if only one of them crossed a switch.
    void exhaustionTellsRunsApartByTheirSwitches()
    {
        for (const SwitchMode mode : {SwitchMode::Hold, SwitchMode::Latch, SwitchMode::Toggle}) {
            Scene scene({36, 20});
            scene.survive(6);
            Token& player = scene.addPlayer({10, 10});
            player.speed = player.focusSpeed = 8;
            Zone& plate = scene.addZone({{25, 0}, {36, 20}});
            plate.sets = "safe";
            plate.mode = mode;
            plate.ticks = 9;
            Zone& fire = scene.addZone({{0, 0}, {36, 20}});
            fire.hurts = true;
            fire.when = {"tick > 3 && safe == 0"};
            const Guide guide(scene, indexWalls(scene), Difficulty::Normal, {}, Progress());
            QVERIFY(!exhaustInputs(scene.start(), guide, Budget::unlimited()));
            scene.zones.first().sets = "other";
            QCOMPARE(exhaustInputs(scene.start(), guide, Budget::unlimited()).value().tick, 5);
        }
    }
};

GLOAM_SUITE(MechanicsSoundnessTest)

} // namespace gloam

#include "mechanics_soundness_test.moc"
