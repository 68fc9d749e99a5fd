// Whole levels, against what the released program recorded and what their files say.
#include "tests/library/support.h"

#include <cstring>

namespace gloam::test {
namespace {

WorldHandle playedOut(const FileHandle& level, const std::string& replay)
{
    WorldHandle world(gloam_play_replay(level.get(), replay.data(), replay.size()));
    CHECK(world);
    while (gloam_status(world.get())->outcome == GLOAM_PLAYING)
        stepFor(world.get(), 1);
    return world;
}

double numberAfter(const std::string& text, const char* label)
{
    return std::stod(text.substr(text.find(label) + std::strlen(label)));
}

TEST(frozenReplaysEndAsTheyDidInTheReleasedProgram)
{
    int played = 0;
    for (const std::string& path : pathsIn("tests/frozen/v1")) {
        if (!path.ends_with(".result.json"))
            continue;
        const std::string stem = path.substr(0, path.find('.'));
        const WorldHandle world = playedOut(load(bytesOf(stem + ".level.json")), bytesOf(stem + ".replay.json"));
        const std::string result = bytesOf(path);
        const GloamPlayer& player = *gloam_player(world.get());
        CHECK(gloam_status(world.get())->tick == numberAfter(result, "\"ticks\":"));
        CHECK(player.x == numberAfter(result, "\"at\": [") && player.health == numberAfter(result, "\"health\":"));
        CHECK(player.graze == numberAfter(result, "\"graze\":") && player.score == numberAfter(result, "\"score\":"));
        ++played;
    }
    CHECK(played >= 8);
}

TEST(aReplayOfAnotherLevelIsRefused)
{
    const std::string replay = bytesOf("tests/frozen/v1/ricochet.replay.json");
    const FileHandle level = load(bytesOf("tests/frozen/v1/classic.level.json"));
    CHECK_REFUSED(gloam_play_replay(level.get(), replay.data(), replay.size()), "different");
}

TEST(aLevelOfAPackIsWonByWalkingToItsExit)
{
    const FileHandle pack = load(bytesOf("tests/fuzz/corpus/game/pack.json"));
    const GloamContents& contents = *gloam_describe(pack.get());
    CHECK(contents.name == std::string("Two rooms") && contents.level_count == 2);
    CHECK_REFUSED(gloam_play_level(pack.get(), GLOAM_NORMAL, 1), "one of its levels");

    const WorldHandle world(gloam_play_level(contents.levels[0], GLOAM_NORMAL, 1));
    const auto items = arrayOf(gloam_items, world.get());
    CHECK(items.size() == 1 && items[0].kind == GLOAM_ITEM_EXIT && items[0].x == 90 && items[0].y == 50);
    CHECK_REFUSED(gloam_set_signal(world.get(), "open", 1), "takes only input");
    CHECK(gloam_set_input(world.get(), GLOAM_RIGHT, -1));
    stepFor(world.get(), 60);
    CHECK(gloam_status(world.get())->outcome == GLOAM_WON);
}

TEST(aLevelIsReadWithItsWallsLightsArtAndSound)
{
    const WorldHandle handle(
        gloam_play_level(load(bytesOf("tests/fuzz/corpus/art/every-wearer.json")).get(), GLOAM_NORMAL, 1));
    GloamWorld* const world = handle.get();
    stepFor(world, 1);
    const auto walls = arrayOf(gloam_walls, world);
    CHECK(walls.size() == 5 && (walls[0].flags & GLOAM_WALL_ZONE) && walls[1].flags == GLOAM_WALL_SOLID);
    CHECK(walls[2].thickness == 8 && walls[2].points[1].x == 100 && (walls[4].flags & GLOAM_WALL_HIDDEN));
    const auto lights = arrayOf(gloam_lights, world);
    CHECK(lights.size() == 1 && lights[0].x == 120 && lights[0].radius == 100 && lights[0].spread == 360);

    const auto sprites = arrayOf(gloam_sprites, world);
    const GloamSprite& sheet = sprites[gloam_player(world)->sprite];
    CHECK(sheet.name == std::string("sheet") && sheet.width == 4 && sheet.is_crisp);
    CHECK(std::memcmp(sheet.file, "\x89PNG", 4) == 0);
    CHECK(sprites[gloam_bullets(world, GLOAM_HOSTILE)->style[0] - GLOAM_SPRITE].name == std::string("spark"));
    const auto events = arrayOf(gloam_events, world);
    CHECK(events.size() == 1 && events[0].kind == GLOAM_EVENT_SOUND);
    CHECK(arrayOf(gloam_sounds, world)[events[0].index].volume == 0.5);
}

} // namespace
} // namespace gloam::test
