#include "core/barrage/barrage.h"
#include "core/base/parallel.h"
#include "tests/core/render/pictures.h"
#include "tests/support/suite.h"

#include <QScopeGuard>

#include <hwy/targets.h>

namespace gloam::test {

class FiguresTest : public QObject {
    Q_OBJECT

    static Step bulletOf(BulletStyle style, double radius = 5)
    {
        return {.speed = {"0"}, .style = style, .radius = Expression::of(radius)};
    }

    /// Bullets of every style and many colours, which overlap each other and the border.
    static Scene swarm(double radius)
    {
        Scene scene = darkScene({203, 150});
        for (int style = 0; style < bulletStyleCount; ++style) {
            Step step = bulletOf(BulletStyle(style), radius);
            step.angle = {"360 * rand"};
            step.x = {"243 * rand - 120"};
            step.y = {"190 * rand - 95"};
            step.hue = {"360 * rand"};
            step.walls = WallResponse::Pass;
            scene.addEmitter({100, 75}, {.kind = StepKind::Repeat,
                                         .times = Expression::of(std::ceil(2500 / radius / radius)),
                                         .steps = {step}});
        }
        return scene;
    }

    static QImage bulletPicture(const Step& step, const QColor& floor)
    {
        Scene scene = darkScene({60, 60});
        scene.floor = fromQt(floor);
        scene.layers = {{.id = 50}};
        scene.addEmitter({30, 30}, step).layer = 50;
        return pictureOf(played(scene, 1), {.shading = Shading::Unlit, .hiddenLayers = {50}});
    }

private Q_SLOTS:
    void bulletsMatchQPainterAtEveryBorder()
    {
        for (const double radius : {5, 14}) {
            const World world = played(swarm(radius), 1);
            const Camera camera{{203, 150}};
            Renderer renderer;
            QImage expected = toQt(renderer.draw(Barrage(), camera)).copy();
            PaintedBullets(world.barrage().bullets(), camera).paint(expected);
            const Difference difference = differenceOf(toQt(renderer.draw(world.barrage(), camera)), expected);
            QVERIFY2(difference.mean < 0.7 && difference.worst <= 8,
                     qPrintable(QString("%1, %2").arg(difference.mean).arg(difference.worst)));
        }
    }

    void everyStyleHasABrightPartADarkRimAndAShapeOfItsOwn()
    {
        QList<QImage> seen;
        for (int style = 0; style < bulletStyleCount; ++style) {
            const QImage image = bulletPicture(bulletOf(BulletStyle(style), 10), Qt::gray);
            List<int> greys;
            for (int y = 0; y < image.height(); ++y)
                greys.append(qGray(image.pixel(30, y)));
            QVERIFY(std::ranges::max(greys) > 210);
            QVERIFY(std::ranges::min(greys) < 60);
            for (const QImage& other : seen)
                QVERIFY(differInShape(image, other));
            seen.append(image);
        }
    }

    void aTightRingShowsInTheDark()
    {
        Step ring = bulletOf(BulletStyle::Orb);
        ring.shape = ShotShape::Ring;
        ring.count = {"200"};
        ring.offset = {"20"};
        QVERIFY(brightnessOf(bulletPicture(ring, Qt::black), {10, 30}) > 90);
    }

    void aDirectionalBulletPointsWhereItFaces()
    {
        Step needle = bulletOf(BulletStyle::Needle);
        const QSize level = drawnPart(bulletPicture(needle, Qt::white)).size();
        needle.angle = {"90"};
        QVERIFY(level.width() > 2 * level.height());
        QCOMPARE(drawnPart(bulletPicture(needle, Qt::white)).size(), level.transposed());
    }

    void aWarningIsHollow()
    {
        Step orb = bulletOf(BulletStyle::Orb);
        QCOMPARE(brightnessOf(bulletPicture(orb, Qt::black), {30, 30}), 255);
        orb.warning = {"30"};
        QVERIFY(brightnessOf(bulletPicture(orb, Qt::black), {30, 30}) < 40);
        QVERIFY(brightnessOf(bulletPicture(orb, Qt::black), {34, 30}) > 100);
    }

    void aBulletTooLargeForASpriteIsStillDrawn()
    {
        Scene scene = darkScene();
        scene.addEmitter({100, 100}, bulletOf(BulletStyle::Orb));
        const QImage image =
            toQt(Renderer().draw(played(scene, 1).barrage(), Camera::centredOn({104, 100}, 100, {200, 200})));
        QCOMPARE(image.pixelColor(100, 100), toQt(Step::usualColor));
    }

    void movingThingsAreDrawnBetweenTicks()
    {
        Scene scene = darkScene();
        scene.addPlayer({100, 100});
        const World before = played(scene, 2, Control::Right);
        const World after = played(scene, 3, Control::Right);
        QCOMPARE(pictureOf(after, {.fraction = 0}), pictureOf(before));
        QCOMPARE(drawnPart(pictureOf(after, {.fraction = 0.5})), drawnPart(pictureOf(before)).translated(4, 0));

        scene.tokens.clear();
        scene.addEmitter({50, 100}, shot(0, 20));
        QCOMPARE(pictureOf(played(scene, 5), {.fraction = 0}), pictureOf(played(scene, 4)));
    }

    void bulletsGoOnceTheRunIsWon()
    {
        Scene scene = darkScene();
        scene.addPlayer({30, 30});
        scene.addEmitter({100, 100}, shot(0, 10));
        scene.survive(10);
        QCOMPARE(brightnessOf(pictureOf(played(scene, 10)), {200, 100}), 255);
        QCOMPARE(brightnessOf(pictureOf(played(scene, 11)), {200, 100}), 0);
    }

    void eachKindOfTokenDiffersByMoreThanColourEvenInTheDark()
    {
        QList<QImage> seen{pictureOf(darkScene({60, 60}).start())};
        for (const TokenKind kind :
             {TokenKind::Player, TokenKind::Exit, TokenKind::Key, TokenKind::Health, TokenKind::Bonus}) {
            Scene scene = darkScene({60, 60});
            scene.addToken(kind, {30, 30});
            const QImage image = pictureOf(scene.start());
            for (const QImage& other : seen)
                QVERIFY(differInShape(image, other));
            seen.append(image);
        }
    }

    void theShipBanksAndFocusShowsItsRing()
    {
        Scene scene = darkScene({100, 100});
        Token& ship = scene.addPlayer({50, 50});
        ship.look = PlayerLook::Ship;
        ship.speed = 0.001;
        QVERIFY(
            differInShape(pictureOf(played(scene, 20, Control::Left)), pictureOf(played(scene, 20, Control::Right))));
        QVERIFY(brightnessOf(pictureOf(played(scene, 1)), {72, 50}) < 20);
        QVERIFY(brightnessOf(pictureOf(played(scene, 1, Control::Focus)), {72, 50}) > 100);
    }

    void eachEnemyIsAsWideAsItsTypeSaysAndCanLookDamaged()
    {
        for (const EnemyLook look : {EnemyLook::Flyer, EnemyLook::Diver, EnemyLook::Turret, EnemyLook::Boss}) {
            const auto picture = [&](bool isDamaged) {
                Scene scene = darkScene({200, 200});
                scene.addWave({100, 100}, {.look = look, .width = 120, .phases = {{.damaged = isDamaged}}});
                return pictureOf(played(scene, 3));
            };
            QVERIFY(drawnPart(picture(false)).width() >= 110 && drawnPart(picture(false)).width() <= 160);
            QVERIFY(differInShape(picture(false), picture(true)));
        }
    }

    void thePictureIsTheSameOnEveryThreadCountAndInstructionSet()
    {
        Scene scene = swarm(9);
        scene.floorStyle = FloorStyle::Tiles;
        scene.addWall({30, 20}, {120, 130});
        scene.addLight({150, 40}, 200).softness = 4;
        scene.addLight({20, 140}, 200).spread = 70;
        scene.addLight({60, 60}, 90).image = encodePicture(halves({9, 9}, Qt::red, Qt::cyan));
        scene.launchers.append(Launcher{{.id = 99}, {100, 70}});
        const auto restore = qScopeGuard([threads = threadCount()] {
            setThreadCount(threads);
            hwy::SetSupportedTargetsForTest(0);
        });
        for (const Picture& backdrop : {Picture(), encodePicture(halves({31, 9}, Qt::yellow, Qt::blue))}) {
            scene.backdrop = backdrop;
            const World world = played(scene, 20);
            setThreadCount(1);
            const QImage expected = pictureOf(world);
            setThreadCount(3);
            QCOMPARE(pictureOf(world), expected);
            for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
                hwy::SetSupportedTargetsForTest(target);
                QVERIFY2(differenceOf(pictureOf(world), expected).worst <= 3, hwy::TargetName(target));
            }
            hwy::SetSupportedTargetsForTest(0);
        }
    }

    void threadsShareALargeSwarmWithoutChangingThePicture()
    {
        const auto restore = qScopeGuard([threads = threadCount()] { setThreadCount(threads); });
        const World world = played(swarm(0.5), 1);
        QVERIFY(world.bulletCount() > 50'000);
        const Camera camera{{600, 450}, {}, 3};
        setThreadCount(1);
        const QImage expected = toQt(Renderer().draw(world.barrage(), camera));
        setThreadCount(3);
        Renderer renderer;
        QCOMPARE(toQt(renderer.draw(world.barrage(), camera)), expected); // while it paints its sprites
        QCOMPARE(toQt(renderer.draw(world.barrage(), camera)), expected);
    }

    void aFrameReachesQtOpaqueAndUncopiedAndItsMemoryIsReused()
    {
        Renderer renderer;
        const Image& frame = renderer.draw(Barrage(), {{30, 20}});
        const Pixel* memory = frame.row(0);
        QCOMPARE(toQt(frame).format(), QImage::Format_RGB32);
        QCOMPARE(static_cast<const void*>(toQt(frame).constBits()), memory);
        QCOMPARE(renderer.draw(Barrage(), {{30, 20}}).row(0), memory);
    }

    void aPictureThatIsKeptIsNotDrawnOver()
    {
        Renderer renderer;
        const QImage kept = toQt(renderer.draw(played(swarm(5), 1), {{203, 150}}));
        const QImage copy = kept.copy();
        renderer.draw(darkScene().start(), {{203, 150}});
        QCOMPARE(kept, copy);
        QVERIFY(toQt(renderer.draw(darkScene().start(), {{0, 0}})).isNull());
    }
};

GLOAM_SUITE(FiguresTest)

} // namespace gloam::test

#include "figures_test.moc"
