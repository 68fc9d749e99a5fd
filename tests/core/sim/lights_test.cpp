#include "core/authoring/qt/encoding.h"
#include "core/sim/lights.h"
#include "tests/support/scenes.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class LightsTest : public QObject {
    Q_OBJECT

    static Scene darkRoom()
    {
        Scene scene;
        scene.ambient = Color{0, 0, 0};
        scene.addLight({200, 200}, 100);
        return scene;
    }

private Q_SLOTS:
    void brightnessFallsOffBySmoothstepAndAddsToAmbient()
    {
        Scene scene = darkRoom();
        QCOMPARE(brightnessAt(scene.start(), {225, 200}), 1 - 0.15625);
        QCOMPARE(brightnessAt(scene.start(), {301, 200}), 0.0);
        scene.ambient = Color(0, 51, 0);
        QCOMPARE(brightnessAt(scene.start(), {200, 250}), 0.7);
        QCOMPARE(brightnessAt(scene.start(), {200, 200}), 1.0);
    }

    void aPlayerCannotStepOutOfTheirOwnTorch()
    {
        Scene scene = darkRoom();
        scene.addPlayer({50, 50});
        scene.lights[0].follow = Follow::Player;
        QCOMPARE(brightnessAt(scene.start(), {300, 300}), 0.0);
        QCOMPARE(brightnessAt(scene.start(), {300, 300}, Torches::AreBrought), 1.0);
    }

    void conesAndWallsLeavePointsDark()
    {
        Scene scene = darkRoom();
        scene.lights[0].direction = 350;
        scene.lights[0].spread = 60;
        scene.addWall({260, 100}, {260, 300});
        const World world = scene.start();
        QVERIFY(brightnessAt(world, {240, 210}) > 0.5);
        QCOMPARE(brightnessAt(world, {240, 220}), 0.0);
        QCOMPARE(brightnessAt(world, {270, 200}), 0.0);
    }

    void aBitmapShapesTheLight()
    {
        QImage halves(2, 1, QImage::Format_RGB32);
        halves.setPixel(0, 0, 0xff000000);
        halves.setPixel(1, 0, 0xffffffff);
        Scene scene = darkRoom();
        scene.lights[0].image = encodePicture(halves);
        scene.lights[0].direction = 90;
        QCOMPARE(brightnessAt(scene.start(), {200, 250}), 0.5);
        QCOMPARE(brightnessAt(scene.start(), {200, 150}), 0.0);
    }

    void aLightSweepsAndTravelsInOnePeriod()
    {
        Scene scene = darkRoom();
        Light& light = scene.lights[0];
        light.motion.write().period = 40;
        light.sweep = 30;
        light.motion.write().path = {{300, 200}};
        const LightPose quarter = poseOf(light, played(scene, 10));
        QCOMPARE(quarter.direction, 30.0);
        QCOMPARE(quarter.at, (Vec2{250, 200}));
        QCOMPARE(poseOf(light, played(scene, 40)).at, light.at);
        QCOMPARE(poseOf(light, played(scene, 10), 0.5).at.x, 247.5);
    }

    void flickerTakesNoMoreThanItsShare()
    {
        Scene scene = darkRoom();
        scene.lights[0].flicker = 0.25;
        World world = scene.start();
        std::vector<double> seen(300);
        for (double& intensity : seen)
            intensity = poseOf(scene.lights[0], play(world, 1)).intensity;
        const auto [low, high] = std::ranges::minmax(seen);
        QVERIFY(low >= 0.75 && low < 0.8);
        QVERIFY(high > 0.95 && high <= 1);
    }

    void aTorchPointsWhereThePlayerMovesOrAims()
    {
        Scene scene = darkRoom();
        scene.addPlayer({50, 50});
        scene.lights[0].follow = Follow::Player;
        World world = played(scene, 10, Control::Down);
        QCOMPARE(poseOf(scene.lights[0], world).at, (Vec2{50, 130}));
        QCOMPARE(poseOf(scene.lights[0], world).direction, 90.0);
        QVERIFY(!usesAim(scene));

        scene.lights[0].aim = TorchAim::Pointer;
        world.step({.held = Control::Down, .aim = 200});
        QCOMPARE(poseOf(scene.lights[0], world).direction, 200.0);
        QVERIFY(usesAim(scene));
    }
};

GLOAM_SUITE(LightsTest)

} // namespace gloam

#include "lights_test.moc"
