#include "core/authoring/exchange/open_level.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/level_of.h"
#include "tests/support/suite.h"

namespace gloam {

using namespace test;

class UniversalVttTest : public QObject {
    Q_OBJECT

    static OpenedLevel mapWith(const std::string& members)
    {
        return opened(
            quoted("{'resolution': {'map_origin': {'x': 2, 'y': 1}, 'map_size': {'x': 4, 'y': 3}}," + members + "}"));
    }

    static Image drawGrey(const Level& level, Lighting lighting)
    {
        QImage image(int(level.size.x), int(level.size.y), QImage::Format_RGB32);
        image.fill(lighting == Lighting::Unlit && level.tokens.isEmpty() ? Qt::gray : Qt::red);
        return fromQt(image);
    }

private Q_SLOTS:
    void wallsDoorsWindowsAndLightsAreMeasuredFromTheOrigin()
    {
        const Level level =
            mapWith("'line_of_sight': [[{'x': 2, 'y': 1}, {'x': 3, 'y': 1.5}]], 'portals': ["
                    "{'bounds': [{'x': 3, 'y': 2}, {'x': 4, 'y': 2}], 'closed': true},"
                    "{'bounds': [{'x': 3, 'y': 3}, {'x': 4, 'y': 3}], 'closed': false}],"
                    "'lights': [{'position': {'x': 4, 'y': 2}, 'range': 1.5, 'color': '80FFAD58', 'intensity': 0.8}]")
                .level;
        QCOMPARE(level.size, (Vec2{256, 192}));
        QCOMPARE(level.walls[0].points, (Points{{0, 0}, {64, 32}}));
        QVERIFY(level.walls[1].door && !level.walls[2].door);
        QCOMPARE(level.walls[2].blocks, Blocks::Movement | Blocks::Bullets);
        QCOMPARE(level.lights[0], (Light{{.id = 4}, {128, 64}, 96, Color::of(0xffad58), 0.8}));
    }

    void aSolidWallIsExportedAsItsOutline()
    {
        Level level = test::levelOf({.size = {256, 256}},
                                    {.walls = {Wall{.points = {{64, 64}, {192, 64}}, .width = 32, .solid = true}}});
        Warnings warnings;
        const Points outline = opened(levelToUniversalVtt(level, drawGrey, warnings)).level.walls[0].points;
        QCOMPARE(outline.first(), outline.last());
        QCOMPARE(Box::of(outline), (Box{{48, 48}, {208, 80}}));
        QCOMPARE(warnings, Warnings());
    }

    void zonesMotionAndConditionsAreNamedAsLeftOut()
    {
        const Level level =
            opened(levelWith("'zones': [{'points': [[0, 0], [20, 0], [20, 20]]}],"
                             "'walls': [{'points': [[0, 64], [64, 64]], 'spin': 1, 'when': 'tick > 9'}]"))
                .level;
        Warnings warnings;
        const Level back = opened(levelToUniversalVtt(level, drawGrey, warnings)).level;
        QCOMPARE(back.walls.size(), 1);
        QCOMPARE(back.walls[0].points, level.walls[0].points);
        QCOMPARE(warnings,
                 (Warnings{"left out: Wall › Present when (1)", "left out: Wall › Spin (1)", "left out: Zones (1)"}));
    }

    void aNullCountsAsLeftOut()
    {
        const std::string light = "'lights': [{'position': {'x': 4, 'y': 2}, 'range': 1";
        const Level plain = mapWith(light + "}]").level;
        QCOMPARE(mapWith(light + ", 'color': null, 'intensity': null, 'shadows': null}], 'environment': null").level,
                 plain);
        QCOMPARE(mapWith(light + "}], 'environment': {'ambient_light': null}, 'image': null").level, plain);
    }

    void anOutlineThatNearlyClosesIsClosedAndAWallOfNoLengthIsListed()
    {
        const OpenedLevel map = mapWith(
            "'objects_line_of_sight': [[{'x': 3, 'y': 2}, {'x': 4, 'y': 2}, {'x': 4, 'y': 3}, {'x': 3, 'y': 2.01}],"
            "[{'x': 3, 'y': 3}, {'x': 3, 'y': 3}]]");
        QCOMPARE(map.level.walls.size(), 1);
        QCOMPARE(map.level.walls[0].points.last(), map.level.walls[0].points.first());
        QVERIFY(map.warnings.contains("left out: walls of no length (1)"));
    }

    void onlyAWhiteAmbientIsDimmed()
    {
        const OpenedLevel white = mapWith("'environment': {'ambient_light': 'ffffffff'}");
        QVERIFY(white.isImported && white.level.ambient.hsv().value < 128);
        VERIFY_CONTAINS(white.warnings.value(0), "ambient light is white");
        const OpenedLevel dusk = mapWith("'environment': {'ambient_light': '503020'}");
        QCOMPARE(dusk.level.ambient, Color::of(0x503020));
        QCOMPARE(dusk.warnings, Warnings());
    }

    void aFaultHasItsPath()
    {
        QCOMPARE(errorFrom([] { mapWith("'lights': [{'position': {'x': 1}}]"); }),
                 "map: lights[0].position.y: is missing");
    }

    void anExportComesBackAndListsWhatItLeftOut()
    {
        const Level level =
            opened(levelWith(
                       "'walls': [{'points': [[0, 0], [10, 5], [32, 5]]}, {'points': [[1, 1], [1, 65]], 'door': "
                       "{'key': 'red'}}],"
                       "'polygons': [{'points': [[0, 0], [9, 0], [9, 9]]}], 'tokens': [{'kind': 'exit', 'at': [1, 1]}],"
                       "'lights': [{'at': [50, 60], 'radius': 120, 'color': '#ffd9a0', 'spread': 45}]"))
                .level;
        Warnings warnings;
        const Level back = opened(levelToUniversalVtt(level, drawGrey, warnings)).level;
        QCOMPARE(warnings,
                 (Warnings{"left out: Door › Key (1)", "left out: Light › Spread (1)", "left out: Tokens (1)"}));
        QCOMPARE(back.size, (Vec2{448, 448}));
        QCOMPARE(back.walls[0].points, level.walls[0].points);
        QCOMPARE(back.walls[1].points, (Points{{0, 0}, {9, 0}, {9, 9}, {0, 0}}));
        QVERIFY(back.walls[2].door);
        QCOMPARE(back.lights[0].color, level.lights[0].color);
        QCOMPARE(back.backdrop.size(), (Size{448, 448}));
        QCOMPARE(back.backdrop.pixels().at(399, 399), QColor(Qt::gray).rgb());
    }

    void aBackdropThatFitsTheGridKeepsItsEncoding()
    {
        const Level level{.size = {128, 64}, .backdrop = Picture("P1 2 1 0 1\n")};
        Warnings warnings;
        QCOMPARE(opened(levelToUniversalVtt(level, drawGrey, warnings)).level.backdrop, level.backdrop);
    }

    void aBackdropOnAPartOfTheArenaIsNotStretchedOverTheMap()
    {
        const Level level{.size = {128, 64}, .backdrop = Picture("P1 2 1 0 1\n"), .backdropRegion = {{0, 0}, {64, 64}}};
        Warnings warnings;
        const Level back = opened(levelToUniversalVtt(level, drawGrey, warnings)).level;
        QCOMPARE(back.backdrop.size(), (Size{128, 64}));
        QCOMPARE(back.backdropRegion, back.arena());
        QCOMPARE(warnings, Warnings());
    }
};

GLOAM_SUITE(UniversalVttTest)

} // namespace gloam

#include "universal_vtt_test.moc"
