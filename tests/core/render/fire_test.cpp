// How lasers, the player's fire, harmless bullets, items and a scrolling floor look.
#include "core/barrage/barrage.h"
#include "core/render/art/figure.h"
#include "core/render/raster/rasteriser.h"
#include "tests/core/render/pictures.h"
#include "tests/support/patterns.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class FireLookTest : public QObject {
    Q_OBJECT

    /// A red shot with these fields, from (50, 100).
    static Scene firing(const std::string& fields)
    {
        Scene scene = darkScene();
        const std::string json = "{'p': {'steps': [{'do': 'fire', 'color': '#ff0000', " + fields + "}]}}";
        scene.addEmitter({50, 100}, patternsOf(json, 2).value("p").steps[0]).direction = 0;
        return scene;
    }

    static QImage fireOf(const World& world) { return toQt(Renderer().draw(world.barrage(), {{400, 200}})); }

    static int widthAt(const QImage& image, int x) { return drawnPart(image.copy(x, 0, 1, image.height())).height(); }

    static int whitestIn(const QImage& image)
    {
        int whitest = 0;
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                whitest = std::max(whitest, qGreen(image.pixel(x, y)));
        }
        return whitest;
    }

    static QImage sprite(const Figure& figure)
    {
        Drawing drawing = drawingOf(figure, pixelOf(255, 0, 0), {32, 32}, 0);
        return toQt(rasterised(drawing, {64, 64}));
    }

private Q_SLOTS:
    void anUnseenBulletLeavesNoTrace()
    {
        QVERIFY(drawnPart(fireOf(played(firing("'harmless': true, 'unseen': true"), 9))).isEmpty());
        QVERIFY(!drawnPart(fireOf(played(firing("'harmless': true"), 9))).isEmpty());
    }

    void aLaserHasAWhiteCoreAndHitsOverLessThanHalfOfItsWidth()
    {
        const QImage image = fireOf(played(firing("'laser': 'straight', 'angle': 0, 'radius': 10, 'length': 300"), 30));
        QCOMPARE(image.pixelColor(200, 100), QColor(Qt::white));
        QVERIFY(image.pixelColor(200, 110).red() > 240 && image.pixelColor(200, 110).green() < 20);
        QVERIFY(widthAt(image, 200) >= 40 && widthAt(image, 200) <= 50);
    }

    void aWarningIsAThinLine()
    {
        const QImage image = fireOf(played(firing("'laser': 'straight', 'angle': 0, 'radius': 10, 'warning': 60"), 30));
        QVERIFY(widthAt(image, 120) > 0 && widthAt(image, 120) <= 5);
    }

    void aWhiteLaserShowsOnAWhiteFloor()
    {
        Scene scene = firing("'laser': 'straight', 'angle': 0, 'radius': 10, 'length': 300");
        scene.patterns["0"].steps[0].color = Color{255, 255, 255};
        QVERIFY(brightnessOf(pictureOf(played(scene, 30), {.shading = Shading::Unlit}), {200, 115}) < 200);
    }

    void aLooseLaserTapersAndGlidesBetweenTicks()
    {
        const World world = played(firing("'laser': 'loose', 'angle': 0, 'radius': 6, 'length': 160, 'speed': 10"), 25);
        QVERIFY(widthAt(fireOf(world), 296) < widthAt(fireOf(world), 220) * 2 / 3);
        const auto shown = [&](double fraction) {
            return drawnPart(pictureOf(world, {.fraction = fraction}).copy(100, 0, 300, 200));
        };
        QCOMPARE(shown(0.5), shown(1).translated(-5, 0));
    }

    /// Against the distance from the line itself: no joint leaves a gap, or is blended twice.
    void aCurvyLaserIsEvenAlongItsLine()
    {
        const World world =
            played(firing("'laser': 'curvy', 'angle': -70, 'radius': 5, 'length': 400, 'speed': 3, 'steps':"
                          "[{'do': 'turn', 'angle': 1.5, 'per_tick': true}]"),
                   100);
        const QImage image = fireOf(world);
        const Points line = world.barrage().lasers().front().line;
        QVERIFY(line.size() > 90);
        for (std::ptrdiff_t k = 30; k + 30 < line.size(); ++k) {
            const Vec2 aside = perpendicular(normalized(line[k + 1] - line[k - 1]));
            for (const double side : {-1, 1}) {
                QVERIFY(brightnessOf(image, line[k] + aside * (4.5 * side)) > 230);
                QVERIFY(brightnessOf(image, line[k] + aside * (13 * side)) < 30);
            }
        }
    }

    void aGlowingLaserCastsShadows()
    {
        Scene scene = firing("'laser': 'straight', 'angle': 0, 'length': 300, 'glow': 90");
        scene.addWall({0, 120}, {400, 120});
        const QImage light = pictureOf(played(scene, 30), {.shading = Shading::LightMap});
        QVERIFY(brightnessOf(light, {200, 70}) > 60);
        QCOMPARE(brightnessOf(light, {200, 130}), 0);
    }

    void onlyWhatHurtsHasAWhiteCore()
    {
        for (int style = 0; style < bulletStyleCount; ++style) {
            const BulletLook look{.style = BulletStyle(style)};
            const BulletLook harmless{.style = BulletStyle(style), .isHarmless = true};
            const QImage hostile = sprite(bulletFigure(look, 10));
            QVERIFY(whitestIn(hostile) > 200);
            for (const Figure& other : {bulletFigure(harmless, 10), bulletFigure(look, 10, Team::Player),
                                        bulletFigure(harmless, 10, Team::Player)}) {
                QVERIFY(whitestIn(sprite(other)) < 150);
                QVERIFY(differInShape(sprite(other), hostile));
            }
            QVERIFY(differInShape(sprite({.motif = Motif::HitPoint, .radius = 10}), hostile));
        }
    }

    void thePlayersFireLiesUnderHostileFire()
    {
        Scene scene = firing("'speed': 0, 'x': 150, 'radius': 8");
        const std::string weapon = scene.addPattern(every(1000, shot(-90, 5)));
        scene.addPlayer({200, 190}).shot = weapon;
        QVERIFY(brightnessOf(pictureOf(played(scene, 10, Control::Fire)), {200, 140}) > 40);
        const auto bullet = [&](Controls held) { return pictureOf(played(scene, 18, held)).copy(196, 96, 8, 8); };
        QVERIFY(differenceOf(bullet(Control::Fire), bullet({})).mean < 1);
    }

    void eachItemHasItsOwnShape()
    {
        const auto item = [](int kind) {
            return sprite({.motif = Motif::Item, .detail = std::uint8_t(kind), .radius = 8});
        };
        for (int kind = 0; kind <= int(ItemKind::Star); ++kind) {
            for (int other = 0; other < kind; ++other)
                QVERIFY(differInShape(item(kind), item(other)));
        }
    }

    void theFloorAndTheBackdropScrollAndRepeat()
    {
        Scene scene = darkScene();
        scene.floorStyle = FloorStyle::Tiles;
        scene.scroll = {-2, 1};
        const auto after = [&](int ticks) { return pictureOf(played(scene, ticks), {.shading = Shading::Unlit}); };
        QVERIFY(after(50) != after(0));
        QCOMPARE(after(50).copy(0, 50, 300, 150), after(0).copy(100, 0, 300, 150));

        scene.backdrop = encodePicture(halves({400, 200}, Qt::red, Qt::blue));
        QCOMPARE(after(50).pixelColor(50, 10), QColor(Qt::red));
        QCOMPARE(after(50).pixelColor(150, 10), QColor(Qt::blue));
        QCOMPARE(after(50).pixelColor(350, 10), QColor(Qt::red));
        QCOMPARE(after(200), after(0));
    }
};

GLOAM_SUITE(FireLookTest)

} // namespace gloam

#include "fire_test.moc"
