// Bad files, bad arguments and runaway scripts.
#include "tests/library/support.h"

#include <array>
#include <cmath>

namespace gloam::test {
namespace {

FileHandle tryToLoad(const std::string& bytes)
{
    return FileHandle(gloam_load(bytes.data(), bytes.size()));
}

TEST(aBadFileIsRefusedWithItsCause)
{
    CHECK_REFUSED(tryToLoad(""), "the file is empty");
    CHECK_REFUSED(gloam_load(nullptr, 5), "bytes: is null");
    CHECK_REFUSED(tryToLoad(patternWith("{'do': 'fire' 'speed': 2}")), "line 2");
    CHECK_REFUSED(tryToLoad(patternWith("{'do': 'fire', 'speed': '2 +'}")), "patterns.p.steps[0].speed");
    CHECK_REFUSED(tryToLoad(R"({"format": "gloam-pattern", "version": 99})"), "newer");
    CHECK_REFUSED(tryToLoad(bytesOf("tests/fuzz/corpus/game/game.json")), "make a pack");
    CHECK_REFUSED(tryToLoad(bytesOf("tests/frozen/v1/thick-wall.tmj")), "gloam convert");
    CHECK_REFUSED(tryToLoad("<bulletml/>"), "makes a level from BulletML");
    CHECK_REFUSED(tryToLoad("\xef\xbb\xbf\r\n<!DOCTYPE html>"), "XML or HTML");
    CHECK_REFUSED(tryToLoad("\r\n"), "the file is empty");
    load(patternWith(""));
    CHECK(*gloam_error() == '\0');
}

TEST(aFileWithABomAndCarriageReturnsPlaysTheSame)
{
    const std::string clean = bytesOf("resources/patterns/flower.json");
    std::string saved = "\xef\xbb\xbf";
    for (const char letter : clean)
        saved += letter == '\n' ? "\r\n" : std::string(1, letter);
    const std::array worlds{started(load(clean)), started(load(saved))};
    for (const WorldHandle& world : worlds)
        stepFor(world.get(), 10);
    CHECK(gloam_hash(worlds[0].get()) == gloam_hash(worlds[1].get()));
}

TEST(aMisspeltKeyIsAWarning)
{
    const FileHandle file = load(patternWith("{'do': 'fire', 'sped': 2}"));
    CHECK(std::string(gloam_describe(file.get())->warnings).find("sped") != std::string::npos);
}

TEST(aRefusedArgumentIsNamedAndChangesNothing)
{
    const WorldHandle handle = started(load(patternWith("{'do': 'fire'}")));
    GloamWorld* const world = handle.get();
    const std::uint64_t before = gloam_hash(world);
    const GloamValue unknown{"m", 1};
    CHECK_REFUSED(gloam_start(world, GLOAM_HOSTILE, "q", 0, 0, 0, nullptr, 0), "no pattern “q”; the world has: p");
    CHECK_REFUSED(gloam_start(world, GLOAM_HOSTILE, "p", 0, 0, 0, &unknown, 1), "no parameter “m”; it has: n");
    CHECK_REFUSED(gloam_start(world, 2, "p", 0, 0, 0, nullptr, 0), "side: must be from 0 to 1, and is 2");
    CHECK_REFUSED(gloam_start(world, GLOAM_HOSTILE, "p", NAN, 0, 0, nullptr, 0), "x: is not a number");
    CHECK_REFUSED(gloam_move(world, 77, 0, 0), "no source with the id 77");
    CHECK_REFUSED(gloam_set_enemies(world, nullptr, 1), "enemies: is null");
    CHECK_REFUSED(gloam_set_input(world, GLOAM_UP, -1), "only a level");
    const std::array<GloamPoint, 3> points{{{0, 0}, {10, 0}, {0, NAN}}};
    const std::array<GloamWall, 2> walls{{{1, points.data(), 2}, {2, points.data(), 3}}};
    CHECK_REFUSED(gloam_set_walls(world, walls.data(), 2), "walls[1].points[2].y: is not a number");
    CHECK(gloam_hash(world) == before);
}

TEST(aNullHandleGivesAnErrorAndNothingToRead)
{
    CHECK_REFUSED(gloam_step(nullptr), "world: is null");
    CHECK_REFUSED(gloam_bullets(nullptr, GLOAM_HOSTILE)->count, "world: is null");
    CHECK_REFUSED(!arrayOf(gloam_events, nullptr).empty(), "world: is null");
    CHECK_REFUSED(*gloam_describe(nullptr)->main_pattern, "file: is null");
    const GloamFile* const none = nullptr;
    CHECK_REFUSED(gloam_create_world(&none, 1, 10, 10, GLOAM_EASY, 1), "files[0]: is null");
    gloam_unload(nullptr);
    gloam_destroy(nullptr);
    CHECK(std::string(gloam_error()) == "files[0]: is null");
}

TEST(twoFilesMayNotGiveOneNameToDifferentPatterns)
{
    const std::array handles{load(patternWith("")), load(patternWith("")), load(patternWith("{'do': 'fire'}"))};
    const std::array files{handles[0].get(), handles[1].get(), handles[2].get()};
    CHECK(WorldHandle(gloam_create_world(files.data(), 2, 10, 10, GLOAM_EASY, 1)));
    CHECK_REFUSED(gloam_create_world(files.data(), 3, 10, 10, GLOAM_EASY, 1), "a different pattern “p”");
}

TEST(aScriptThatFailsStopsItsWorldUntilThatIsRestored)
{
    for (const char* fault :
         {"{'do': 'repeat', 'steps': [{'do': 'set', 'values': {'a': 1}}]}", "{'do': 'fire', 'speed': '1 / (n - 3)'}"}) {
        const WorldHandle world = started(load(patternWith(std::string("{'do': 'fire'}, {'do': 'wait'}, ") + fault)));
        stepFor(world.get(), 1);
        const WorldHandle snapshot(gloam_snapshot(world.get()));
        CHECK_REFUSED(gloam_step(world.get()), "pattern “p” stopped on tick 1");
        const std::string message = gloam_error();
        CHECK_REFUSED(gloam_bullets(world.get(), GLOAM_HOSTILE)->count, message);
        CHECK_REFUSED(gloam_restore(snapshot.get(), world.get()), message);
        CHECK(gloam_restore(world.get(), snapshot.get()));
        CHECK(gloam_bullets(world.get(), GLOAM_HOSTILE)->count == 1);
    }
}

TEST(noShippedFileMeetsAFaultUnderRandomCalls)
{
    for (const char* folder : {"resources/patterns", "resources/templates", "resources/obstacles",
                               "tests/fuzz/corpus/level", "tests/fuzz/corpus/art", "tests/fuzz/corpus/game"}) {
        for (const std::string& path : pathsIn(folder))
            exercise(bytesOf(path));
    }
}

} // namespace
} // namespace gloam::test
