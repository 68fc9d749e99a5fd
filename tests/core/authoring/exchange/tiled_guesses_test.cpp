#include "core/authoring/exchange/tiled/tiled_words.h"
#include "tests/core/authoring/exchange/tiled_maps.h"

namespace gloam {

using namespace test;

class TiledGuessesTest : public QObject, TiledFolder {
    Q_OBJECT

    static constexpr const char* mixed = "2,2,2,2, 2,1,1,1, 3,1,1,1";

    static std::string collides(int tile, const std::string& truth)
    {
        return "<tile id='" + std::to_string(tile) + "'><properties><property name='collides' type='bool' value='" +
               truth + "'/></properties></tile>";
    }

    /// It covers one cell.
    static std::string boxAt(int x, int y, const std::string& attributes = {})
    {
        return Message{"<object x='%1' y='%2' width='16' height='16' %3/>"}.arg(16 * x, 16 * y, attributes);
    }

    static Strings summaryOf(const OpenedLevel& map)
    {
        Strings lines;
        for (const MapPart& part : map.parts)
            lines.append(part.name() + ": " + part.guessText());
        return lines;
    }

private Q_SLOTS:
    void theCollisionShapesOfAnIsometricTilesetFollowItsDiamond()
    {
        const std::string set =
            tileset("<grid orientation='isometric' width='16' height='8'/><tile id='0'><objectgroup>"
                    "<object width='8' height='8'/></objectgroup></tile>");
        const Level level = open(set + objects("Things", "<object gid='1' x='16' y='32'/>")).level;
        QVERIFY(std::ranges::is_permutation(level.polygons.value(0).points,
                                            Points{{24, 24}, {32, 28}, {24, 32}, {16, 28}}));
    }

    void namesAreReadWordByWord()
    {
        for (const char* name : {"Walls", "walls_blocking", "furniture_blocking", "Collisions", "OuterWall2", "blocker",
                                 "not walkable", "COLLISION"})
            QVERIFY2(markingOfName(name) == Marking::Solid, name);
        for (const char* name : {"decorative_nonblocking", "non-blocking", "NoCollision", "walkable"})
            QVERIFY2(markingOfName(name) == Marking::Passable, name);
        for (const char* name : {"Floor", "wallpaper", "Wall Decorations", "wall_torch", "swallow", ""})
            QVERIFY2(markingOfName(name) == Marking::None, name);
        QCOMPARE(startWordIn("PlayerSpawn"), StartWord::Player);
        QCOMPARE(startWordIn("start point"), StartWord::Spawn);
        QCOMPARE(startWordIn("enemy_spawn"), StartWord::None);
    }

    void aLayerOfWallsMergesAndIsNotDrawnOverItsArt()
    {
        const Level level = open(tileset() + floor() + layer("Walls", "2,2,2,2, 2,0,0,0, 2,0,0,0")).level;
        QCOMPARE(solidCellsOf(level), "#### #... #...");
        QCOMPARE(level.polygons.size(), 1);
        QCOMPARE(level.polygons[0].points.size(), 6);
        QVERIFY(level.polygons[0].skin->hidden && level.ambient == Color::of(0xffffff));
    }

    void aTilesPropertyCountsEitherWay()
    {
        const std::string set = tileset(collides(1, "true") + collides(0, "false"));
        QCOMPARE(solidCellsOf(open(set + layer("World", mixed)).level), "#### #... ....");
        QCOMPARE(solidCellsOf(open(set + layer("Walls", mixed)).level), "#### #... #...");
        QCOMPARE(solidCellsOf(open(set + layer("decorative_nonblocking", mixed)).level), ".... .... ....");
    }

    void aTileIsSolidOnlyWithinItsShapesWhichFlipWithIt()
    {
        const std::string set =
            tileset("<tile id='1'><objectgroup><object width='4' height='16'/></objectgroup></tile>");
        for (const char* name : {"World", "Walls"}) {
            const List<Polygon> solids = open(set + layer(name, "2147483650,2,0,0, 0,0,0,0, 0,0,0,0")).level.polygons;
            QCOMPARE(solids.size(), 1);
            QCOMPARE(Box::of(solids[0].points), (Box{{12, 0}, {20, 16}}));
        }
        const Level level = open(set + objects("o", "<object gid='2' x='8' y='40' width='32' height='32'/>")).level;
        QCOMPARE(Box::of(level.polygons.value(0).points), (Box{{8, 8}, {16, 40}}));
    }

    void hexagonsMerge()
    {
        const std::string map = writeMap(tileset() + layer("Walls", "2,2,0,0, 0,0,0,0, 0,0,0,0"),
                                         "orientation='hexagonal' hexsidelength='8'");
        const List<Polygon> solids = openLevel(map).level.polygons;
        QCOMPARE(solids.size(), 1);
        QCOMPARE(solids[0].points.size(), 10);
    }

    void whereSolidsAreMarkedOtherObjectsAreNot()
    {
        const std::string others =
            boxAt(1, 0, "name='zombie'") + boxAt(2, 0, "name='Bell' type='event'") + boxAt(3, 2, "name='player'");
        const OpenedLevel map =
            open(tileset() + floor() + objects("Obstacles", boxAt(0, 0, "name='wall'") + others + boxAt(0, 1)) +
                 objects("Notes", boxAt(3, 0)));
        QCOMPARE(solidCellsOf(map.level), "#... #... ....");
        QVERIFY(map.level.zones.size() == 1 && map.level.zones[0].name == "Bell" && map.level.zones[0].hidden);
        QCOMPARE(map.level.tokens.value(0).at, (Vec2{56, 40}));
        QCOMPARE(summaryOf(map), (Strings{"Floor: art", "Obstacles: solid (2), zone (1), left out (1), object (1)",
                                          "Obstacles/wall: solid", "Obstacles/zombie: left out",
                                          "Obstacles/event: zone", "Obstacles/player: object",
                                          "Obstacles/shapes: solid", "Notes: left out", "Notes/shapes: left out"}));
        QCOMPARE(map.warnings, (Warnings{"left out: Notes/shapes (1)", "left out: Obstacles/zombie (1)"}));
        QCOMPARE(solidCellsOf(open(tileset() + floor() + objects("Notes", boxAt(3, 0))).level), "...# .... ....");
    }

    void tileObjectsMergeAndKeepTheirArt()
    {
        const Level level = open(tileset() + objects("o", boxAt(0, 1, "name='blocker' gid='2'") +
                                                              boxAt(1, 1, "name='blocker' gid='2'") +
                                                              boxAt(3, 1, "type='prop' gid='3'")))
                                .level;
        QCOMPARE(solidCellsOf(level), "##.. .... ....");
        QCOMPARE(level.polygons.size(), 1);
        QCOMPARE(level.props.size(), 3);
    }

    void aTileObjectInheritsFromItsTileAndATokenWearsIt()
    {
        const Level level =
            open(tileset("<tile id='2' type='key'><properties><property name='key' value='red'/></properties></tile>") +
                 objects("o", boxAt(1, 1, "gid='3'")))
                .level;
        const Token key = *findToken(level, TokenKind::Key);
        QVERIFY(key.key == "red" && key.at == Vec2(24, 8) && level.props.isEmpty());
        QCOMPARE(Animation(level.sprites.value(key.sprite)).cellAt(100), 2);
    }

    void thereIsOnePlayerWhoFitsTheTiles()
    {
        const std::string starts = "<object name='enemy spawn' x='1' y='1'/><object name='Spawn' x='30' y='30'/>"
                                   "<object name='Spawn' x='40' y='40'/>";
        const Level level = open(tileset() + floor() + objects("o", starts)).level;
        QCOMPARE(level.tokens.size(), 1);
        QVERIFY(level.tokens[0].at == Vec2(30, 30) && level.tokens[0].radius == 5 && level.tokens[0].speed == 2);
        QCOMPARE(level.rules.view, (Vec2{640, 400}));
        QCOMPARE(open(tileset() + floor() + objects("o", boxAt(0, 0, "type='player'"))).level.tokens[0].radius, 5.0);
    }

    void withoutAStartThePlayerIsOnTheLargestGround()
    {
        const std::string walls = layer("Walls", "0,2,0,0, 0,2,0,0, 0,2,0,0");
        QVERIFY(open(tileset() + floor() + walls).level.tokens[0].at.x > 32);
        QVERIFY(open(tileset() + layer("Floor", "1,0,0,0, 1,0,0,0, 1,0,0,0") + walls).level.tokens[0].at.x < 16);
    }

    void anOverhangDoesNotShiftATileMap()
    {
        const Level level = open(tileset() + floor() + objects("o", boxAt(-1, 0) + boxAt(4, 0))).level;
        QCOMPARE(level.size, (Vec2{64, 48}));
        QCOMPARE(level.polygons[0].points.first(), (Vec2{-16, 0}));
    }

    void choicesOverruleGuesses()
    {
        const std::string map = tileset() + floor() + layer("Walls", "2,2,0,0, 0,0,0,0, 0,0,0,0") +
                                layer("Water", "0,0,0,0, 0,0,0,0, 3,3,0,0") +
                                objects("Things", boxAt(3, 0, "name='crate 1'") + boxAt(3, 1, "name='zombie'") +
                                                      boxAt(2, 1, "name='player'"));
        ImportOptions options;
        options.map.choose("walls", MapUse::Art);
        options.map.choose("Floor", MapUse::LeftOut);
        options.map.choose("Water", MapUse::Zone);
        options.map.choose("Things", MapUse::Solid);
        options.map.choose("zombie", MapUse::LeftOut);
        options.map.hasTorch = true;
        const OpenedLevel chosen = open(map, options);
        QCOMPARE(solidCellsOf(chosen.level), "...# .... ....");
        QCOMPARE(chosen.level.props.size(), 2);
        QCOMPARE(Box::of(chosen.level.zones.value(0).points), (Box{{0, 32}, {32, 48}}));
        QCOMPARE(chosen.level.tokens.value(0).at, (Vec2{40, 24}));
        QVERIFY(chosen.level.lights.value(0).follow == Follow::Player && chosen.level.ambient == Level().ambient);
        QCOMPARE(chosen.warnings, Warnings());
    }

    void anotherGamesPropertiesNameNoAssets()
    {
        const Level level = open("<properties><property name='music' value='town.ogg'/></properties>").level;
        QVERIFY(level.music.empty());
        QCOMPARE(level.properties.json(), quoted("{'music':'town.ogg'}"));
    }
};

GLOAM_SUITE(TiledGuessesTest)

} // namespace gloam

#include "tiled_guesses_test.moc"
