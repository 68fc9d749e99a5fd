#include "core/authoring/exchange/common/import_record.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/files/properties.h"
#include "tests/core/authoring/exchange/tiled_maps.h"
#include "tests/support/errors.h"

namespace gloam {

using namespace test;

class TiledRefreshTest : public QObject, TiledFolder {
    Q_OBJECT

    static std::string mapWith(const std::string& walls, const std::string& things = {})
    {
        return tileset() + floor() + layer("Walls", walls) + objects("Things", things);
    }

    static std::string bellAt(int x)
    {
        return Message{"<object id='7' type='event' x='%1' y='32' width='8' height='8'/>"}.arg(x);
    }

    static constexpr const char* corner = "2,2,0,0, 0,0,0,0, 0,0,0,0";
    static constexpr const char* side = "2,2,2,2, 0,0,0,0, 0,0,0,0";

    /// By way of its file, and with the choices that it remembers.
    OpenedLevel refreshed(const Level& level, const std::string& map) const
    {
        const Level saved = opened(levelToJson(level)).level;
        return open(map, {.map = importRecordOf(saved).choices, .into = saved});
    }

private Q_SLOTS:
    void anUnchangedMapChangesNothing()
    {
        const std::string map = mapWith(corner, bellAt(0) + "<object gid='3' y='16'/><object gid='3' y='16'/>");
        Level level = open(map).level;
        QCOMPARE(levelToJson(refreshed(level, map).level), levelToJson(level));
        level.zones.clear();
        level.polygons[0].points[0].x += 1;
        const Level twice = refreshed(refreshed(level, map).level, map).level;
        QVERIFY(twice.zones.isEmpty() && twice.polygons == level.polygons && twice.props == level.props);
    }

    void artAndWallsFollowTheMapAndTheRestIsKept()
    {
        Level level = open(mapWith(corner, bellAt(0))).level;
        level.name = "Mine";
        level.ambient = Color::of(0x101010);
        level.tokens[0].at = {10, 40};
        level.zones[0].text = "Ding";
        level.lights.append({{.id = 100}, {5, 5}});
        level.polygons.append(
            {{.id = 101, .layer = level.polygons[0].layer}, {{48, 32}, {64, 32}, {64, 48}, {48, 48}}});

        const OpenedLevel after = refreshed(level, mapWith(side, bellAt(20)));
        QCOMPARE(after.warnings, Warnings());
        QCOMPARE(solidCellsOf(after.level), "#### .... ...#");
        QCOMPARE(after.level.polygons.size(), 2);
        QCOMPARE(after.level.props.size(), 2);
        QCOMPARE(after.level.props[1].tiles.value().cells.size(), (Size{4, 1}));
        QVERIFY(after.level.name == "Mine" && after.level.ambient == level.ambient);
        QVERIFY(after.level.lights == level.lights && after.level.tokens == level.tokens);
        QVERIFY(after.level.layers == level.layers);
        const Zone bell = after.level.zones.value(0);
        QVERIFY(bell.id == 7 && bell.text == "Ding" && bell.points.first() == Vec2(20, 32));
    }

    void repaintedTilesKeepTheEditsOfTheirShape()
    {
        Level level = open(mapWith(corner)).level;
        level.polygons[0].hurts = true;
        const Level after = refreshed(level, mapWith(side)).level;
        QVERIFY(after.polygons.size() == 1 && after.polygons[0].hurts);
        const OpenedLevel bare = refreshed(after, tileset() + floor());
        QVERIFY(bare.level.polygons.isEmpty());
        QCOMPARE(bare.level.layers.size(), 1);
        VERIFY_CONTAINS(bare.warnings.value(0), "no longer in the map: 1 removed");
    }

    void anObjectThatWasMovedToAnotherLayerIsTheDesigners()
    {
        Level level = open(mapWith(corner, bellAt(0))).level;
        level.zones[0].layer = noId;
        QVERIFY(refreshed(level, mapWith(corner, bellAt(20))).level.zones == level.zones);
        QVERIFY(refreshed(level, mapWith(corner)).level.zones == level.zones);
    }

    void choicesAreKeptAndCanBeChanged()
    {
        ImportOptions options;
        options.map.choose("Walls", MapUse::Art);
        const Level level = refreshed(open(mapWith(corner), options).level, mapWith(side)).level;
        QCOMPARE(solidCellsOf(level), ".... .... ....");
        options = {.into = level};
        options.map.hasTorch = true;
        const Level lit = open(mapWith(side), options).level;
        QCOMPARE(solidCellsOf(lit), "#### .... ....");
        QVERIFY(lit.lights.size() == 1 && lit.ambient == Level().ambient);
    }

    void aRepaintedTilesetIsTakenAndTheDesignersSpritesAreKept()
    {
        const TiledFolder folder;
        Level level = folder.open(floor() + tileset()).level;
        level.sprites["stone"].crisp = false;
        level.sprites["tiles"] = {.image = level.sprites["stone"].image, .scale = 3};
        QImage repainted(64, 16, QImage::Format_RGB32);
        repainted.fill(Qt::gray);
        folder.write("tiles.png", std::string(encodePicture(repainted).bytes()));
        const Level after =
            folder.open(tileset() + floor() + "<imagelayer><image source='tiles.png'/></imagelayer>", {.into = level})
                .level;
        QVERIFY(after.sprites.value("stone").image == encodePicture(repainted) && !after.sprites.value("stone").crisp);
        QVERIFY(after.sprites.value("tiles") == level.sprites["tiles"]);
        QCOMPARE(after.props.value(1).sprite, "tiles 2");
    }

    void whatWasAddedMovesWhenTheMapShifts()
    {
        const auto boxAt = [](int x) {
            return objects("o", Message{"<object id='1' x='%1' width='8' height='8'/>"}.arg(x));
        };
        Level level = open(boxAt(0)).level;
        level.lights.append({{.id = 100}, {5, 5}});
        const Level after = refreshed(level, boxAt(-30)).level;
        QCOMPARE(after.size, (Vec2{94, 48}));
        QCOMPARE(after.lights[0].at, (Vec2{35, 5}));
    }

    void customPropertiesAreEditsToo()
    {
        const std::string map = mapWith(corner, bellAt(0));
        Level level = open(map).level;
        const Properties mine = propertiesOf({{"loot", "3"}});
        level.zones[0].properties = level.polygons[0].properties = level.sprites["stone"].properties = mine;
        level.layers[0].properties = mine;
        QCOMPARE(levelToJson(refreshed(level, map).level), levelToJson(level));
    }

    void eachSideKeepsWhatOnlyItHasChanged()
    {
        const auto crate = [](int gid) {
            return objects("Things", Message{"<object id='7' gid='%1' y='16'/>"}.arg(gid));
        };
        Level level = open(tileset() + floor() + crate(3)).level;
        level.props[1].at = {40, 40};
        level.props[1].glows = true;
        const std::string none = "1,0,0,0, 0,0,0,0, 0,0,0,0";
        const Level after =
            refreshed(level, tileset() + layer("A", none) + layer("B", none) + floor() + crate(4)).level;
        const Prop prop = after.props.value(3);
        QVERIFY(prop.at == Vec2(40, 40) && prop.glows && prop.cell == 3);
        QVERIFY(prop.order > after.props[2].order);
    }

    void aShiftIsNoChangeToAnObject()
    {
        const std::string box = "<object id='1' width='8' height='8'/>";
        Level level = open(objects("o", box)).level;
        level.polygons[0].points[0] = {2, 2};
        level.size = {500, 20};
        const Level after = refreshed(level, objects("o", box + "<object id='9' x='-30' width='8' height='8'/>")).level;
        QCOMPARE(after.polygons[0].points[0], (Vec2{32, 2}));
        QCOMPARE(after.size, (Vec2{530, 48}));
    }

    void aRenamedLayerIsTheSameLayer()
    {
        ImportOptions options;
        options.map.choose("Water", MapUse::Solid);
        Level level = open(tileset() + layer("Water", corner, "id='5'"), options).level;
        level.props[0].glows = true;
        const OpenedLevel after = refreshed(level, tileset() + layer("Lake", side, "id='5'"));
        QVERIFY(after.level.props.size() == 1 && after.level.props[0].glows);
        QCOMPARE(after.level.layers.value(0).name, "Lake");
        QCOMPARE(after.warnings.size(), 1);
        VERIFY_CONTAINS(after.warnings[0], "\"water\" now, so your choice for it (solid) is dropped");
    }

    void aWallIsNoHeirToASmallShapeInItsCorner()
    {
        Level level = open(mapWith("2,0,0,0, 0,0,0,0, 0,0,0,0")).level;
        level.polygons[0].hurts = true;
        const OpenedLevel after = refreshed(level, mapWith("0,0,0,2, 0,0,0,2, 2,2,2,2"));
        QVERIFY(!after.level.polygons.value(0).hurts);
        VERIFY_CONTAINS(after.warnings.value(0), "1 removed");
    }

    void aPictureOrTilesetThatHasGoneStopsIt()
    {
        for (const char* gone : {"tiles.png", "stone.tsx"}) {
            const TiledFolder folder;
            folder.write("stone.tsx", tileset());
            const std::string map = "<tileset firstgid='1' source='stone.tsx'/>" + floor();
            const Level level = folder.open(map).level;
            folder.write(gone, "");
            VERIFY_CONTAINS(errorFrom([&] { folder.open(map, {.into = level}); }),
                            Message{"\"%1\" is now missing or damaged"}.arg(gone));
            const Level bare = folder.open(map).level;
            QCOMPARE(errorFrom([&] { folder.open(map, {.into = bare}); }), "");
        }
    }

    void otherFilesRefreshNothing()
    {
        const Level level = open(mapWith(corner)).level;
        QCOMPARE(importRecordOf(level).file, "map.tmx");
        for (const std::string& file : {levelToJson(level), levelToTiledJson(level)})
            VERIFY_CONTAINS(errorFrom([&] { openLevel(file, "x", {.into = level}); }),
                            "only a map that was made in Tiled");
    }
};

GLOAM_SUITE(TiledRefreshTest)

} // namespace gloam

#include "tiled_refresh_test.moc"
