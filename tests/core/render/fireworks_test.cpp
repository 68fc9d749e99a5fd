#include "core/base/angles.h"
#include "core/render/firework_painter.h"
#include "tests/core/render/pictures.h"
#include "tests/support/suite.h"

namespace gloam::test {

class FireworksTest : public QObject {
    Q_OBJECT

    static QImage night(const Launcher& launcher, double age, const QColor& sky = Qt::black)
    {
        QImage ground(500, 500, QImage::Format_RGB32);
        ground.fill(sky);
        Image image = fromQt(ground);
        const Firework firework{launcher, 5, age};
        Renderer().addFireworks(image, {&firework, 1}, {image.size(), {-250, -250}});
        return toQt(image);
    }

    static int glowAt(const QImage& image, Vec2 place) { return brightnessOf(image, place + Vec2{250, 250}); }

    static List<double> agesIn(const World& world)
    {
        List<double> ages;
        for (const Firework& firework : fireworksOf(world, {}))
            ages.append(firework.age);
        return ages;
    }

private Q_SLOTS:
    void aBurstIsTwentySparksOnAGrowingSinkingCircle()
    {
        const QImage image = night({.color = fromQt(Qt::red)}, 20);
        const Vec2 centre{0, 12};
        for (int spark = 0; spark < 20; ++spark) {
            QVERIFY(glowAt(image, centre + heading(18 * spark) * 50) > 140);
            QVERIFY(glowAt(image, centre + heading(18 * spark + 9) * 50) < 10);
        }
    }

    void aTrailLosesAFifthEachTick()
    {
        // The spark at the bottom of the circle, whose trail is upright.
        const QImage image = night({.color = fromQt(Qt::red)}, 20);
        const auto trailAt = [&](double age) { return glowAt(image, {0, 10 + 2 * age + (10 + age) * age / 50}); };
        QVERIFY(std::abs(double(trailAt(13)) / trailAt(16) - 0.8 * 0.8 * 0.8) < 0.1);
    }

    void eachSparkBurstsAgainUntilTheGenerationsRunOut()
    {
        const Launcher launcher;
        QCOMPARE(fireworkTicks(launcher), 90);
        QVERIFY(drawnPart(night(launcher, 70)).width() > 2 * (110 + 40));
        QVERIFY(drawnPart(night(launcher, 90)).isEmpty());
        QVERIFY(drawnPart(night({.generations = 1}, 70)).isEmpty());
        QVERIFY(!drawnPart(night({.generations = 3}, 100)).isEmpty());
    }

    void aPictureOpensOutInItsOwnColoursWithoutItsBlack()
    {
        const Launcher launcher{.kind = FireworkKind::Picture,
                                .image = encodePicture(halves({240, 60}, Qt::green, Qt::black))};
        QVERIFY(drawnPart(night(launcher, 0)).width() < 20);
        const QImage open = night(launcher, 150);
        QVERIFY(std::abs(drawnPart(open).left() - 130) < 10 && drawnPart(open).right() < 255);
        QVERIFY(qGreen(open.pixel(130, 220)) > 3 * qRed(open.pixel(130, 220)));
        QVERIFY(drawnPart(night(launcher, 200)).isEmpty());
    }

    void textIsSpelledOutAndNoTextIsNoFirework()
    {
        const auto widthOf = [](const std::string& text) {
            return drawnPart(night({.kind = FireworkKind::Picture, .text = text}, 100)).width();
        };
        QVERIFY(widthOf("W") > 50);
        QVERIFY(widthOf("WWW") > 2.5 * widthOf("W"));
        QCOMPARE(widthOf(""), 0);
    }

    void fireworksOnlyAddLight()
    {
        QVERIFY(drawnPart(night({}, 20, Qt::white)).isEmpty());
        QCOMPARE(night({}, 20), night({}, 20));
    }

    void aTimerLaunchesAtItsStartAndThenRepeats()
    {
        Scene scene = darkScene();
        scene.launchers.append({.start = 10, .every = 40});
        scene.launchers[0].id = 99;
        QCOMPARE(agesIn(played(scene, 9)), List<double>());
        QCOMPARE(agesIn(played(scene, 10)), List<double>{0});
        QCOMPARE(agesIn(played(scene, 135)), (List<double>{5, 45, 85}));
    }

    void victoryAndABosssDeathSetLaunchersOff()
    {
        Scene scene = darkScene();
        scene.rules.laser = BeamAim::Up;
        scene.addPlayer({200, 180});
        scene.addWave({200, 50}, {.isBoss = true});
        scene.survive(50);
        scene.launchers = {{.cause = LaunchCause::BossDeath}, {.cause = LaunchCause::Victory}};
        QCOMPARE(agesIn(scene.start()), List<double>());
        const World world = played(scene, 70);
        QCOMPARE(agesIn(world), (List<double>{70.0 - world.bossDeaths().value(0), 20}));
    }

    void theLaserIsTwoBeamsThatFadeAndAKillExplodes()
    {
        Scene scene = darkScene({400, 400});
        scene.rules.laser = BeamAim::Up;
        scene.addPlayer({200, 380});
        scene.addWave({200, 100});
        World world = scene.start();
        while (world.tick() < 60 && freshEvents(world, EventKind::Explosion) == 0)
            world.step();
        const QImage fired = pictureOf(world);
        QVERIFY(brightnessOf(fired, {193, 300}) > 200 && brightnessOf(fired, {206, 300}) > 200);
        QVERIFY(brightnessOf(fired, {200, 300}) < 40);
        QVERIFY(brightnessOf(fired, {218, 100}) > 60);
        QVERIFY(brightnessOf(pictureOf(world, {.reducedFlashing = true}), {218, 100}) < 10);
        const QImage later = pictureOf(play(world, 6));
        QCOMPARE(brightnessOf(later, {193, 300}), 0);
        QVERIFY(drawnPart(later.copy(0, 0, 400, 200)).width() > 50);
    }
};

GLOAM_SUITE(FireworksTest)

} // namespace gloam::test

#include "fireworks_test.moc"
