#include "core/analysis/moves.h"
#include "core/analysis/trap_proof.h"
#include "core/base/random.h"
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
                         random.below(6) == 0 ? Aim::Player : Aim::World);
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
        return scene;
    }

    /// The last tick that can be reached unhurt, trying every input from every pixel that is reached.
    static int longestSurvival(const Scene& scene, int limit)
    {
        std::map<std::pair<int, int>, World> alive{{{}, scene.start()}};
        World world;
        for (int tick = 0; tick < limit; ++tick) {
            std::map<std::pair<int, int>, World> next;
            for (const auto& [pixel, parent] : alive) {
                for (const Controls move : playerMoves) {
                    const Player& player = *play(world = parent, 1, move).player();
                    if (player.hits == 0)
                        next.try_emplace({int(player.at.x), int(player.at.y)}, world);
                }
            }
            if (next.empty())
                return tick;
            alive = std::move(next);
        }
        return limit;
    }

private slots:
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
            QVERIFY2(!trap || longestSurvival(scene, trap->tick) < trap->tick, qPrintable(QString::number(seed)));
        }
        QVERIFY(proved >= levelCount / 10);
    }

    void everyVerdictHolds()
    {
        std::map<Verdict, int> seen;
        for (int seed = 1001; seed <= 1000 + levelCount; ++seed) {
            const Scene scene = randomLevel(seed);
            Progress progress;
            const Solution solution = solve(scene, indexWalls(scene), {.seconds = 0.05}, progress);
            ++seen[solution.verdict];
            Playback playback(scene, indexWalls(scene), solution.replay);
            playback.runTo(duration);
            QCOMPARE(playback.world().player()->hits, 0);
            QCOMPARE(playback.world().outcome() == Outcome::Won, solution.verdict == Verdict::Clear);
            if (solution.verdict == Verdict::Impossible)
                QVERIFY2(longestSurvival(scene, duration) < solution.trap->tick, qPrintable(QString::number(seed)));
        }
        QVERIFY(seen[Verdict::Clear] > 0 && seen[Verdict::Impossible] > 0);
    }
};

GLOAM_SUITE(SoundnessTest)

} // namespace gloam

#include "soundness_test.moc"
