#include "tests/core/render/pictures.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class MoversLookTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void betweenTicksAMoverAndItsSoftShadowLookAsIfTheyStoodThere()
    {
        Scene scene = darkScene();
        scene.addLight({60, 100}, 400).softness = 4;
        Wall& wall = scene.addWall({150, 60}, {150, 140});
        wall.motion.write() = {.path = {{350, 100}}, .period = 10, .spin = 20};
        const QImage moving = pictureOf(played(scene, 2), {.fraction = 0.25});

        Scene still = scene;
        still.walls[0].points = Pose{{150, 100}, {200, 100}, 25}.carry(scene.walls[0].points);
        still.walls[0].motion = {};
        QVERIFY(differenceOf(moving, pictureOf(still.start())).mean < 0.01);
        QVERIFY(differenceOf(moving, pictureOf(played(scene, 2))).mean > 1);
    }

    void aMoverShowsFarFromWhereItWasDrawn()
    {
        Scene scene = darkScene({8000, 8000});
        scene.ambient = {255, 255, 255};
        scene.floor = {0, 0, 0};
        scene.addZone({{0, 0}, {400, 400}}).hidden = true;
        scene.addWall({7000, 0}, {7000, 200}).motion.write() = {.path = {{100, 100}}, .period = 2};
        const QImage picture = toQt(Renderer().draw(played(scene, 1), {{200, 200}}));
        QVERIFY(brightnessOf(picture, {100, 100}) > 128);
    }

    void whatHurtsDiffersInShapeInLightAndInTheDark()
    {
        for (const Color ambient : {Color{0, 0, 0}, Color{255, 255, 255}}) {
            for (const double width : {3.0, 30.0}) {
                Scene scene = darkScene();
                scene.ambient = ambient;
                Wall& wall = scene.addWall({100, 100}, {300, 100});
                wall.width = width;
                wall.solid = width > 3;
                const QImage plain = pictureOf(scene.start());
                scene.walls[0].hurts = true;
                QVERIFY(differInShape(plain, pictureOf(scene.start())));
            }
        }
    }

    void anAbsentGateIsAFaintOutlineWithNoShadow()
    {
        Scene scene = darkScene();
        scene.floor = {60, 60, 60};
        scene.addLight({60, 100}, 900);
        const QImage empty = pictureOf(scene.start());
        scene.addWall({200, 0}, {200, 200}).when = {"tick > 0"};
        const QImage absent = pictureOf(scene.start());
        const QImage present = pictureOf(played(scene, 1));
        QCOMPARE(brightnessOf(absent, {300, 100}), brightnessOf(empty, {300, 100}));
        QCOMPARE(brightnessOf(present, {300, 100}), 0);
        const QRect line(197, 0, 3, 200);
        const double faint = differenceOf(absent.copy(line), empty.copy(line)).mean;
        QVERIFY(faint > 0.5 && faint < differenceOf(present.copy(line), empty.copy(line)).mean / 3);
    }

    void aShapeOfAnotherDifficultyDoesNotShow()
    {
        Scene scene = darkScene();
        const QImage empty = pictureOf(scene.start());
        scene.addWall({100, 0}, {100, 200}).when = {"difficulty == 2"};
        Wall& blade = scene.addWall({200, 0}, {200, 200});
        blade.when = {"[1, 0, 0]"};
        blade.hurts = true;
        QCOMPARE(pictureOf(scene.start()), empty);
        scene.walls[1].when = {"difficulty == 1 && tick > 0"};
        QVERIFY(pictureOf(scene.start()) != empty);
    }
};

GLOAM_SUITE(MoversLookTest)

} // namespace gloam

#include "movers_look_test.moc"
