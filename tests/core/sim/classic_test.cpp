#include "core/authoring/exchange/open_level.h"
#include "core/barrage/barrage.h"
#include "core/base/angles.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

#include <QSet>

namespace gloam {

using namespace test;

/// The rules of the shooter and the enemies of the classic level. Every test runs on each difficulty.
class ClassicTest : public QObject {
    Q_OBJECT

    static int d()
    {
        QFETCH_GLOBAL(int, difficulty);
        return difficulty;
    }

    static RunOptions options(std::uint64_t seed = 1) { return {.difficulty = Difficulty(d()), .seed = seed}; }

    /// The classic level with only the waves of `enemy`.
    static Scene classic(const std::string& enemy = {})
    {
        Scene scene;
        static_cast<Level&>(scene) = openLevel(":/levels/classic.json").level;
        scene.waves.removeIf([&](const Wave& wave) { return wave.enemy != enemy; });
        return scene;
    }

    /// One enemy of the type, at once, with nobody to shoot it.
    static World watch(const std::string& enemy, std::uint64_t seed)
    {
        Scene scene = classic(enemy);
        scene.rules.laser = BeamAim::Off;
        Wave& wave = scene.waves[0];
        wave.start = 0;
        wave.end = 1;
        wave.sides = Sides::AsDrawn;
        wave.variants.clear();
        return scene.start(options(seed));
    }

    /// Steps until a shot is fired, and returns the tick on which it was.
    static int awaitShot(World& world)
    {
        while (!freshEvents(play(world, 1, Control::Invulnerable), EventKind::Shot) && world.tick() < 20'000) {
        }
        return world.tick() - 1;
    }

    static bool isSpeed(const World& world, int bullet, double speed)
    {
        return std::abs(length(world.barrage().bullets().velocity(bullet)) - speed) < 1e-3;
    }

    static bool isDiverCount(int count)
    {
        return count >= std::array{3, 5, 10}[d()] && count <= std::array{14, 24, 48}[d()];
    }

    /// Keeps under the boss for a tick.
    static void chase(World& world)
    {
        const double gap = world.boss() ? world.boss()->at.x - world.player()->at.x : 0;
        play(world, 1, Control::Invulnerable | (gap > 8 ? Control::Right : gap < -8 ? Control::Left : Control::Down));
    }

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<int>("difficulty");
        for (const Difficulty difficulty : difficulties)
            QTest::newRow(choiceOf(difficulty).keyword) << int(difficulty);
    }

    void theShipMovesAt8OrFocusedAt3Point2AndBanks()
    {
        World world = classic().start(options());
        const Vec2 start = world.player()->at;
        QCOMPARE(play(world, 10, Control::Left).player()->at.x, start.x - 80);
        QCOMPARE(world.player()->bank, -1.0);
        QVERIFY(std::abs(play(world, 10, Control::Up | Control::Focus).player()->at.y - (start.y - 32)) < 0.01);
        QCOMPARE(world.player()->bank, 0.0);
        const Vec2 before = world.player()->at;
        QVERIFY(std::abs(distance(play(world, 1, Control::Up | Control::Right).player()->at, before) - 8) < 0.01);
    }

    void fiveHitsLoseWithNoMercyBetweenThem()
    {
        Scene scene = classic();
        scene.addEmitter(scene.tokens[0].at, every(1, shot(0, 0)));
        World world = played(scene, 4, {}, options());
        QCOMPARE(world.player()->health, 10);
        QCOMPARE(world.bulletCount(), 0);
        QCOMPARE(play(world, 1).outcome(), Outcome::Lost);
    }

    void aHitIsCloserThan12Point25AtAnyMomentOfTheTick()
    {
        for (const double offset : {12.2, 12.3}) {
            Scene scene = classic();
            scene.addEmitter(scene.tokens[0].at + Vec2{-150, offset}, shot(0, 100));
            QCOMPARE(played(scene, 3, {}, options()).player()->hits, int(offset < 12.25));
        }
    }

    void eachTickOfGrazingScoresATwentiethOfTheGrazes()
    {
        Scene scene = classic();
        scene.addEmitter(scene.tokens[0].at + Vec2{27.3, 0}, shot(0, 0));
        scene.addEmitter(scene.tokens[0].at + Vec2{-27.5, 0}, shot(0, 0));
        const World world = played(scene, 41, {}, options());
        QCOMPARE(world.player()->graze, 41);
        QCOMPARE(world.player()->score, 41 + 20 * 1 + 2 * 2);
    }

    void theLaserKillsEverySmallEnemyWithin35OfItsAxisEach15Ticks()
    {
        Scene scene = classic();
        EnemyType still = scene.enemies["flyer"];
        still.phases.clear();
        for (const Vec2 offset : {Vec2{34.9, -100}, {-34.9, -300}, {35.1, -200}, {0, 5}})
            scene.addWave(scene.tokens[0].at + offset, still);
        World world = played(scene, 14, {}, options());
        QCOMPARE(world.enemies().size(), 4U);
        QCOMPARE(play(world, 1).enemies().size(), 2U);
        QCOMPARE(world.player()->score, 15 + 2 * (100 + 100 * d()));
        QCOMPARE(freshEvents(play(world, 15), EventKind::Beam), 1);
        QCOMPARE(world.player()->health, 50); // though one is touching them
    }

    void theLaserHitsTheBossAcrossItsWidth()
    {
        Scene scene = classic();
        EnemyType still = scene.enemies["boss"];
        still.phases.clear();
        scene.addWave(scene.tokens[0].at + Vec2{92, -200}, still);
        QCOMPARE(played(scene, 30, {}, options()).boss()->health, 150 + 100 * d() - 2);
    }

    void flyersComeFromBothSidesNineTimesInTenOnceNoneIsLeft()
    {
        Scene scene = classic("flyer");
        scene.tokens.clear();
        World world = scene.start(options());
        int fromBoth = 0;
        for (int group = 0; group < 200; ++group) {
            while (play(world, 1).enemies().empty()) {
            }
            QCOMPARE((world.tick() - 1) % 60, 0);
            const int first = world.tick();
            std::array<int, 2> bySide{};
            for (; !world.enemies().empty(); world.step()) {
                for (const Enemy& flyer : world.enemies()) {
                    if (flyer.at == flyer.previous)
                        QCOMPARE(world.tick() - first, bySide[flyer.at.x > 0]++ * (54 - 6 * d()));
                }
            }
            fromBoth += bySide[0] == bySide[1];
            QCOMPARE(bySide[0] + bySide[1], bySide[0] == bySide[1] ? 2 * (2 + d()) : 3 + 2 * d());
        }
        QVERIFY2(fromBoth > 168 && fromBoth < 192, std::to_string(fromBoth).c_str());
    }

    void aFlyerFiresTwoShotsJustInsideAndCrossesTheTop()
    {
        World world = watch("flyer", 3);
        awaitShot(world);
        const Enemy flyer = world.enemies()[0];
        QVERIFY(flyer.at.x >= 0 && flyer.at.x < 4 && flyer.at.y > 0 && flyer.at.y <= 100);
        QVERIFY(flyer.opacity < 1 && flyer.health == 1);
        QCOMPARE(world.bulletCount(), 2);
        const Bullets& bullets = world.barrage().bullets();
        QVERIFY(std::abs(angleOf(bullets.velocity(0)) - angleOf(world.player()->at - flyer.at)) < 0.01);
        QVERIFY(bullets.velocity(1).y > 0);
        QVERIFY(isSpeed(world, 0, 4.3 + 0.55 * d()) && isSpeed(world, 1, 4.3 + 0.55 * d()));
        QVERIFY(play(world, 270 - 30 * d() - world.tick()).enemies()[0].at.x > 600);
        QVERIFY(play(world, 1).enemies().empty());
    }

    void aDiverDropsFiresARingAndLeavesUpward()
    {
        QSet<int> counts;
        for (int seed = 1; seed <= 40; ++seed) {
            World world = watch("diver", seed);
            const double x = play(world, 1).enemies()[0].at.x;
            QCOMPARE(awaitShot(world), 60);
            const Enemy diver = world.enemies()[0];
            QVERIFY(diver.at.x == x && diver.at.y >= 50 && diver.at.y <= 150 && diver.health == 1);
            QVERIFY(isDiverCount(world.bulletCount()) && isSpeed(world, 0, 2.7 + 0.15 * d()));
            counts += world.bulletCount();
            QVERIFY(play(world, 59).enemies()[0].at.y < 0);
            QVERIFY(play(world, 1).enemies().empty());
        }
        QVERIFY(counts.size() > 8);
    }

    void aboutOneDiverComesEachSecond()
    {
        Scene scene = classic("diver");
        scene.tokens.clear();
        World world = scene.start(options());
        int rings = 0;
        while (awaitShot(world) < 200 * 60)
            ++rings;
        QVERIFY2(rings > 180 && rings < 220, std::to_string(rings).c_str());
    }

    void theBossComesAfter30SecondsAndAgain30AfterItsDeath()
    {
        const Level level = openLevel(":/levels/classic.json").level;
        World world(level, indexWalls(level), options());
        QVERIFY(!play(world, 1800, Control::Invulnerable).boss());
        QCOMPARE(play(world, 1, Control::Invulnerable).boss()->health, 150 + 100 * d());
        play(world, 270, Control::Invulnerable);
        std::int64_t gain = 0;
        while (world.boss()) {
            QCOMPARE(world.enemies().size(), 1U);
            gain = -world.player()->score;
            chase(world);
            gain += world.player()->score;
        }
        QVERIFY(gain > 10'000 + 2500 * d() && gain < 10'000 + 2500 * d() + 1000);
        QVERIFY(!play(world, 1799, Control::Invulnerable).boss());
        QVERIFY(!world.enemies().empty());
        QVERIFY(play(world, 1, Control::Invulnerable).boss());
    }

    void theBossOpensWithARingThatEasesOutThenGlidesAndSpirals()
    {
        World world = watch("boss", 5);
        QCOMPARE(awaitShot(world), 90);
        QVERIFY(isDiverCount(world.bulletCount()) && !isSpeed(world, 0, 2.7 + 0.15 * d()));
        QVERIFY(isSpeed(play(world, 62, Control::Invulnerable), 0, 2.7 + 0.15 * d()));

        const int period = 210 + 30 * d();
        const Vec2 rest = play(world, 90 + period - 60 + 1 - world.tick(), Control::Invulnerable).boss()->at;
        QCOMPARE(rest, (Vec2{300, 120}));
        QCOMPARE(awaitShot(world), 90 + period);
        QVERIFY(world.boss()->at != rest && world.boss()->at.y <= 200);
    }

    void aboveHalfHealthTheBossFiresASpiralAndOutsideShots()
    {
        Scene scene = classic();
        const List<Step> loop = scene.enemies["boss"].phases[0].steps.last().steps;
        scene.size = {20'000, 20'000}; // so that no bullet leaves
        scene.tokens[0].at = {9000, 9000};
        scene.addEmitter({10'000, 10'000}, {}).pattern = loop[2].pattern;
        QCOMPARE(played(scene, 3, {}, options()).bulletCount(), 5);
        const World spiral = played(scene, 100, {}, options());
        QVERIFY(spiral.bulletCount() % (1 + d()) == 0 && isDiverCount(spiral.bulletCount() / (1 + d())));
        QVERIFY(isSpeed(spiral, 0, 2.7 + 0.15 * d()));

        scene.emitters[0].pattern = loop[3].pattern;
        World world = scene.start(options());
        for (int last = awaitShot(world); world.bulletCount() < 5 * d();) {
            const int gap = awaitShot(world) - last;
            QVERIFY(gap >= 6 && gap <= 36);
            last += gap;
        }
        QCOMPARE(play(world, 100, Control::Invulnerable).bulletCount(), std::max(1, 5 * d()));
        QVERIFY(isSpeed(world, 0, 4.3 + 0.55 * d()));
    }

    void belowHalfHealthTheBossBurnsAndDrawsTwoPentagrams()
    {
        World world = classic("boss").start(options());
        while (!world.boss() || !world.boss()->isDamaged)
            chase(world);
        QCOMPARE(world.boss()->health, 75 + 50 * d());
        QCOMPARE(freshEvents(world, EventKind::Explosion), 1);
        const int damaged = world.tick() - 1;
        const int first = awaitShot(world);
        QCOMPARE(first, damaged + 210 + 30 * d());

        const auto heldAt = [&](double radius) {
            const Bullets& bullets = world.barrage().bullets();
            int count = 0;
            for (int k = 0; k < bullets.size(); ++k)
                count += bullets.velocity(k) == Vec2{} && distance(bullets.at(k), world.player()->at) < radius + 0.1;
            return count;
        };
        play(world, 150 - 12 * d() - 1, Control::Invulnerable);
        QCOMPARE(heldAt(330), 2 * 5 * (5 + 2 * d()));
        QVERIFY(heldAt(110) >= 5 * (5 + 2 * d()) && heldAt(32) == 0);
        play(world, 1, Control::Invulnerable);
        QCOMPARE(heldAt(330), 0);
        QVERIFY(isSpeed(world, world.bulletCount() - 1, 2.7 + 0.25 * d()));
    }
};

GLOAM_SUITE(ClassicTest)

} // namespace gloam

#include "classic_test.moc"
