// The designer's own art: props, tile grids, textures and sprites, beside QPainter.
#include "core/barrage/barrage.h"
#include "core/base/random.h"
#include "core/render/raster/costume.h"
#include "core/render/thumbnail.h"
#include "core/render/tile_overview.h"
#include "tests/core/render/pictures.h"
#include "tests/support/suite.h"

#include <hwy/targets.h>

namespace gloam {

using namespace test;

class ArtLookTest : public QObject {
    Q_OBJECT

    static constexpr Color floorColor{20, 40, 60};

    /// Each pixel has a colour of its own, so that no slip goes unseen.
    static QImage noise(int width, int height)
    {
        QImage image(width, height, QImage::Format_ARGB32_Premultiplied);
        Random random(width, height);
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x)
                image.setPixel(x, y, qRgb(random.below(256), random.below(256), random.below(256)));
        }
        return image;
    }

    /// Smooth, with no symmetry, and transparent at its border.
    static QImage comet(int side)
    {
        QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
        image.fill(Qt::transparent);
        QRadialGradient gradient({side / 2.0, side / 2.0}, side * 0.45, {side * 0.7, side * 0.4});
        gradient.setStops({{0, Qt::yellow}, {0.6, Qt::magenta}, {1, Qt::transparent}});
        QPainter(&image).fillRect(image.rect(), gradient);
        return image;
    }

    static Sprite plain(const QColor& color) { return {.image = encodePicture(halves({8, 8}, color, color))}; }

    static Scene litScene(Vec2 size = {203, 150})
    {
        Scene scene = darkScene(size);
        scene.ambient = {255, 255, 255};
        scene.floor = floorColor;
        return scene;
    }

    static Prop& addProp(Scene& scene, Vec2 at, const std::string& sprite = {})
    {
        Prop& prop = scene.props.append({.at = at, .sprite = sprite});
        prop.id = 1000 + Id(scene.props.size());
        return prop;
    }

    static Picture cellsOf(Size size, const std::function<Tile(int, int)>& tileAt)
    {
        QImage cells(toQt(size), QImage::Format_RGB32);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                cells.setPixel(x, y, tileAt(x, y).pixel());
        }
        return encodePicture(cells);
    }

    static QImage paintedOnFloor(const Scene& scene, const std::function<void(QPainter&)>& paint)
    {
        QImage image(int(scene.size.x), int(scene.size.y), QImage::Format_RGB32);
        image.fill(toQt(scene.floor));
        QPainter painter(&image);
        paint(painter);
        return image;
    }

    /// The worst over all instruction sets.
    static Difference differenceFrom(const QImage& expected, const World& world, const RenderOptions& options = {})
    {
        Difference worst;
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            hwy::SetSupportedTargetsForTest(target);
            const Difference each = differenceOf(pictureOf(world, options), expected);
            worst = {std::max(worst.mean, each.mean), std::max(worst.worst, each.worst)};
        }
        hwy::SetSupportedTargetsForTest(0);
        return worst;
    }

    static QString shown(Difference difference) { return QString("%1, %2").arg(difference.mean).arg(difference.worst); }

#define COMPARE_PICTURES(expected, world, mostMean, mostWorst)                                                         \
    if (const Difference found = differenceFrom(expected, world);                                                      \
        found.mean > (mostMean) || found.worst > (mostWorst))                                                          \
    QFAIL(qPrintable(shown(found)))

private Q_SLOTS:
    void aPropAtItsOwnSizeIsExactAtEveryBorder()
    {
        const QImage art = noise(38, 22);
        for (const bool crisp : {false, true}) {
            Scene scene = litScene();
            scene.sprites["art"] = {.image = encodePicture(art), .crisp = crisp};
            const Points places{{3, 2}, {200, 147}, {100, 64}, {-18, 90}, {110, 70}};
            for (const Vec2 at : places)
                addProp(scene, at, "art");
            const QImage expected = paintedOnFloor(scene, [&](QPainter& painter) {
                for (const Vec2 at : places)
                    painter.drawImage(toQt(at - Vec2{19, 11}), art);
            });
            COMPARE_PICTURES(expected, scene.start(), 0, 0);
        }
    }

    void aTurnedScaledAndFadedPropMatchesQPainter()
    {
        const QImage art = comet(40);
        for (const bool additive : {false, true}) {
            for (const double angle : {0, 33, 90, 200}) {
                Scene scene = litScene();
                scene.sprites["art"] = {
                    .image = encodePicture(art), .origin = Vec2{10, 25}, .scale = 2, .additive = additive};
                Prop& prop = addProp(scene, {100.3, 70.6}, "art");
                prop.angle = angle;
                prop.scale = {-1.3, 0.8};
                prop.opacity = 0.75;
                const QImage expected = paintedOnFloor(scene, [&](QPainter& painter) {
                    painter.setRenderHint(QPainter::SmoothPixmapTransform);
                    painter.setCompositionMode(additive ? QPainter::CompositionMode_Plus
                                                        : QPainter::CompositionMode_SourceOver);
                    painter.setTransform(QTransform().translate(100.3, 70.6).rotate(angle).scale(-2.6, 1.6));
                    QImage faded = art;
                    QPainter fader(&faded);
                    fader.setCompositionMode(QPainter::CompositionMode_DestinationIn);
                    fader.fillRect(faded.rect(), QColor(0, 0, 0, 192));
                    fader.end();
                    painter.drawImage(QPointF(-10, -25), faded);
                });
                COMPARE_PICTURES(expected, scene.start(), 0.5, 8);
            }
        }
    }

    void propsLieByDepthThenOrderAndMove()
    {
        Scene scene = litScene();
        scene.sprites = {{"red", plain(Qt::red)}, {"green", plain(Qt::green)}};
        addProp(scene, {20, 20}, "red").order = 1;
        addProp(scene, {20, 20}, "green");
        scene.addPolygon({{40, 0}, {120, 40}}).color = {0, 0, 255};
        addProp(scene, {60, 20}, "red");
        addProp(scene, {100, 20}, "red").depth = Depth::Walls;
        for (const auto& [x, depth] : {std::pair(40.0, Depth::Walls), std::pair(80.0, Depth::Overhead)}) {
            scene.addToken(TokenKind::Bonus, {x, 80}).sprite = "green";
            addProp(scene, {x, 80}, "red").depth = depth;
        }
        addProp(scene, {20, 120}, "red").motion.write() = {.path = {{180, 120}}, .period = 4};
        const QImage picture = pictureOf(played(scene, 2));
        QCOMPARE(picture.pixelColor(20, 20), Qt::red);
        QCOMPARE(picture.pixelColor(60, 20), Qt::blue);
        QCOMPARE(picture.pixelColor(100, 20), Qt::red);
        QCOMPARE(picture.pixelColor(40, 80), Qt::green);
        QCOMPARE(picture.pixelColor(80, 80), Qt::red);
        QCOMPARE(picture.pixelColor(180, 120), Qt::red);
        QCOMPARE(picture.pixelColor(20, 120), toQt(floorColor));
    }

    void aSheetPlaysItsFramesUnlessACellIsChosen()
    {
        Scene scene = litScene();
        scene.sprites["sheet"] = {
            .image = encodePicture(halves({16, 8}, Qt::red, Qt::green)), .cell = Vec2{8, 8}, .ticks = 2, .scale = 4};
        addProp(scene, {20, 20}, "sheet");
        addProp(scene, {80, 20}, "sheet").cell = 1;
        scene.props.append({.at = {150, 20},
                            .tiles = TileGrid{.cells = cellsOf({1, 1}, [](int, int) { return Tile{1}; }),
                                              .tilesets = {{.sprite = "sheet", .animated = true}}}});
        Renderer renderer;
        for (const int tick : {0, 2, 4}) {
            const QImage picture = toQt(renderer.draw(played(scene, tick), arenaCamera(scene.size)));
            const QColor frame = tick == 2 ? Qt::green : Qt::red;
            QCOMPARE(picture.pixelColor(35, 20), frame); // at the edge, where the next cell must not bleed in
            QCOMPARE(picture.pixelColor(154, 16), frame);
            QCOMPARE(picture.pixelColor(64, 20), Qt::green);
        }
        scene.sprites["sheet"].image = encodePicture(halves({16, 8}, Qt::blue, Qt::green));
        QCOMPARE(toQt(renderer.draw(scene.start(), arenaCamera(scene.size))).pixelColor(20, 20), Qt::blue);
    }

    void textFillsItsBoxAndOnlyGlowingPropsShowInTheDark()
    {
        Scene scene = darkScene();
        Prop& prop = addProp(scene, {200, 100});
        prop.text = "Gloam\nat dusk";
        prop.textSize = 40;
        QVERIFY(drawnPart(pictureOf(scene.start())).isEmpty());
        scene.props[0].glows = true;
        const QRect drawn = drawnPart(pictureOf(scene.start()));
        const Box box = Box::of(cornersOf(scene.props[0], {}));
        QVERIFY(QRectF(toQt(box.min), toQt(box.max)).contains(drawn));
        QVERIFY(drawn.width() > 0.85 * box.size().x && drawn.height() > 0.6 * box.size().y);
    }

    void aLongLineAmongManyEmptyOnesIsMeasuredAndDrawn()
    {
        Scene scene = darkScene();
        Prop& prop = addProp(scene, {200, 100});
        prop.text = std::string(499, '\n') + std::string(1000, 'W') + std::string(499, '\n') + " ";
        prop.glows = true;
        const Vec2 letter = ownBoxOf({.text = "W"}, {}).size();
        const Vec2 whole = ownBoxOf(prop, {}).size();
        QCOMPARE(whole.y, 999 * letter.y);
        QVERIFY(whole.x > 700 * letter.x && whole.x < 1000 * letter.x);
        QVERIFY(drawnPart(pictureOf(scene.start())).width() > 390);
    }

    void textIsTheSameWithEitherLineEnding()
    {
        QCOMPARE(toQt(imageOfLines("Gloam\r\n\r\nat dusk", 20)), toQt(imageOfLines("Gloam\n\nat dusk", 20)));
    }

    /// Each at its sharpest, they would take 3 GB.
    void muchLargeTextIsDrawnCoarser()
    {
        Scene scene = darkScene();
        for (int index = 0; index < 100; ++index) {
            Prop& prop = addProp(scene, {200, 100});
            prop.text = std::to_string(index) + std::string(15, '\n') + "I" + std::string(15, '\n') + "WWWWWWWWWW";
            prop.textSize = 10'000;
            prop.glows = true;
        }
        QVERIFY(brightnessOf(pictureOf(scene.start()), {200, 100}) > 200);
    }

    void anOverviewKeepsToItsShareOfMemory()
    {
        const Sprites sprites{{"red", plain(Qt::red)}};
        const TileGrid grid{.cells = cellsOf({128, 128}, [](int, int) { return Tile{1}; }),
                            .across = {8, 0},
                            .down = {0, 8},
                            .tilesets = {{.sprite = "red", .offset = {0, 8}}}};
        Wardrobe wardrobe;
        wardrobe.begin(sprites, 0);
        TileOverview overview;
        for (const auto& [share, side] : {std::pair(1e6, 512), std::pair(5000.0, 64), std::pair(0.0, 2)}) {
            const Image texels =
                overview.brush({grid, wardrobe}, sprites, Affine::scaling(4), Box::around({}, 600), share)
                    .value_or(Brush())
                    .texels;
            QCOMPARE(texels.width(), side);
            QCOMPARE(texels.at(1, 1), qRgb(255, 0, 0));
        }
    }

    void numbersThatMeanOneCellShareItsSmallerCopies()
    {
        Costume costume(plain(Qt::red), 1);
        const auto shrunk = [&](int cell) { return costume.brush(cell, Affine::scaling(0.25), whitePixel).texels; };
        QVERIFY(shrunk(0).isSharedWith(shrunk(12'345)));
    }

    void aMapThatRoundingCouldNotInvertIsFlat()
    {
        QVERIFY((Affine::turn(10) * Affine::scaling(1e7, 1e-11) * Affine::turn(60)).isFlat());
        QVERIFY(!(Affine::turn(10) * Affine::scaling(1e7, 1e-3) * Affine::turn(60)).isFlat());
    }

    void tilesAreFlippedAndPlacedAsInTiled_data()
    {
        QTest::addColumn<QSize>("tile");
        QTest::addColumn<QList<QPoint>>("grid"); // across, down, odd rows and odd columns
        QTest::newRow("square") << QSize(16, 16) << QList<QPoint>{{16, 0}, {0, 16}, {}, {}};
        QTest::newRow("small") << QSize(7, 7) << QList<QPoint>{{7, 0}, {0, 7}, {}, {}};
        QTest::newRow("larger than cells") << QSize(20, 44) << QList<QPoint>{{16, 0}, {0, 16}, {}, {}};
        QTest::newRow("isometric") << QSize(32, 16) << QList<QPoint>{{16, 8}, {-16, 8}, {}, {}};
        QTest::newRow("staggered rows") << QSize(32, 16) << QList<QPoint>{{32, 0}, {0, 8}, {16, 0}, {}};
        QTest::newRow("staggered columns") << QSize(32, 16) << QList<QPoint>{{16, 0}, {0, 16}, {}, {0, 8}};
        QTest::newRow("even columns") << QSize(32, 16) << QList<QPoint>{{16, 0}, {0, 16}, {}, {0, -8}};
    }

    void tilesAreFlippedAndPlacedAsInTiled()
    {
        QFETCH(const QSize, tile);
        QFETCH(const QList<QPoint>, grid);
        const auto tileAt = [](int x, int y) {
            Random random(x, y);
            return Tile{random.below(4), random.below(2) == 0, random.below(2) == 0, random.below(2) == 0};
        };
        const QImage sheet = noise(3 * tile.width() + 6, tile.height() + 2);
        const auto vector = [&](int index) { return fromQt(QPointF(grid[index])); };
        const TileGrid tiles{.cells = cellsOf({24, 24}, tileAt),
                             .across = vector(0),
                             .down = vector(1),
                             .oddRows = vector(2),
                             .oddColumns = vector(3),
                             .tilesets = {{.sprite = "sheet", .offset = {1, 16}}}};
        Scene scene = litScene();
        scene.sprites["sheet"] = {.image = encodePicture(sheet),
                                  .cell = Vec2{double(tile.width()), double(tile.height())},
                                  .margin = 1,
                                  .gap = 2,
                                  .crisp = true};
        addProp(scene, {-5, -9}).tiles = tiles;
        scene.addPolygon({{30, 30}, {90, 90}}).skin.write().hidden = true;
        scene.addWall({0, 100}, {200, 120}).skin.write().hidden = true;

        const QImage expected = paintedOnFloor(scene, [&](QPainter& painter) {
            std::vector<int> columns(24);
            std::iota(columns.begin(), columns.end(), 0);
            std::ranges::stable_sort(columns, {}, [&](int x) { return x % 2 * grid[3].y(); });
            for (int y = 0; y < 24; ++y) {
                for (const int x : columns) {
                    const Tile each = tileAt(x, y);
                    if (each.number == 0)
                        continue;
                    QImage image = sheet.copy({{1 + (each.number - 1) * (tile.width() + 2), 1}, tile});
                    if (each.flipsDiagonally)
                        image = image.transformed(QTransform().rotate(90)).transformed(QTransform::fromScale(-1, 1));
                    painter.drawImage(
                        toQt(tiles.placeOf(x, y) + Vec2{-4, 7.0 - image.height()}),
                        image.transformed(QTransform::fromScale(each.flipsX ? -1 : 1, each.flipsY ? -1 : 1)));
                }
            }
        });
        COMPARE_PICTURES(expected, scene.start(), 0, 0);
    }

    void aHexagonalTileTurnsInSixths()
    {
        const QImage art = comet(60);
        Scene scene = litScene();
        scene.sprites["art"] = {.image = encodePicture(art)};
        addProp(scene, {50, 100}).tiles = {
            .cells = cellsOf({2, 1}, [](int x, int) { return Tile{1, true, false, x == 0, x == 1}; }),
            .across = {60, 0},
            .hexagonal = true,
            .tilesets = {{.sprite = "art"}}};
        const QImage expected = paintedOnFloor(scene, [&](QPainter& painter) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            for (const int x : {0, 1}) {
                painter.setTransform(QTransform().translate(80 + 60 * x, 70).rotate(60 + 60 * x).scale(-1, 1));
                painter.drawImage(QPointF(-30, -30), art);
            }
        });
        COMPARE_PICTURES(expected, scene.start(), 0.5, 8);
    }

    /// The tiles are chequered pixel by pixel, so any aliasing or seam shows as a pixel that is not a middle grey.
    void tilesNeitherShimmerNorShowSeamsAtAnyZoom()
    {
        QImage chequer(16, 16, QImage::Format_RGB32);
        for (int index = 0; index < 256; ++index)
            chequer.setPixelColor(index % 16, index / 16, (index + index / 16) % 2 == 0 ? Qt::white : Qt::black);
        Scene scene = litScene({16'000, 16'000});
        scene.floor = {255, 0, 0};
        scene.sprites["tile"] = {.image = encodePicture(chequer), .crisp = true};
        addProp(scene, {}).tiles = {.cells = cellsOf({1000, 1000}, [](int, int) { return Tile{1}; }),
                                    .across = {16, 0},
                                    .down = {0, 16},
                                    .tilesets = {{.sprite = "tile", .offset = {0, 16}}}};
        const World world = scene.start();
        QImage grey(100, 100, QImage::Format_RGB32);
        grey.fill(QColor(128, 128, 128));
        Renderer renderer;
        for (const double scale : {0.66, 0.5, 0.37, 0.3, 0.13, 0.05, 0.007}) {
            for (const Vec2 centre : {Vec2{8000, 8000}, Vec2{7403.3, 8601}}) {
                const QImage picture = toQt(renderer.draw(world, Camera::centredOn(centre, scale, {100, 100})));
                QVERIFY2(differenceOf(picture, grey).worst <= 2, qPrintable(QString::number(scale)));
            }
        }
    }

    void anOverviewIsTheAverageOfTheWholePicture()
    {
        QImage sheet(64, 16, QImage::Format_ARGB32_Premultiplied);
        sheet.fill(Qt::transparent);
        QPainter painter(&sheet);
        painter.setPen(Qt::NoPen);
        for (const int x : {0, 32}) {
            painter.setBrush(x == 0 ? Qt::green : Qt::white);
            painter.drawPolygon(QPolygon({{x, 8}, {x + 16, 0}, {x + 32, 8}, {x + 16, 16}}));
        }
        painter.end();
        for (const bool isStaggered : {false, true}) {
            Scene scene = litScene({1600, 800});
            scene.sprites["sheet"] = {.image = encodePicture(sheet), .cell = Vec2{32, 16}, .crisp = true};
            addProp(scene, {isStaggered ? 0.0 : 800.0, 0}).tiles = {
                .cells = cellsOf({70, 70}, [](int x, int y) { return Tile{(x / 9 + y / 14) % 3}; }),
                .across = isStaggered ? Vec2{32, 0} : Vec2{16, 8},
                .down = isStaggered ? Vec2{0, 8} : Vec2{-16, 8},
                .oddRows = {isStaggered ? 16.0 : 0, 0},
                .tilesets = {{.sprite = "sheet", .offset = {0, 16}}}};
            const QImage overview = toQt(drawArena(scene.start(), 0.125));
            const QImage expected = pictureOf(scene.start()).scaled(overview.size(), {}, Qt::SmoothTransformation);
            const Difference difference = differenceOf(overview, expected);
            QVERIFY2(difference.mean < 4, qPrintable(shown(difference)));
        }
    }

    void texturesRepeatOverEachSurface()
    {
        const QImage art = noise(21, 13);
        Scene scene = litScene();
        scene.sprites["art"] = {.image = encodePicture(art), .scale = 2, .crisp = true};
        scene.floorTexture = "art";
        scene.scroll = {3, -5};
        const auto floorAfter = [&](int ticks) {
            return paintedOnFloor(scene, [&](QPainter& painter) {
                painter.translate(3 * ticks, -5 * ticks);
                painter.fillRect(-50, -50, 400, 400, art.scaled(42, 26));
            });
        };
        COMPARE_PICTURES(floorAfter(2), played(scene, 2), 0, 0);

        scene.floorTexture = {};
        scene.addZone({{10, 10}, {60, 140}}).texture = "art";
        scene.addPolygon({{80, 10}, {130, 140}}).skin.write().texture = "art";
        Wall& wall = scene.addWall({170, 0}, {170, 150});
        wall.width = 20;
        wall.skin.write().texture = "art";
        for (const QRect part : {QRect(10, 10, 50, 130), QRect(80, 10, 50, 130), QRect(160, 0, 20, 150)})
            QCOMPARE(differenceOf(pictureOf(scene.start()).copy(part), floorAfter(0).copy(part)).worst, 0);

        scene.polygons[0].motion.write() = {.path = {{112, 78}}, .period = 2};
        const QRect part(80, 10, 50, 130);
        QCOMPARE(differenceOf(pictureOf(played(scene, 1)).copy(part.translated(7, 3)), floorAfter(0).copy(part)).worst,
                 0);
    }

    void aSmoothTextureBlendsAcrossItsOwnBorder()
    {
        const QImage art = noise(20, 20);
        Scene scene = litScene();
        scene.sprites["art"] = {.image = encodePicture(art), .scale = 3.3};
        scene.floorTexture = "art";
        const QImage expected = paintedOnFloor(scene, [&](QPainter& painter) {
            painter.setRenderHint(QPainter::SmoothPixmapTransform);
            painter.scale(3.3, 3.3);
            painter.fillRect(0, 0, 100, 100, art);
        });
        COMPARE_PICTURES(expected, scene.start(), 3, 24);
    }

    void lightAndSightSoakIntoAHiddenSolidButNotPastIt()
    {
        for (const Fog fog : {Fog::Off, Fog::Memory}) {
            Scene scene = darkScene();
            scene.rules.fog = fog;
            scene.ambient = fog == Fog::Off ? Color{0, 0, 0} : Color{255, 255, 255};
            scene.addPlayer({100, 100});
            scene.addLight({100, 100}, 1000).falloff = Falloff::Flat;
            scene.addPolygon({{150.5, 0}, {180, 200}}).skin.write().hidden = true;
            const QImage picture = pictureOf(played(scene, 1), {.showsFog = true});
            for (int x = 140; x < 155; ++x)
                QVERIFY(brightnessOf(picture, {double(x), 100}) > 230);
            QVERIFY(brightnessOf(picture, {176, 100}) > 64 && brightnessOf(picture, {176, 100}) < 200);
            QCOMPARE(brightnessOf(picture, {186, 100}), 0);
        }
    }

    void fogRemembersOnlyPropsThatStandStill()
    {
        Scene scene = litScene({400, 200});
        scene.rules.fog = Fog::Memory;
        scene.sprites["red"] = plain(Qt::red);
        scene.addPlayer({100, 100});
        scene.addWall({200, 0}, {200, 200}).when = {"tick > 5"};
        addProp(scene, {300, 50}, "red");
        addProp(scene, {300, 150}, "red").motion.write().spin = 1;
        const QImage picture = pictureOf(played(scene, 10), {.showsFog = true});
        QVERIFY(qRed(picture.pixel(300, 50)) > 64 && qRed(picture.pixel(300, 50)) < 160);
        QCOMPARE(picture.pixel(300, 150), picture.pixel(300, 100));
    }

    void bulletsWearSpritesAsQPainterDrawsThem()
    {
        const QImage art = comet(32);
        for (const double radius : {12, 200}) { // the second is too large for the atlas
            for (const bool additive : {false, true}) {
                Scene scene = litScene();
                scene.sprites["art"] = {.image = encodePicture(art), .radius = 12, .facing = 270, .additive = additive};
                scene.layers = {{.id = 500}};
                for (int index = 0; index < (radius > 100 ? 2 : 24); ++index) {
                    Step step = shot(45 * index, 0);
                    step.sprite = "art";
                    step.radius = Expression::of(radius);
                    scene.addEmitter({0.25 + std::floor(202.0 * index / 23), 0.75 + index * 59 % 150}, step).layer =
                        500;
                }
                const World world = played(scene, 1);
                const Bullets& bullets = world.barrage().bullets();
                QVERIFY(bullets.size() >= 2);
                const QImage expected = paintedOnFloor(scene, [&](QPainter& painter) {
                    painter.setRenderHint(QPainter::SmoothPixmapTransform);
                    painter.setCompositionMode(additive ? QPainter::CompositionMode_Plus
                                                        : QPainter::CompositionMode_SourceOver);
                    for (int index = 0; index < bullets.size(); ++index) {
                        painter.setTransform(QTransform()
                                                 .translate(bullets.x[index], bullets.y[index])
                                                 .rotate(bullets.facing[index] - 270)
                                                 .scale(radius / 12, radius / 12));
                        painter.drawImage(QPointF(-16, -16), art);
                    }
                });
                const Difference difference = differenceFrom(expected, world, {.hiddenLayers = {500}});
                QVERIFY2(difference.mean < 1.5, qPrintable(shown(difference)));
            }
        }
    }

    void aTintedSpriteTakesItsWearersColour()
    {
        Scene scene = litScene();
        scene.sprites["white"] = plain(Qt::white);
        scene.sprites["white"].tinted = true;
        Step step = shot(0, 30);
        step.sprite = "white";
        step.color = Color{255, 0, 255};
        scene.addEmitter({20, 20}, step);
        Token& token = scene.addToken(TokenKind::Bonus, {20, 100});
        token.sprite = "white";
        token.color = Color{0, 255, 0};
        scene.addWave({150, 100}, {.color = {255, 255, 0}, .sprite = "white"});
        const World world = played(scene, 2);
        const QImage picture = pictureOf(world);
        QCOMPARE(picture.pixelColor(toQt(world.barrage().bullets().at(0)).toPoint()), Qt::magenta);
        QCOMPARE(picture.pixelColor(28, 108), Qt::green);
        QCOMPARE(picture.pixelColor(toQt(world.enemies()[0].at + Vec2{27, 27}).toPoint()), Qt::yellow);
    }

    void aHitLightsUpABossFarLessThanAnotherEnemy()
    {
        const auto brightnessWhenHit = [](bool isBoss) {
            Scene scene = litScene();
            scene.sprites["grey"] = plain({100, 100, 100});
            scene.addPlayer({100, 140}).shot = scene.addPattern(every(1000, shot(-90, 10)));
            scene.addWave({100, 50}, {.sprite = "grey", .health = Expression("9"), .isBoss = isBoss});
            World world = scene.start();
            while (world.tick() < 60 && (world.tick() == 0 || !world.enemies()[0].lastHit))
                world.step({Control::Fire});
            return brightnessOf(pictureOf(world), {80, 30});
        };
        QCOMPARE(brightnessWhenHit(true), 115);
        QCOMPARE(brightnessWhenHit(false), 170);
    }

    void thePlayersShotsWearTheirOwnSprites()
    {
        Scene scene = litScene();
        scene.sprites = {{"red", plain(Qt::red)}, {"green", plain(Qt::green)}};
        Step step = shot(0, 10);
        step.sprite = "red";
        scene.addEmitter({20, 20}, step);
        step.sprite = "green";
        const std::string weapon = scene.addPattern(every(1000, step));
        scene.addPlayer({20, 100}).shot = weapon;
        const World world = played(scene, 8, Control::Fire);
        const QImage picture = pictureOf(world);
        QCOMPARE(picture.pixelColor(toQt(world.barrage().bullets().at(0)).toPoint()), Qt::red);
        QCOMPARE(picture.pixelColor(toQt(world.shots()->bullets().at(0)).toPoint()), Qt::green);
    }

    void aThumbnailShowsTheArt()
    {
        Scene scene = litScene({400, 200});
        scene.sprites = {{"red", plain(Qt::red)}, {"green", plain(Qt::green)}, {"blue", plain(Qt::blue)}};
        scene.floorTexture = "blue";
        addProp(scene, {100, 100}, "red").scale = {5, 5};
        Step step = shot(0, 0);
        step.sprite = "green";
        step.radius = {"20"};
        scene.addEmitter({300, 100}, step);
        const QImage picture = toQt(thumbnailOf(unfolded(scene, indexWalls(scene)), {100, 50}));
        QCOMPARE(picture.pixelColor(50, 25), Qt::blue);
        QCOMPARE(picture.pixelColor(25, 25), Qt::red);
        QCOMPARE(picture.pixelColor(75, 25), Qt::green);
    }

    void aLaserAndADoorAreStretchedFromEndToEnd()
    {
        Scene scene = litScene({400, 200});
        scene.sprites["bar"] = {.image = encodePicture(halves({40, 4}, Qt::red, Qt::green)), .crisp = true};
        Wall& door = scene.addWall({300, 50}, {100, 50});
        door.door = Door();
        door.skin.write().sprite = "bar";
        Step step = shot(0, 0);
        step.sprite = "bar";
        step.laser = LaserKind::Straight;
        step.length = {"200"};
        step.radius = {"10"};
        scene.addEmitter({100, 150}, step);
        const QImage picture = pictureOf(played(scene, 70));
        const QImage expected = paintedOnFloor(scene, [&](QPainter& painter) {
            painter.drawImage(100, 40, halves({200, 20}, Qt::green, Qt::red));
            painter.drawImage(100, 140, halves({200, 20}, Qt::red, Qt::green));
        });
        for (const QRect part : {QRect(0, 0, 400, 100), QRect(130, 100, 270, 100)})
            QCOMPARE(differenceOf(picture.copy(part), expected.copy(part)).worst, 0);
    }

    void theHitPointShowsOverThePlayersSpriteAndARoof()
    {
        Scene scene = litScene();
        scene.sprites = {{"green", plain(Qt::green)}, {"blue", plain(Qt::blue)}};
        scene.addPlayer({100, 70}).sprite = "green";
        QCOMPARE(pictureOf(played(scene, 1)).pixelColor(100, 70), Qt::green);
        addProp(scene, {100, 70}, "blue").depth = Depth::Overhead;
        QVERIFY(qRed(pictureOf(played(scene, 1, Control::Focus)).pixel(100, 70)) > 200);
    }

    void whatWearsAMissingSpriteKeepsItsOwnLook()
    {
        const auto pictureWith = [](const std::string& name) {
            Scene scene = litScene();
            scene.floorTexture = name;
            scene.addPlayer({20, 20}).sprite = name;
            scene.addToken(TokenKind::Key, {60, 20}).sprite = name;
            scene.addWave({150, 100}, {.sprite = name});
            scene.addPolygon({{100, 10}, {130, 40}}).skin.write().texture = name;
            scene.addZone({{150, 10}, {190, 40}}).texture = name;
            Step step = shot(0, 20);
            step.sprite = name;
            step.style = BulletStyle::Orb;
            step.color = Color{0xf8, 0x40, 0x80};
            scene.addEmitter({20, 100}, step);
            addProp(scene, {50, 50}, name);
            return pictureOf(played(scene, 2));
        };
        QCOMPARE(differenceOf(pictureWith("missing"), pictureWith({})).worst, 0);
    }

    void extremeSizesStillCoverWhatTheyShould()
    {
        for (const double size : {0.001, 1.0, 1000.0}) {
            for (const double stretch : {0.0, 1e-9, -1.0, 10'000.0}) {
                Scene scene = litScene();
                scene.sprites["red"] = plain(Qt::red);
                scene.sprites["red"].scale = size;
                scene.floorTexture = "red";
                addProp(scene, {100, 70}, "red");
                addProp(scene, {1e9, -1e9}, "red");
                Prop& text = addProp(scene, {100, 70});
                text.text = "W";
                text.textSize = 10'000;
                text.color = {255, 0, 0};
                addProp(scene, {100, 70}).tiles = {
                    .cells = cellsOf({20, 20}, [](int, int) { return Tile{Tile::lastNumber}; }),
                    .across = {0.1, 0},
                    .down = {0, 0.2},
                    .tilesets = {{.sprite = "red", .scale = {size, size}}}};
                for (Prop& prop : scene.props) {
                    prop.scale = {stretch, std::abs(stretch) / 2};
                    prop.angle = 10;
                }
                for (const double scale : {1e-3, 1.0, 1e3}) {
                    const Camera camera{{70, 70}, Vec2{100, 70} - Vec2{35.5, 35.5} / scale, scale};
                    const QRgb middle = toQt(Renderer().draw(scene.start(), camera)).pixel(35, 35);
                    QVERIFY(qRed(middle) > 250 && qGreen(middle) < 4);
                }
            }
        }
    }
};

#undef COMPARE_PICTURES

GLOAM_SUITE(ArtLookTest)

} // namespace gloam

#include "art_test.moc"
