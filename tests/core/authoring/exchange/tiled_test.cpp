#include "core/authoring/exchange/open_level.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/files/presets.h"
#include "core/geometry/shapes/segment.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/random_level.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace gloam {

using namespace test;

class TiledTest : public QObject {
    Q_OBJECT

    static std::string tmx(const std::string& content, const std::string& orientation = "orthogonal")
    {
        return quoted("<map orientation='" + orientation + "' width='4' height='2' tilewidth='64' tileheight='32'>\n" +
                      content + "</map>");
    }

    static OpenedLevel withObjects(const std::string& objects, const std::string& orientation = "orthogonal")
    {
        return opened(tmx("<objectgroup name='Things'>" + objects + "</objectgroup>", orientation));
    }

private Q_SLOTS:
    void anyLevelComesBackFromAnExport()
    {
        for (int seed = 0; seed < 100; ++seed) {
            const Level level = RandomLevel::of(seed);
            const OpenedLevel back = opened(levelToTiledJson(level));
            QCOMPARE(back.warnings, Warnings());
            QCOMPARE(toQt(levelToJson(back.level)).split('\n'), toQt(levelToJson(level)).split('\n'));
        }
    }

    void anObjectOfTheClassZoneIsAZoneAndNeverAWall()
    {
        const OpenedLevel map =
            withObjects("<object class='Zone' x='10' y='10' width='20' height='30'><properties>"
                        "<property name='sets' value='gate'/><property name='mode' value='latch'/>"
                        "<property name='teleport' value='[5, 6]'/><property name='hidden' type='bool' value='true'/>"
                        "</properties></object><object class='zone'><polyline points='0,0 9,9'/></object>");
        QVERIFY(map.level.walls.isEmpty() && map.level.polygons.isEmpty());
        const Zone zone = map.level.zones.value(0);
        QCOMPARE(zone.points, (Points{{10, 10}, {30, 10}, {30, 40}, {10, 40}}));
        QVERIFY(zone.sets == "gate" && zone.mode == SwitchMode::Latch && zone.hidden && zone.teleport == Vec2(5, 6));
        QCOMPARE(map.warnings, Warnings{"left out: Things/zone (1)"});
    }

    void theTemplatesAndObstaclesComeBackFromAnExport()
    {
        for (const LevelPreset& preset : levelTemplates() + obstaclePresets())
            QCOMPARE(levelToJson(opened(levelToTiledJson(preset.level)).level), levelToJson(preset.level));
    }

    void anExportThatWasResizedInTiledTakesTheNewSize()
    {
        const QString map = toQt(levelToTiledJson({.size = {100, 64}})).replace("\"width\": 4", "\"width\": 10");
        QCOMPARE(opened(fromQt(map)).level.size, (Vec2{320, 64}));
    }

    void offsetsAddUpAndRotationIsAboutTheCorner()
    {
        const Level level =
            opened(tmx("<group offsetx='100' offsety='10' visible='0'><objectgroup name='In' offsety='20'>"
                       "<object id='1' x='50' y='60' width='40' height='10' rotation='90'/>"
                       "</objectgroup></group>"))
                .level;
        QCOMPARE(level.polygons[0].points, (Points{{150, 90}, {150, 130}, {140, 130}, {140, 90}}));
        QCOMPARE(level.size, (Vec2{256, 130}));
        QCOMPARE(level.layers, (List<Layer>{{level.polygons[0].layer, "In", true}}));
    }

    void curvesAreFollowedWithinHalfAPixel()
    {
        const Level level = withObjects("<object width='2000' height='2000'><ellipse/></object>"
                                        "<object width='100' height='40'><capsule/></object>")
                                .level;
        const auto verify = [](const Points& outline, const Segment& spine, double radius) {
            for (std::ptrdiff_t at = 0; at < outline.size(); ++at) {
                const Vec2 middle = lerp(outline[at], outline[(at + 1) % outline.size()], 0.5);
                QVERIFY(std::abs(distance(spine, middle) - radius) < 0.5);
            }
        };
        verify(level.polygons[0].points, {{1000, 1000}, {1000, 1000}}, 1000);
        verify(level.polygons[1].points, {{20, 20}, {80, 20}}, 20);
    }

    void anIsometricMapIsProjected()
    {
        const Level level = withObjects("<object x='32' y='0' width='32' height='32'/>", "isometric").level;
        QCOMPARE(level.size, (Vec2{192, 96}));
        QCOMPARE(level.polygons[0].points, (Points{{96, 16}, {128, 32}, {96, 48}, {64, 32}}));
    }

    void everythingShiftsTogetherOutOfNegativeCoordinates()
    {
        const OpenedLevel map = withObjects("<object x='-40' y='5'><polyline points='0,0 10,0'/></object>"
                                            "<object class='player' x='1' y='2'><point/></object>");
        QCOMPARE(map.level.walls[0].points, (Points{{0, 5}, {10, 5}}));
        QCOMPARE(map.level.tokens[0].at, (Vec2{41, 2}));
        QCOMPARE(map.level.size, (Vec2{296, 64}));
        VERIFY_CONTAINS(map.warnings.value(0), "moved by (40, 0)");
    }

    void classesAndPropertiesMakeGloamsObjects()
    {
        const OpenedLevel map =
            withObjects("<object type='Light' x='10' y='10' width='40' height='40'><ellipse/><properties>"
                        "<property name='color' type='color' value='#80ff0000'/><property name='spread' value='45'/>"
                        "<property name='intensity' value='bright'/><property "
                        "name='note'>two\nlines</property></properties></object>"
                        "<object type='door'><polyline points='0,0 9,0'/><properties><property name='key' "
                        "value='red'/></properties></object>"
                        "<object type='exit' gid='3' x='0' y='32' width='32' height='32'/><object type='lava' "
                        "width='5' height='5'/>");
        const Light light = map.level.lights.value(0);
        QCOMPARE(light, (Light{Object(light), {30, 30}, 20, Color::of(0xff0000), 1, 0, 45}));
        QCOMPARE(light.properties.json(), quoted("{'intensity':'bright','note':'two\\nlines'}"));
        VERIFY_CONTAINS(joined(map.warnings, "\n"), "\"intensity\" is kept only as a custom one");
        QCOMPARE(map.level.walls[0].door, Door{"red"});
        QCOMPARE(map.level.tokens[0].at, (Vec2{16, 16}));
        QCOMPARE(map.level.polygons[0].properties.json(), quoted("{'class':'lava'}"));
    }

    void anObliqueMapIsSheared()
    {
        const Level level = opened(quoted("<map orientation='oblique' skewx='16' width='10' height='10' tilewidth='32' "
                                          "tileheight='32'><objectgroup><object x='64' y='256' width='64' height='64'/>"
                                          "</objectgroup></map>"))
                                .level;
        QCOMPARE(level.polygons[0].points, (Points{{192, 256}, {256, 256}, {288, 320}, {224, 320}}));
        QCOMPARE(level.size, (Vec2{480, 320}));
    }

    void listPropertiesAreLists()
    {
        const Level fromXml =
            withObjects("<object><polyline points='0,0 9,0'/><properties>"
                        "<property name='blocks' type='list'><item value='light'/></property>"
                        "<property name='loot' type='list'><item type='int' value='10'/>"
                        "<item type='list'><item value='sword'/></item></property></properties></object>")
                .level;
        QCOMPARE(fromXml.walls[0].blocks, Blocks::Light);
        QCOMPARE(fromXml.walls[0].properties.json(), quoted("{'loot':[10,['sword']]}"));
        const Level fromJson =
            opened(quoted("{'tilewidth': 8, 'tileheight': 8, 'layers': [], 'properties': [{'name': 'loot', 'type': "
                          "'list', 'value': [{'type': 'int', 'value': 10}, {'type': 'list', 'value': [{'type': "
                          "'string', 'value': 'sword'}]}]}]}"))
                .level;
        QCOMPARE(fromJson.properties.json(), fromXml.walls[0].properties.json());
    }

    void pathsAndRegionsFollowWhatIsMovedInTiled()
    {
        const Level level = opened(levelWith("'lights': [{'at': [100, 100], 'radius': 9, 'path': [[200, 100]]}],"
                                             "'emitters': [{'at': [300, 100], 'trigger': [[250, 50], [350, 150]]}],"
                                             "'zones': [{'points': [[0, 100], [9, 100], [9, 109]], 'pivot': [1, 2], "
                                             "'checkpoint': [8, 102], 'teleport': [300, 300]}]"))
                                .level;
        const Level moved = opened(fromQt(toQt(levelToTiledJson(level)).replace("\"y\": 100", "\"y\": 260"))).level;
        QCOMPARE(moved.lights[0].motion->path, (Points{{200, 260}}));
        QCOMPARE(moved.emitters[0].trigger, (Box{{250, 210}, {350, 310}}));
        QCOMPARE(moved.zones[0].motion->pivot, (Vec2{1, 162}));
        QCOMPARE(moved.zones[0].checkpoint, (Vec2{8, 262}));
        QCOMPARE(moved.zones[0].teleport, (Vec2{300, 300}));
    }

    void digitsThatTmxDropsComeBack()
    {
        const Level level = opened(levelWith("'walls': [{'points': [[1000.333, 500.333], [3000.125, 500.666]]},"
                                             "{'points': [[3000.125, 500.666], [10, 10]]}],"
                                             "'tokens': [{'kind': 'player', 'at': [2000.123456, 1000]}]"))
                                .level;
        QString map = toQt(levelToTiledJson(level));
        map.replace(": 1000.333", ": 1000.33").replace(": 3000.125", ": 3000.13").replace(": 2000.123456", ": 2000.12");
        QVERIFY(map != toQt(levelToTiledJson(level)));
        QCOMPARE(levelToJson(opened(fromQt(map)).level), levelToJson(level));
    }

    void propertiesThatTiledSortsOrShortensComeBack()
    {
        const Level level = opened(levelWith("'lights': [{'at': [1, 1], 'radius': 9, 'intensity': 0.3333333333333333, "
                                             "'properties': {'z': 1, 'a': 1}}]"))
                                .level;
        QString map = toQt(levelToTiledJson(level));
        map.replace(": 0.3333333333333333", ": 0.333333333333333");
        map.replace(": \"z\"", ": ?").replace(": \"a\"", ": \"z\"").replace(": ?", ": \"a\"");
        QCOMPARE(levelToJson(opened(fromQt(map)).level), levelToJson(level));
    }

    void nothingIsGuessedInAnExport()
    {
        const QString added = toQt(quoted("'objects': [{'name': 'player', 'width': 5, 'height': 5}"));
        const QString map = toQt(levelToTiledJson({})).replace("\"objects\": [", added).replace("Base", "Events");
        const OpenedLevel back = opened(fromQt(map));
        QVERIFY(back.guesses == Guesses::None && back.level.tokens.isEmpty() && back.level.polygons.size() == 1);
        QVERIFY(back.level.ambient == Level().ambient && back.level.importRecord.empty());
    }

    void aTileLayerOfClassPolygonIsSolid()
    {
        const auto polygons = [](const std::string& data) {
            return opened(tmx("<layer class='polygon' width='4' height='2'>" + data + "</layer>")).level.polygons;
        };
        const List<Polygon> fromText = polygons("<data encoding='csv'>\n1,2,0,0,\n1,1,0,7\n</data>");
        QCOMPARE(fromText.size(), 2);
        QCOMPARE(Box::of(fromText[0].points), (Box{{0, 0}, {128, 64}}));
        QCOMPARE(Box::of(fromText[1].points), (Box{{192, 32}, {256, 64}}));

        const std::array<quint32, 8> cells{1, 2, 0, 0, 1, 1, 0, 7};
        const QByteArray packed = qCompress(reinterpret_cast<const uchar*>(cells.data()), sizeof cells).sliced(4);
        const auto zlibData = [](const QByteArray& bytes) {
            return "<data encoding='base64' compression='zlib'>" + bytes.toBase64().toStdString() + "</data>";
        };
        QCOMPARE(polygons(zlibData(packed)), fromText);
        VERIFY_CONTAINS(errorFrom([&] { polygons(zlibData(packed.chopped(6))); }), "tiles are damaged");
        VERIFY_CONTAINS(errorFrom([&] { polygons("<data encoding='csv'>1,1</data>"); }), "do not match its width");
    }

    void aTemplateIsOverriddenFieldByField()
    {
        const Folder folder;
        folder.write("crate.tx", quoted("<template><object name='crate' width='10' height='20'><properties>"
                                        "<property name='a' type='int' value='1'/><property name='b' value='x'/>"
                                        "</properties></object></template>"));
        const std::string path = folder.write(
            "map.json",
            quoted("{'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': 'objectgroup', 'objects': ["
                   "{'template': 'crate.tx', 'x': 5, 'height': 7, 'properties': [{'name': 'a', 'value': 2}]}]}]}"));
        const Polygon crate = openLevel(path).level.polygons.value(0);
        QCOMPARE(crate.name, "crate");
        QCOMPARE(Box::of(crate.points), (Box{{5, 0}, {15, 7}}));
        QCOMPARE(crate.properties.json(), quoted("{'a':2,'b':'x'}"));
    }

    void wideJsonOpensFromAPathInAnyScript()
    {
        const Folder folder;
        for (const auto encoding : {QStringEncoder::Utf16LE, QStringEncoder::Utf32BE}) {
            const auto wide = [&](const std::string& text) {
                const QString json = toQt(quoted(text));
                return QByteArray(QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(json)).toStdString();
            };
            folder.write("箱.tj", wide("{'object': {'name': 'ящик', 'width': 5, 'height': 5}}"));
            const std::string map = wide("{'tilewidth': 8, 'tileheight': 8, 'layers': [{'type': 'objectgroup', "
                                         "'objects': [{'template': '箱.tj'}]}]}");
            const Level level = openLevel(folder.write("地图.tmj", map)).level;
            QCOMPARE(level.name, "地图");
            QCOMPARE(level.polygons.value(0).name, "ящик");
        }
    }

    void faultsNameTheirCause()
    {
        QCOMPARE(errorFrom([] { withObjects("<object x='1,5'/>"); }), "map: line 2: \"1,5\" is not a number");
        VERIFY_CONTAINS(errorFrom([] { withObjects("<object>"); }), "map: line 2: ");
        VERIFY_CONTAINS(errorFrom([] { withObjects("<object template='gone.tx'/>"); }),
                        "\"gone.tx\" is not beside the map");
    }
};

GLOAM_SUITE(TiledTest)

} // namespace gloam

#include "tiled_test.moc"
