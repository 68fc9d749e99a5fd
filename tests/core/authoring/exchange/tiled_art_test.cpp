#include "core/files/base64.h"
#include "core/render/renderer.h"
#include "core/sim/world.h"
#include "tests/core/authoring/exchange/tiled_maps.h"
#include "tests/support/errors.h"

#include <zstd.h>

namespace gloam {

using namespace test;

class TiledArtTest : public QObject, TiledFolder {
    Q_OBJECT

    static constexpr Pixel red = colors[0];
    static constexpr Pixel green = colors[1];
    static constexpr Pixel blue = colors[2];
    static constexpr Pixel white = 0xffffffff;
    static constexpr Pixel black = 0xff000000;

    Image drawn(const std::string& content, const std::string& attributes = {}) const
    {
        Level level = openLevel(writeMap(content, "backgroundcolor='#000000' " + attributes)).level;
        level.tokens.clear();
        return drawArena(World(level, indexWalls(level)));
    }

    /// Which quarter of the tile at that corner is white: 0 and 1 are the upper ones.
    static int whiteQuarterAt(const Image& image, int x, int y)
    {
        for (int quarter = 0; quarter < 4; ++quarter) {
            if (image.at(x + 4 + quarter % 2 * 8, y + 4 + quarter / 2 * 8) == white)
                return quarter;
        }
        return -1;
    }

private Q_SLOTS:
    void tilesAreFlippedAsTheirIdsSay()
    {
        // None, across, down, both, diagonally, and a quarter turn clockwise.
        const Image image = drawn(tileset() + layer("a", "1,2147483650,1073741827,3221225473, 536870913,2684354561,0,0,"
                                                         "0,0,0,0"));
        QCOMPARE(image.size(), (Size{64, 48}));
        const List<int> quarters{whiteQuarterAt(image, 0, 0),  whiteQuarterAt(image, 16, 0),
                                 whiteQuarterAt(image, 32, 0), whiteQuarterAt(image, 48, 0),
                                 whiteQuarterAt(image, 0, 16), whiteQuarterAt(image, 16, 16)};
        QCOMPARE(quarters, (List<int>{1, 0, 3, 2, 2, 3}));
        QCOMPARE((List<Pixel>{image.at(0, 15), image.at(16, 15), image.at(32, 0), image.at(40, 24)}),
                 (List<Pixel>{red, green, blue, black}));
    }

    void groupsPassOnOffsetsTintsAndOpacity()
    {
        const Image image =
            drawn(tileset() + "<group offsetx='16' tintcolor='#00ffff' opacity='0.5'>" +
                  layer("a", "1,0,0,0, 0,0,0,0, 0,0,0,0", "offsety='16' tintcolor='#ffff00'") + "</group>");
        const Color color = Color::of(image.at(28, 20));
        QVERIFY(color.red == 0 && std::abs(color.green - 128) <= 1 && color.blue == 0);
    }

    void aHiddenLayerIsNotSeenInPlay()
    {
        const OpenedLevel map = open(tileset() + floor() + layer("a", "2,0,0,0, 0,0,0,0, 0,0,0,0", "visible='0'"));
        QCOMPARE(map.level.props.size(), 1);
        QCOMPARE(map.warnings, Warnings{"left out: the art of hidden layers (1)"});
    }

    void aTransparentColourShowsWhatIsUnder()
    {
        const std::string keyed = "<tileset firstgid='5' tilewidth='16' tileheight='16'>"
                                  "<image source='tiles.png' trans='ffffff'/></tileset>";
        const Image image = drawn(tileset() + keyed + layer("a", "2,0,0,0, 0,0,0,0, 0,0,0,0") +
                                  layer("b", "2147483655,0,0,0, 0,0,0,0, 0,0,0,0"));
        QCOMPARE((List<Pixel>{image.at(4, 4), image.at(12, 4)}), (List<Pixel>{green, blue}));
    }

    void largeTilesOverlapInTheRenderOrder()
    {
        const std::string wide = "<tileset firstgid='1' tilewidth='32' tileheight='16'><image source='tiles.png'/>"
                                 "</tileset>" +
                                 layer("a", "1,2,0,0, 0,0,0,0, 0,0,0,0");
        QCOMPARE(drawn(wide, "renderorder='right-down'").at(20, 12), blue);
        QCOMPARE(drawn(wide, "renderorder='left-down'").at(20, 12), green);
    }

    void eachOrientationPutsItsTiles_data()
    {
        QTest::addColumn<QString>("attributes");
        QTest::addColumn<QPoint>("corner"); // of the tile in column 1 of row 1
        QTest::addColumn<QSize>("size");
        QTest::newRow("isometric") << "orientation='isometric'" << QPoint(16, 16) << QSize(56, 56);
        QTest::newRow("oblique") << "orientation='oblique' skewx='4'" << QPoint(24, 16) << QSize(76, 48);
        QTest::newRow("staggered") << "orientation='staggered'" << QPoint(24, 8) << QSize(72, 32);
        QTest::newRow("even") << "orientation='staggered' staggerindex='even'" << QPoint(16, 8) << QSize(72, 32);
        QTest::newRow("hexagonal") << "orientation='hexagonal' staggeraxis='x' hexsidelength='8'" << QPoint(12, 24)
                                   << QSize(52, 56);
    }

    void eachOrientationPutsItsTiles()
    {
        QFETCH(QString, attributes);
        QFETCH(QPoint, corner);
        QFETCH(QSize, size);
        const Image image = drawn(tileset() + layer("a", "0,0,0,0, 0,2,0,0, 0,0,0,0"), fromQt(attributes));
        QCOMPARE(toQt(image.size()), size);
        QCOMPARE((List<Pixel>{image.at(corner.x(), corner.y()), image.at(corner.x() + 15, corner.y() + 15),
                              image.at(corner.x() - 1, corner.y()), image.at(corner.x(), corner.y() - 1)}),
                 (List<Pixel>{green, green, black, black}));
    }

    void anInfiniteMapShiftsToHoldItsTiles()
    {
        const Image image = drawn(tileset() + "<layer><data encoding='csv'>"
                                              "<chunk x='-2' y='0' width='2' height='1'>0,2</chunk>"
                                              "<chunk x='2' y='1' width='1' height='1'>3</chunk></data></layer>",
                                  "infinite='1'");
        QCOMPARE(image.size(), (Size{64, 32}));
        QCOMPARE((List<Pixel>{image.at(0, 15), image.at(48, 31)}), (List<Pixel>{green, blue}));
    }

    void tileObjectsAreAlignedScaledAndSorted()
    {
        const std::string two = "<object gid='2' x='8' y='12' width='32' height='32'/><object gid='3' x='0' y='0'/>";
        const std::string set = tileset({}, "objectalignment='topleft'") + floor();
        const Image image = drawn(set + objects("o", two));
        QCOMPARE((List<Pixel>{image.at(10, 14), image.at(39, 43), image.at(39, 12)}),
                 (List<Pixel>{green, green, white}));
        QCOMPARE(drawn(set + "<objectgroup draworder='index'>" + two + "</objectgroup>").at(10, 14), blue);
    }

    void anImageLayerRepeats()
    {
        const Image image =
            drawn("<imagelayer offsetx='16' offsety='4' repeaty='1'><image source='tiles.png'/></imagelayer>");
        QCOMPARE((List<Pixel>{image.at(16, 0), image.at(32, 47), image.at(15, 0)}), (List<Pixel>{red, green, black}));
    }

    void aCollectionTakesPartsOfImages()
    {
        const Image image = drawn("<tileset firstgid='1'><tile id='7' x='32' y='0' width='8' height='16'>"
                                  "<image source='tiles.png'/></tile></tileset>" +
                                  layer("a", "8,0,0,0, 0,0,0,0, 0,0,0,0"));
        QCOMPARE((List<Pixel>{image.at(7, 0), image.at(8, 0)}), (List<Pixel>{blue, black}));
    }

    void framesKeepTheirTimes()
    {
        const Level level = open(tileset("<tile id='0'><animation><frame tileid='2' duration='100'/>"
                                         "<frame tileid='3' duration='200'/></animation></tile>") +
                                 floor())
                                .level;
        const Tileset set = level.props[0].tiles.value().tilesets[0];
        QVERIFY(set.animated);
        const Animation animation(level.sprites.value(set.sprite));
        QCOMPARE((List<int>{animation.cellAt(5), animation.cellAt(6), animation.cellAt(17), animation.cellAt(18)}),
                 (List<int>{2, 3, 3, 2}));
    }

    void textBecomesAProp()
    {
        const Prop prop = open(objects("o", "<object x='10' y='10' width='40' height='20'>"
                                            "<text pixelsize='9' color='#ff0000' halign='center' valign='center'>"
                                            "&lt;b></text></object>"))
                              .level.props.value(0);
        QVERIFY(prop.text == "<b>" && prop.textSize == 9 && prop.color == Color::of(red) && prop.at == Vec2(30, 20));
    }

    void aRoofAndWhatIsOnItAreOverhead()
    {
        const std::string one = "2,0,0,0, 0,0,0,0, 0,0,0,0";
        const List<Prop> props =
            open(tileset() + floor() + layer("Above Player", one) + layer("Birds", one)).level.props;
        QVERIFY(props[0].depth == Depth::Floor && props[1].depth == Depth::Overhead &&
                props[2].depth == Depth::Overhead);
        QVERIFY(props[2].order < Prop().order);
    }

    void everyPackingAndBothFormatsGiveTheSameCells()
    {
        const std::array<quint32, 12> cells{1, 2, 0, 0, 3, 0x80000004, 0, 0, 0, 0, 0, 1};
        const std::string raw(reinterpret_cast<const char*>(cells.data()), sizeof cells);
        std::string zstd(200, '\0');
        zstd.resize(ZSTD_compress(zstd.data(), zstd.size(), raw.data(), raw.size(), 3));
        const auto packed = [&](const std::string& how, const std::string& bytes) {
            return open(tileset() + "<layer name='a' width='4' height='3'><data encoding='base64' compression='" + how +
                        "'>" + toBase64(bytes) + "</data></layer>")
                .level.props;
        };
        const List<Prop> props = open(tileset() + layer("a", "1,2,0,0, 3,2147483652,0,0, 0,0,0,1")).level.props;
        QVERIFY(packed("", raw) == props);
        QVERIFY(packed("zstd", zstd) == props);
        QVERIFY(packed("zlib", qCompress(borrowedBytes(raw)).sliced(4).toStdString()) == props);
        VERIFY_CONTAINS(errorFrom([&] { packed("zstd", zstd.substr(0, 20)); }),
                        "layer \"a\": its packed tiles are damaged");
        VERIFY_CONTAINS(errorFrom([&] { packed("lzma", raw); }), "\"lzma\"");

        write("stone.tsj", quoted("{'name': 'stone', 'tilewidth': 16, 'tileheight': 16, 'image': '.\\\\tiles.png'}"));
        const std::string json = quoted(
            "{'width': 4, 'height': 3, 'tilewidth': 16, 'tileheight': 16, 'tilesets': [{'firstgid': 1, 'source': "
            "'stone.tsj'}], 'layers': [{'type': 'tilelayer', 'name': 'a', 'width': 4, 'height': 3, "
            "'data': [1, 2, 0, 0, 3, -2147483644, 0, 0, 0, 0, 0, 1]}]}");
        QVERIFY(openLevel(write("map.tmj", json)).level.props == props);
    }

    void aLayerMayHaveHundredsOfDifferentTiles()
    {
        Strings cells;
        for (int gid = 1; gid <= 1024; ++gid)
            cells.append(std::to_string(gid));
        const Image image =
            open("<tileset firstgid='1' tilewidth='1' tileheight='1'><image source='tiles.png'/></tileset>"
                 "<layer width='32' height='32'><data encoding='csv'>" +
                 joined(cells, ",") + "</data></layer>")
                .level.props[0]
                .tiles.value()
                .cells.pixels();
        QCOMPARE(Tile::of(image.at(0, 0)).number, 1);
        QCOMPARE(Tile::of(image.at(31, 31)).number, 1024);
    }

    void whatIsMissingIsNamedAndTheWallsStillComeAndAreSeen()
    {
        write("pointer.png", "version https://git-lfs.github.com/spec/v1");
        write("cut.png", readFile(*this / "tiles.png").substr(0, 70));
        const auto withImage = [](const std::string& name) {
            return "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='" + name + "'/></tileset>";
        };
        const std::pair<std::string, std::string> cases[]{{withImage("gone.png"), "gone.png"},
                                                          {withImage("pointer.png"), "pointer.png"},
                                                          {withImage("cut.png"), "cut.png"},
                                                          {"<tileset firstgid='1' source='gone.tsx'/>", "gone.tsx"}};
        for (const auto& [set, name] : cases) {
            const OpenedLevel map = open(set + layer("Walls", "1,1,0,0, 0,0,0,0, 0,0,0,0"));
            QCOMPARE(map.warnings.size(), 1);
            VERIFY_CONTAINS(map.warnings.first(), name);
            QCOMPARE(solidCellsOf(map.level), "##.. .... ....");
            QVERIFY(map.level.sprites.isEmpty() && !map.level.polygons[0].skin->hidden);
        }
    }

    void anAbsolutePathIsLookedForBesideTheMapAndIsNotKept()
    {
        const Level level = open("<properties><property name='f' type='file' value='/Users/me/a.txt'/></properties>"
                                 "<imagelayer><image source='C:\\Users\\me\\tiles.png'/></imagelayer>")
                                .level;
        QCOMPARE(level.sprites.keys(), Strings{"tiles"});
        QCOMPARE(level.properties.json(), quoted("{'f':'a.txt'}"));
        const QString json = toQt(levelToJson(level));
        QVERIFY(!json.contains("Users") && !json.contains(toQt(*this / "")));
    }

    void hostileSizesAreRefused()
    {
        const auto refusal = [](const std::string& map) { return errorFrom([&] { opened(quoted(map)); }); };
        VERIFY_CONTAINS(refusal("<map width='1e300' height='9' tilewidth='16' tileheight='16'/>"), "65536 a side");
        VERIFY_CONTAINS(refusal("<map tilewidth='1' tileheight='1' infinite='1'><layer><data encoding='csv'>"
                                "<chunk width='1' height='1'>1</chunk><chunk x='60000' y='60000' width='1' height='1'>1"
                                "</chunk></data></layer></map>"),
                        "more cells than the limit");
        VERIFY_CONTAINS(refusal("<map orientation='spiral' tilewidth='1' tileheight='1'/>"),
                        "\"spiral\" is not one of");
    }
};

GLOAM_SUITE(TiledArtTest)

} // namespace gloam

#include "tiled_art_test.moc"
