#include "core/sim/sight.h"
#include "tests/core/render/pictures.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class MechanicsLookTest : public QObject {
    Q_OBJECT

    static constexpr Box zoneBox{{150, 60}, {250, 140}};

    static Scene litScene()
    {
        Scene scene = darkScene();
        scene.ambient = {255, 255, 255};
        scene.floor = {40, 40, 40};
        return scene;
    }

    static QImage zonePicture(const std::function<void(Zone&)>& set, int ticks = 0, const RunOptions& options = {})
    {
        Scene scene = litScene();
        set(scene.addZone(zoneBox));
        return pictureOf(played(scene, ticks, {}, options));
    }

    /// The player can walk down, and round the end of a wall.
    static Scene foggy(Fog fog)
    {
        Scene scene = darkScene();
        scene.ambient = {255, 255, 255};
        scene.rules.fog = fog;
        scene.addPlayer({100, 20});
        scene.addWall({200, 0}, {200, 120});
        return scene;
    }

    static QImage foggyPicture(const World& world) { return pictureOf(world, {.showsFog = true}); }

private Q_SLOTS:
    void zonesDifferWithoutTheirColours()
    {
        const auto sets = [](Zone& zone) { zone.sets = "a"; };
        const std::vector<QImage> pictures{zonePicture(sets),
                                           zonePicture(sets, 0, {.forcedSignals = {{"a", 1}}}),
                                           zonePicture([](Zone& zone) { zone.teleport = {20, 20}; }),
                                           zonePicture([](Zone& zone) { zone.checkpoint = {200, 100}; }),
                                           zonePicture([](Zone& zone) { zone.push = {1, 0}; }),
                                           zonePicture([](Zone& zone) { zone.push = {-1, 0}; }),
                                           zonePicture([](Zone& zone) { zone.pace = 0.5; }),
                                           zonePicture([](Zone& zone) { zone.pace = 2; }),
                                           zonePicture([](Zone& zone) { zone.hurts = true; }),
                                           zonePicture([](Zone& zone) { zone.text = "Hello"; })};
        for (std::size_t a = 0; a < pictures.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                QVERIFY2(differInShape(pictures[a], pictures[b]), qPrintable(QString("%1, %2").arg(a).arg(b)));
        }
    }

    void anExitThatWaitsIsFaint()
    {
        Scene scene({100, 100});
        const QImage empty = pictureOf(scene.start());
        scene.addToken(TokenKind::Exit, {50, 50});
        const double open = differenceOf(pictureOf(scene.start()), empty).mean;
        scene.tokens[0].when = {"0"};
        const double waiting = differenceOf(pictureOf(scene.start()), empty).mean;
        QVERIFY(waiting > open / 10 && waiting < open / 2);
    }

    void whatIsAbsentOrHiddenIsNotDrawn()
    {
        Scene scene = litScene();
        const QImage empty = pictureOf(played(scene, 2));
        scene.addZone(zoneBox).hidden = true;
        scene.addZone(zoneBox).when = {"0"};
        scene.addToken(TokenKind::Bonus, {50, 50}).when = {"0"};
        scene.addEmitter({90, 50}, shot(0, 1)).when = {"0"};
        QCOMPARE(pictureOf(played(scene, 2)), empty);
    }

    void whatMovesIsDrawnWhereItHasGone()
    {
        const auto pictureWith = [](double x, bool moves) {
            Scene scene = litScene();
            scene.addToken(TokenKind::Exit, {x, 50});
            scene.addZone(Box::around({x, 150}, 25)).hurts = true;
            if (moves) {
                scene.tokens[0].motion.write() = {.path = {{x + 128, 50}}, .period = 256};
                scene.zones[0].motion.write() = {.path = {{x + 128, 150}}, .period = 256};
            }
            return pictureOf(played(scene, 64));
        };
        QVERIFY(differenceOf(pictureWith(100, true), pictureWith(164, false)).mean < 0.01);
    }

    void theConeIsPaintedWhereThePlayerWouldBeSeen()
    {
        Scene scene = litScene();
        scene.addWall({150, 90}, {150, 130});
        const QImage bare = pictureOf(played(scene, 1));
        scene.addWave({50, 100}, {.width = 10, .sight = Sight{250, 40}}).direction = 0;
        const World world = played(scene, 1);
        const QImage picture = pictureOf(world);
        const SightCone cone{*world.enemies()[0].type->sight, {50, 100}, 0};
        for (int y = 4; y < 196; y += 3) {
            for (int x = 70; x < 396; x += 3) {
                int corners = 0;
                for (const Vec2 offset : {Vec2{-3, -3}, Vec2{3, -3}, Vec2{3, 3}, Vec2{-3, 3}})
                    corners += int(cone.sees(Vec2{x + 0.5, y + 0.5} + offset, world.obstacles()));
                if (corners % 4 == 0 && std::abs(x - 150) > 5)
                    QCOMPARE(picture.pixel(x, y) != bare.pixel(x, y), corners == 4);
            }
        }
    }

    void fogHidesWhatIsOutOfSightWhenAskedTo()
    {
        const World world = played(foggy(Fog::Sight), 1);
        const QImage clear = pictureOf(world);
        QCOMPARE(clear, pictureOf(played(foggy(Fog::Off), 1)));
        QCOMPARE(foggyPicture(world).pixel(50, 150), clear.pixel(50, 150));
        QCOMPARE(brightnessOf(foggyPicture(world), {300, 100}), 0);
    }

    void memoryKeepsTheFloorButNothingThatMoves()
    {
        const auto thereAndBack = [](const Scene& scene) {
            World world = played(scene, 60, Control::Down);
            return foggyPicture(play(world, 60, Control::Up));
        };
        Scene scene = foggy(Fog::Memory);
        const World early = played(scene, 1);
        World later = early;
        play(later, 60, Control::Down);
        QCOMPARE(brightnessOf(foggyPicture(early), {330, 130}), 0);

        const QImage remembered = thereAndBack(scene);
        QVERIFY(brightnessOf(remembered, {330, 130}) > 80 && brightnessOf(remembered, {330, 130}) < 160);
        QCOMPARE(brightnessOf(remembered, {230, 20}), 0);
        QCOMPARE(brightnessOf(thereAndBack(foggy(Fog::Sight)), {330, 130}), 0);

        scene.addWave({330, 130}, {.width = 20});
        scene.addEmitter({360, 130}, shot(0, 0));
        QCOMPARE(thereAndBack(scene), remembered);

        const Box unseen{{320, 120}, {340, 135}};
        scene.addZone(unseen).motion.write().spin = 1;
        scene.addWall(unseen.min, unseen.max).motion.write().spin = 1;
        scene.addWall(unseen.min, unseen.max).when.text = "tick > 100";
        scene.walls[1].blocks = scene.walls[2].blocks = Blocks::Movement; // or less would have been seen
        scene.tokens.append(Token{{.id = 900, .motion = Motion{.path = {{340, 130}}}}});
        scene.tokens.last().kind = TokenKind::Exit;
        scene.tokens.last().at = {330, 130};
        QCOMPARE(thereAndBack(scene), remembered);
    }
};

GLOAM_SUITE(MechanicsLookTest)

} // namespace gloam

#include "mechanics_test.moc"
