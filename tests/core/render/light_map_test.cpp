#include "core/base/angles.h"
#include "core/base/random.h"
#include "core/sim/lights.h"
#include "tests/core/render/pictures.h"
#include "tests/support/suite.h"

namespace gloam::test {

class LightMapTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void falloffIsARoundSmoothstepAtAnyZoom()
    {
        Scene scene = darkScene();
        scene.addLight({100, 100}, 150);
        for (const Camera& camera :
             {Camera{{400, 200}}, Camera{{90, 50}, {0, 0}, 0.22}, Camera{{131, 301}, {150.3, 60.7}, 7}}) {
            const QImage image = toQt(Renderer().draw(scene.start(), camera, {.shading = Shading::LightMap}));
            for (int y = 0; y < std::min(camera.size.height, int(200 * camera.scale)); y += 7) {
                for (int x = 0; x < camera.size.width; x += 7) {
                    const double t = std::min(distance(camera.toLevel({x + 0.5, y + 0.5}), {100, 100}) / 150, 1.0);
                    QVERIFY(std::abs(qGreen(image.pixel(x, y)) - 255 * (1 - t * t * (3 - 2 * t))) < 0.6);
                }
            }
        }
    }

    void shadowsMatchQPainterAmongCrossingWalls()
    {
        Random random(7);
        Scene scene = darkScene();
        scene.ambient = Color::of(0x101820);
        const auto anywhere = [&] { return Vec2{random.between(-20, 420), random.between(-20, 220)}; };
        for (int wall = 0; wall < 25; ++wall) {
            const Vec2 from = anywhere();
            scene.addWall(from, from + heading(37 * wall) * 70);
        }
        // Too dim to add up past full, where QPainter blends its edges differently.
        for (int light = 0; light < 8; ++light)
            scene.addLight(anywhere(), 90 + 30 * light).color = Color::of(Hsv{45 * light, 255, 90});
        const World world = scene.start();
        for (const Camera& camera : {Camera{{400, 200}}, Camera{{333, 211}, {120.4, 40.2}, 2.7}}) {
            QImage expected(toQt(camera.size), QImage::Format_RGB32);
            PaintedLights(world).paint(expected, camera);
            const Difference difference =
                differenceOf(toQt(Renderer().draw(world, camera, {.shading = Shading::LightMap})), expected);
            QVERIFY2(difference.mean < 0.7 && difference.worst <= 10,
                     qPrintable(QString("%1, %2").arg(difference.mean).arg(difference.worst)));
        }
    }

    void aPixelOnTheEdgeOfAShadowGetsItsShare()
    {
        Scene scene = darkScene();
        scene.addLight({100, 100}, 1000).falloff = Falloff::Flat;
        scene.addWall({200.25, 0}, {200.25, 200});
        const QImage image = lightMapOf(scene);
        QCOMPARE(brightnessOf(image, {199, 50}), 255);
        QCOMPARE(brightnessOf(image, {200, 50}), 64);
        QCOMPARE(brightnessOf(image, {201, 50}), 0);
    }

    void lightsAddByChannelAndStopAtFull()
    {
        Scene scene = darkScene();
        scene.ambient = {10, 20, 30};
        scene.addLight({100.5, 100.5}, 90).color = {200, 0, 0};
        Light& bright = scene.addLight({100.5, 100.5}, 90);
        bright.color = {10, 1, 0};
        bright.intensity = 100;
        QCOMPARE(lightMapOf(scene).pixel(100, 100), qRgb(255, 120, 30));
    }

    void conesLightWhatTheSimulationSaysTheyDo()
    {
        for (const double spread : {0.0, 20.0, 180.0, 300.0, 359.9}) {
            Scene scene = darkScene();
            Light& light = scene.addLight({200.5, 100.5}, 150);
            light.direction = 90;
            light.spread = spread;
            const World world = scene.start();
            const QImage image = lightMapOf(scene);
            for (const double degrees : {5, 45, 85, 90, 130, 185, 225, 255}) {
                const Vec2 point = Vec2{200.5, 100.5} + heading(degrees) * 60;
                if (spread > 0 || degrees != 90)
                    QVERIFY(std::abs(brightnessOf(image, point) - 255 * brightnessAt(world, point)) < 3);
            }
        }
    }

    void aLightInsideASolidLightsNothing()
    {
        Scene scene = darkScene();
        scene.addLight({100, 100}, 300).softness = 50;
        scene.polygons.append(Polygon{{.id = 99}, {{80, 80}, {120, 80}, {120, 120}, {80, 120}}});
        QVERIFY(drawnPart(lightMapOf(scene)).isEmpty());
    }

    void aSoftLightHasAPenumbraButDoesNotLeakThroughAWall()
    {
        Scene scene = darkScene();
        Light& light = scene.addLight({100, 100}, 1000);
        light.falloff = Falloff::Flat;
        light.softness = 10;
        scene.addWall({200, 100}, {200, 200});
        scene.addWall({95, 0}, {95, 200});
        const QImage image = lightMapOf(scene);
        QCOMPARE(brightnessOf(image, {300, 85}), 255);
        QVERIFY(std::abs(brightnessOf(image, {300, 100}) - 128) < 30);
        QCOMPARE(brightnessOf(image, {300, 115}), 0);
        QCOMPARE(drawnPart(image).left(), 95);
    }

    void aPictureShapesAndTintsALightAndTurnsWithIt()
    {
        Scene scene = darkScene();
        Light& light = scene.addLight({200, 100}, 80);
        light.falloff = Falloff::Flat;
        light.image = encodePicture(halves({40, 1}, Qt::red, Qt::transparent));
        QCOMPARE(lightMapOf(scene).pixel(160, 100), qRgb(255, 0, 0));
        QCOMPARE(lightMapOf(scene).pixel(240, 100), qRgb(0, 0, 0));
        scene.lights[0].direction = 90;
        QCOMPARE(lightMapOf(scene).pixel(200, 60), qRgb(255, 0, 0));
        QCOMPARE(lightMapOf(scene).pixel(200, 140), qRgb(0, 0, 0));
    }

    void aLightFollowsThePointerAndTheProbeAddsOne()
    {
        Scene scene = darkScene();
        scene.addLight({50, 100}, 40).follow = Follow::Pointer;
        const QImage image =
            pictureOf(scene.start(), {.pointer = Vec2{200, 100}, .probe = Light{.at = {350, 100}, .radius = 40}});
        QCOMPARE(brightnessOf(image, {50, 100}), 0);
        QCOMPARE(brightnessOf(image, {200, 100}), 255);
        QCOMPARE(brightnessOf(image, {350, 100}), 255);
    }

    void reducedFlashingSteadiesAFlicker()
    {
        Scene scene = darkScene();
        scene.addLight({200, 100}, 90).flicker = 1;
        QVERIFY(pictureOf(played(scene, 3)) != pictureOf(played(scene, 17)));
        QCOMPARE(pictureOf(played(scene, 3), {.reducedFlashing = true}),
                 pictureOf(played(scene, 17), {.reducedFlashing = true}));
    }
};

GLOAM_SUITE(LightMapTest)

} // namespace gloam::test

#include "light_map_test.moc"
