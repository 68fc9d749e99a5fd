#include "core/base/random.h"
#include "core/render/raster/scaling.h"
#include "tests/core/render/pictures.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gloam::test {

class SceneryTest : public QObject {
    Q_OBJECT

    static QImage unlit(const World& world) { return pictureOf(world, {.shading = Shading::Unlit}); }

    static Scene blackFloor()
    {
        Scene scene = darkScene({200, 100});
        scene.floor = fromQt(Qt::black);
        return scene;
    }

    /// The contrast ratio of the Web Content Accessibility Guidelines, from 1 to 21.
    static double contrastOf(const QColor& first, const QColor& second)
    {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.05 + 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF());
        };
        return std::max(luminance(first) / luminance(second), luminance(second) / luminance(first));
    }

private Q_SLOTS:
    void theLightMultipliesTheFloorAndTheSurroundLiesOutside()
    {
        Scene scene = darkScene();
        scene.ambient = {255, 128, 0};
        scene.floor = {200, 100, 50};
        const QImage image =
            toQt(Renderer().draw(scene.start(), {{430, 230}, {-10, -10}}, {.surround = fromQt(Qt::blue)}));
        QCOMPARE(drawnPart(image), QRect(10, 10, 400, 200));
        QCOMPARE(image.pixel(0, 0), qRgb(0, 0, 255));
        QCOMPARE(image.pixel(10, 10), qRgb(200, 50, 0));
        QCOMPARE(unlit(scene.start()).pixel(0, 0), qRgb(200, 100, 50));
    }

    void aBackdropOfTheArenasSizeComesOutExactly()
    {
        QImage picture(61, 70, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 61 * 70; ++pixel)
            picture.setPixel(pixel % 61, pixel / 61, qRgb(pixel * 7, pixel * 13, pixel / 17));
        Scene scene = darkScene({61, 70});
        scene.backdrop = encodePicture(picture);
        QCOMPARE(unlit(scene.start()), picture);
    }

    void aBackdropIsStretchedOverTheArenaAndShowsTheFloorThroughIt()
    {
        Renderer renderer;
        Scene scene = darkScene();
        for (const QSize size : {QSize(8, 1), QSize(3000, 50), QSize(20, 900)}) {
            const QColor color(size.height() % 256, 0, 9);
            scene.backdrop = encodePicture(halves(size, color, Qt::transparent));
            const QImage image = toQt(renderer.draw(scene.start(), {{200, 100}, {}, 0.5}, {.shading = Shading::Unlit}));
            QCOMPARE(image.pixelColor(80, 99), color);
            QCOMPARE(image.pixelColor(120, 0), toQt(scene.floor));
        }
    }

    void aFineBackdropSeenFromAfarIsAveraged()
    {
        QImage stripes(1024, 4, QImage::Format_RGB32);
        for (int pixel = 0; pixel < 4096; ++pixel)
            stripes.setPixelColor(pixel % 1024, pixel / 1024, pixel % 4 < 2 ? Qt::white : Qt::black);
        Scene scene = darkScene({93, 4});
        scene.backdrop = encodePicture(stripes);
        const QImage image = unlit(scene.start());
        for (int x = 0; x < image.width(); ++x)
            QVERIFY(std::abs(qRed(image.pixel(x, 1)) - 128) <= 2);
    }

    void aBoxFilterAgreesWithQtsAtAnyRatio()
    {
        Random random(3);
        QImage noise(301, 157, QImage::Format_ARGB32_Premultiplied);
        for (int pixel = 0; pixel < 301 * 157; ++pixel)
            noise.setPixel(pixel % 301, pixel / 301, qPremultiply(QRgb(random.bits())));
        for (const Size size : {Size{151, 79}, Size{301, 79}, Size{290, 157}, Size{23, 70}}) {
            const QImage expected = noise.scaled(toQt(size), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
            QCOMPARE_LE(differenceOf(toQt(scaledTo(fromQt(noise), size)), expected).worst, 3);
        }
    }

    void tilesStayWithTheLevelAsTheCameraMoves()
    {
        Scene scene = darkScene();
        scene.floorStyle = FloorStyle::Tiles;
        const QImage whole = unlit(scene.start());
        QVERIFY(brightnessOf(whole, {40, 20}) < brightnessOf(whole, {43, 20}));
        QCOMPARE(toQt(Renderer().draw(scene.start(), {{150, 90}, {57, 33}}, {.shading = Shading::Unlit})),
                 whole.copy(57, 33, 150, 90));
    }

    void wallsMatchQPaintersLines()
    {
        Scene scene = blackFloor();
        scene.addWall({20, 20}, {180, 77}).width = 7;
        scene.addWall({50.3, 90}, {50.3, 10});
        scene.addWall({-1e8, 50.5}, {1e8, 50.5});
        scene.addWall({190, 10}, {120, 12}).width = 2;
        QImage expected(200, 100, QImage::Format_RGB32);
        expected.fill(Qt::black);
        QPainter painter(&expected);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const Wall& wall : scene.walls) {
            const Segment part = *clipped({wall.points[0], wall.points[1]}, scene.arena().grown(10));
            painter.setPen(QPen(toQt(wall.color), wall.width, Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(toQt(part.a), toQt(part.b));
        }
        const Difference difference = differenceOf(unlit(scene.start()), expected);
        QVERIFY2(difference.mean < 0.2 && difference.worst < 30,
                 qPrintable(QString("%1, %2").arg(difference.mean).arg(difference.worst)));
    }

    void polygonsOfEitherWindingAreFilledEvenWhenTheyHoldTheWholeView()
    {
        Points outline{{10, 10}, {3000, 10}, {3000, 3000}, {10, 3000}};
        for (int winding = 0; winding < 2; ++winding, std::ranges::reverse(outline)) {
            Scene scene = darkScene({9000, 9000});
            scene.polygons.append(Polygon{{.id = 1}, outline});
            const QImage image =
                toQt(Renderer().draw(scene.start(), {{50, 50}, {1500, 1500}}, {.shading = Shading::Unlit}));
            QCOMPARE(image.pixelColor(0, 0), toQt(Polygon().color));
            QVERIFY(drawnPart(image).isEmpty());
        }
    }

    void likePolygonsSideBySideLookLikeOne()
    {
        Scene whole = darkScene({200, 100});
        whole.polygons.append(Polygon{{.id = 1}, {{20, 10}, {180, 10}, {180, 50.3}, {140, 50.3}, {140, 90}, {20, 90}}});
        Scene cut = darkScene({200, 100});
        cut.addPolygon({{20, 10}, {180, 50.3}});
        std::ranges::reverse(cut.addPolygon({{20, 50.3}, {70.6, 90}}).points);
        cut.addPolygon({{70.6, 50.3}, {140, 90}});
        Renderer renderer;
        const auto isOneInside = [&](const RenderOptions& options = {.shading = Shading::Unlit}) {
            const QImage picture = toQt(renderer.draw(cut.start(), arenaCamera(cut.size), options));
            return drawnPart(picture.copy(24, 14, 112, 72)).isEmpty();
        };
        QVERIFY(isOneInside());
        const Difference difference = differenceOf(unlit(cut.start()), unlit(whole.start()));
        QVERIFY2(difference.mean < 0.3, qPrintable(QString::number(difference.mean)));

        // Where either has a part of its own to play, the line between them stays.
        cut.polygons[2].when = {"tick < 5"};
        QVERIFY(!isOneInside());
        cut.polygons[2].when = {};
        cut.polygons[2].blocks = Blocks::Light;
        QVERIFY(!isOneInside());
    }

    void aPolygonShowsFromAfarInTheUsualColours()
    {
        Scene scene({1000, 1000});
        scene.polygons.append(Polygon{{.id = 1}, {{300, 300}, {700, 300}, {500, 700}}});
        const QImage image = toQt(drawArena(scene.start(), 0.05));
        QVERIFY(differenceOf(image, toQt(drawArena(Scene(scene.size).start(), 0.05))).worst > 20);
    }

    void aCloseViewFindsItsWallsAfterTheListHasChanged()
    {
        Scene scene = darkScene({9000, 9000});
        scene.addWall({8000, 10}, {8000, 90}).color = fromQt(Qt::red);
        scene.addWall({20, 10}, {20, 90}).color = fromQt(Qt::green);
        Renderer renderer;
        for (int round = 0; round < 2; ++round, scene.walls.removeAt(0))
            QCOMPARE(toQt(renderer.draw(scene.start(), {{50, 50}}, {.shading = Shading::Unlit})).pixel(20, 30),
                     qRgb(0, 255, 0));
    }

    void upperLayersCoverLowerOnesAndHiddenLayersAreLeftOut()
    {
        Scene scene = blackFloor();
        scene.layers = {{.id = 50}};
        Wall& upper = scene.addWall({100, 0}, {100, 100});
        upper.layer = 50;
        upper.color = fromQt(Qt::red);
        scene.addWall({0, 50}, {200, 50}).color = fromQt(Qt::blue);
        QCOMPARE(unlit(scene.start()).pixel(100, 50), qRgb(255, 0, 0));
        QCOMPARE(pictureOf(scene.start(), {.shading = Shading::Unlit, .hiddenLayers = {50}}).pixel(100, 50),
                 qRgb(0, 0, 255));
    }

    void wallsAreDimInTheDarkAndBrightInTheLight()
    {
        Scene scene = darkScene();
        scene.addWall({0, 100}, {400, 100}).width = 6;
        scene.addLight({50, 80}, 100);
        const QImage image = pictureOf(scene.start());
        QCOMPARE(image.pixelColor(50, 98), toQt(Wall().color));
        QVERIFY(brightnessOf(image, {350, 98}) > 0 && brightnessOf(image, {350, 98}) < 40);
    }

    void eachKindOfWallAndDoorDiffersByMoreThanColour()
    {
        Scene scene = blackFloor();
        scene.addWall({100, 20}, {100, 80});
        scene.addToken(TokenKind::Key, {20, 20}).key = "red";
        scene.addToken(TokenKind::Key, {20, 80}).key = "blue";
        QList<QImage> looks;
        const auto look = [&](const World& world) { looks.append(unlit(world).copy(80, 0, 40, 100)); };
        for (const Blocks blocks :
             {Blocks::Light, Blocks::Movement, Blocks::Movement | Blocks::Bullets, Blocks::Everything}) {
            scene.walls[0].blocks = blocks;
            look(scene.start());
        }
        for (const char* key : {"red", "blue", ""}) {
            scene.walls[0].door = Door{key};
            look(scene.start());
        }
        scene.addPlayer({60, 50});
        World world = played(scene, 15, Control::Right);
        QVERIFY(!world.openDoors().ids().isEmpty());
        look(play(world, 130));
        for (qsizetype first = 0; first < looks.size(); ++first) {
            for (qsizetype second = 0; second < first; ++second)
                QVERIFY2(differInShape(looks[first], looks[second]),
                         qPrintable(QString("%1, %2").arg(first).arg(second)));
        }
    }

    void aPictureOverTheLimitIsRefusedWithItsSize()
    {
        QCOMPARE(arenaCamera({400, 200}, 0.001).size, (Size{1, 1}));
        VERIFY_CONTAINS(errorFrom([] { arenaCamera({65'536, 100}); }), QString("65536"));
        VERIFY_CONTAINS(errorFrom([] { arenaCamera({8000, 8000}, 2); }), QString("megapixels"));
    }

    void aBackdropKeepsToItsRegionWithTheFloorRoundIt()
    {
        Scene scene = darkScene();
        scene.floorStyle = FloorStyle::Tiles;
        QImage expected = unlit(scene.start());
        QPainter(&expected).fillRect(0, 30, 131, 50, Qt::red);
        scene.backdrop = encodePicture(halves({2, 2}, Qt::red, Qt::red));
        scene.backdropRegion = {{-20, 30}, {131, 80}};
        QCOMPARE(unlit(scene.start()), expected);
        scene.backdropRegion = {{50, 30}, {50, 80}};
        QVERIFY(unlit(scene.start()).pixelColor(50, 50) != Qt::red);
    }

    void theUsualColoursStandOutFromTheFloor()
    {
        // A file's defaults, and those of a new level.
        for (const auto& [ambient, floor] :
             {std::pair(Level().ambient, Level().floor), {Color::of(0x22263c), Color::of(0xd8d4dc)}}) {
            Scene scene({400, 200});
            scene.ambient = ambient;
            scene.floor = floor;
            scene.addWall({20.5, 20}, {20.5, 180});
            scene.polygons.append(Polygon{{.id = 9}, {{100, 50}, {200, 50}, {200, 150}}});
            const auto contrastAt = [&](Shading shading, QPoint pixel) {
                const QImage image = pictureOf(scene.start(), {.shading = shading});
                return contrastOf(image.pixelColor(pixel), image.pixelColor(300, 100));
            };
            QVERIFY(contrastAt(Shading::Plan, {20, 100}) > 3);
            QVERIFY(contrastAt(Shading::Plan, {180, 80}) > 1.4);
            QVERIFY(contrastAt(Shading::Lit, {180, 80}) > 1.4);
        }
        for (const char* key : {"red", "blue", "navy", "indigo", "purple", "green", "cellar"})
            QVERIFY2(contrastOf(toQt(keyColor(key)), 0x1d2034) > 4.5, key);
    }
};

GLOAM_SUITE(SceneryTest)

} // namespace gloam::test

#include "scenery_test.moc"
