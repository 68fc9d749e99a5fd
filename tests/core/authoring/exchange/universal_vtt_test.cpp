#include "core/authoring/exchange/open_level.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/number_text.h"
#include "core/files/base64.h"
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

    static Picture blank(int width, int height)
    {
        QImage image(width, height, QImage::Format_RGB32);
        image.fill(Qt::blue);
        return encodePicture(image);
    }

    static std::string lightAt(double x, double intensity)
    {
        return Message{"{'position': {'x': %1, 'y': 2}, 'range': 4, 'intensity': %2, 'color': 'ffffd9a0'}"}.arg(
            roundedText(x, 3), roundedText(intensity, 3));
    }

    static std::string exported(const Level& level, const DrawLevel& draw = drawGrey)
    {
        Warnings warnings;
        return levelToUniversalVtt(level, draw, warnings);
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
        const OpenedLevel white =
            mapWith("'environment': {'ambient_light': 'ffffffff'}, 'lights': [" + lightAt(3, 1) + "]");
        QVERIFY(white.isImported && white.level.ambient.hsv().value < 128);
        VERIFY_CONTAINS(white.warnings.value(0), "ambient light is white");
        const OpenedLevel dusk = mapWith("'environment': {'ambient_light': '503020'}");
        QCOMPARE(dusk.level.ambient, Color::of(0x503020));
        QCOMPARE(dusk.warnings, Warnings());
    }

    void aMapWithNoLightThatShinesIsNotDarkened()
    {
        for (const std::string& lights : {std::string(), lightAt(3, 0), lightAt(30, 1)}) {
            for (const std::string environment : {"null", "{'ambient_light': 'ffffffff', 'baked_lighting': false}",
                                                  "{'ambient_light': 'ff303050', 'baked_lighting': true}"}) {
                const OpenedLevel map = mapWith(Message{"'environment': %1, 'lights': [%2]"}.arg(environment, lights));
                QCOMPARE(map.level.ambient, Color::of(0xffffff));
                QCOMPARE(map.warnings, Warnings());
            }
        }
    }

    void strongLightsShareWhatTheAmbientLeaves()
    {
        const std::string lights = "'lights': [" + lightAt(3.5, 3) + ',' + lightAt(4.5, 2) + "]";
        const Level together = mapWith(lights).level;
        const double headroom = 1 - together.ambient.blue / 255.0;
        QVERIFY(together.lights[0].intensity > together.lights[1].intensity);
        QVERIFY(std::abs(together.lights[0].intensity + together.lights[1].intensity - headroom) < 0.1);
        const Level apart = mapWith(lights + ", 'line_of_sight': [[{'x': 4, 'y': 0}, {'x': 4, 'y': 9}]]").level;
        QVERIFY(std::abs(apart.lights[0].intensity - headroom) < 0.02);
    }

    void gloamsOwnLightingComesBackAsItWas()
    {
        const Level level =
            test::levelOf({.ambient = Color::of(0xf0f0f0)}, {.lights = {{.at = {9, 9}, .intensity = 3}}});
        const Level back = opened(exported(level)).level;
        QCOMPARE(back.ambient, level.ambient);
        QCOMPARE(back.lights[0].intensity, 3);
    }

    void anOpenPortalIsADoorOnlyFromArkenforge()
    {
        const std::string portals = "'portals': [{'bounds': [{'x': 3, 'y': 3}, {'x': 4, 'y': 3}], 'closed': false}]";
        const OpenedLevel door = mapWith(portals + ", 'software': 'Arkenforge'");
        QVERIFY(door.level.walls[0].door && door.warnings.isEmpty());
        QCOMPARE(door.level.walls[0].blocks, Blocks::Nothing);
        QVERIFY(opened(exported(door.level)).level.walls.isEmpty());
        QCOMPARE(mapWith(portals).warnings, Warnings{"open portals became windows, which the player cannot pass (1)"});
    }

    void overAPictureOnlyDoorsAreDrawn()
    {
        const std::string shapes = "'line_of_sight': [[{'x': 2, 'y': 1}, {'x': 3, 'y': 1.5}]], 'portals': ["
                                   "{'bounds': [{'x': 3, 'y': 2}, {'x': 4, 'y': 2}], 'closed': true},"
                                   "{'bounds': [{'x': 3, 'y': 3}, {'x': 4, 'y': 3}], 'closed': false}], 'image': '";
        const List<Wall> over = mapWith(shapes + toBase64(blank(4, 3).bytes()) + "'").level.walls;
        QVERIFY(over[0].skin->hidden && !over[1].skin->hidden && over[2].skin->hidden);
        const List<Wall> bare = mapWith(shapes + "'").level.walls;
        QVERIFY(!bare[0].skin->hidden && !bare[2].skin->hidden);
    }

    void wallsOutsideACroppedMapAreCounted()
    {
        const OpenedLevel map =
            mapWith("'line_of_sight': [[{'x': 0, 'y': 2}, {'x': 9, 'y': 2}],"
                    "[{'x': 0, 'y': 9}, {'x': 0, 'y': 0}, {'x': 9, 'y': 0}]],"
                    "'portals': [{'bounds': [{'x': 9, 'y': 3}, {'x': 8, 'y': 3}], 'closed': false}]");
        QCOMPARE(map.level.walls.size(), 1);
        QCOMPARE(map.warnings, Warnings{"left out: walls that lie wholly outside the map (2)"});
    }

    void polygonsAreExportedAsWalls()
    {
        const JsonDocument map(exported(test::levelOf({}, {.polygons = {{.points = {{0, 0}, {9, 0}, {9, 9}}}}})));
        QCOMPARE(map.root().elementsOf("line_of_sight").size(), 1);
        QCOMPARE(map.root().elementsOf("objects_line_of_sight").size(), 0);
    }

    void aBackdropTooCoarseForFoundryIsDrawnAgain()
    {
        QCOMPARE(opened(exported({.size = {128, 64}, .backdrop = blank(38, 19)})).level.backdrop.size(),
                 (Size{128, 64}));
    }

    void thePictureHasTheDesignersArt()
    {
        const Points corner{{0, 0}, {9, 0}, {9, 9}};
        const Level level = test::levelOf({.size = {128, 64}, .backdrop = blank(40, 20)},
                                          {.zones = {{.points = corner}, {.points = corner, .texture = "rug"}},
                                           .props = {{.sprite = "rug"}},
                                           .sprites = {{"rug", {blank(2, 2)}}}});
        Level drawn;
        exported(level, [&](const Level& scenery, Lighting lighting) { return drawGrey(drawn = scenery, lighting); });
        QVERIFY(drawn.props == level.props && drawn.sprites == level.sprites && drawn.backdrop == level.backdrop);
        QVERIFY(drawn.zones == level.zones.mid(1));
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
        const Level level{.size = {128, 64}, .backdrop = blank(40, 20)};
        Warnings warnings;
        QCOMPARE(opened(levelToUniversalVtt(level, drawGrey, warnings)).level.backdrop, level.backdrop);
    }

    void aBackdropOnAPartOfTheArenaIsNotStretchedOverTheMap()
    {
        const Level level{.size = {128, 64}, .backdrop = blank(40, 20), .backdropRegion = {{0, 0}, {64, 64}}};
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
