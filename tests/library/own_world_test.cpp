// Patterns in a host's own world, against results that are worked out by hand. Sources start at (100, 200).
#include "tests/library/support.h"

#include <array>
#include <cmath>

namespace gloam::test {
namespace {

constexpr const char* oneShot = "{'do': 'fire', 'speed': 10}";
constexpr const char* stream =
    "{'do': 'repeat', 'steps': [{'do': 'fire', 'aim': 'self', 'speed': 10}, {'do': 'wait'}]}";

const GloamBullets& hostileIn(const WorldHandle& world)
{
    return *gloam_bullets(world.get(), GLOAM_HOSTILE);
}

/// Steps, and returns the events of one kind.
std::vector<GloamEvent> eventsOver(int ticks, const WorldHandle& world, GloamEventKind kind)
{
    std::vector<GloamEvent> found;
    for (int tick = 0; tick < ticks; ++tick) {
        stepFor(world.get(), 1);
        for (const GloamEvent& event : arrayOf(gloam_events, world.get())) {
            if (event.kind == kind)
                found.push_back(event);
        }
    }
    return found;
}

void setUprightWall(const WorldHandle& world, double x, std::uint32_t flags = 0)
{
    const std::array<GloamPoint, 2> ends{{{x, 0}, {x, 400}}};
    const GloamWall wall{.id = 1, .points = ends.data(), .point_count = 2, .flags = flags};
    CHECK(gloam_set_walls(world.get(), &wall, 1));
}

double areaOf(std::span<const GloamPoint> outline)
{
    double twice = 0;
    for (std::size_t k = 0; k < outline.size(); ++k) {
        const GloamPoint next = outline[(k + 1) % outline.size()];
        twice += outline[k].x * next.y - outline[k].y * next.x;
    }
    return twice / 2;
}

TEST(aBulletIsReadWithAllItsFields)
{
    const WorldHandle world = started(
        load(patternWith("{'do': 'fire', 'angle': 90, 'speed': 3, 'radius': 7, 'color': '#123456', 'style': 'arrow'},"
                         "{'do': 'fire', 'warning': 9}, {'do': 'fire', 'harmless': true, 'unseen': true}")));
    stepFor(world.get(), 2);
    const GloamBullets& all = hostileIn(world);
    CHECK(all.count == 3);
    CHECK(all.x[0] == 100 && all.y[0] == 206 && all.vx[0] == 0 && all.vy[0] == 3);
    CHECK(all.heading[0] == 90 && all.radius[0] == 7 && all.color[0] == 0x123456 && all.style[0] == GLOAM_ARROW);
    CHECK(all.flags[0] == 0 && all.flags[1] == GLOAM_WARNING && all.flags[2] == (GLOAM_HARMLESS | GLOAM_UNSEEN));
}

TEST(aLevelsPatternStartsWithTheValuesOfItsFirstEmitter)
{
    const FileHandle level = load(R"({"format": "gloam-level", "version": 2, "size": [400, 400],
        "emitters": [{"at": [9, 9], "pattern": "p", "params": {"n": "10 + difficulty", "gone": 1}},
                     {"at": [9, 9], "pattern": "p", "params": {"n": 50, "more": 50}}],
        "patterns": {"p": {"params": {"n": 3, "more": 1}, "steps": [{"do": "fire", "shape": "ring", "count": "n + more"}]},
                     "caller": {"steps": [{"do": "call", "pattern": "p"}]}}})");
    const auto shotsOf = [&](const char* pattern, const std::vector<GloamValue>& values) {
        const WorldHandle world = ownWorldOf(level);
        CHECK(gloam_start(world.get(), GLOAM_HOSTILE, pattern, 100, 200, 0, values.data(), int(values.size())));
        stepFor(world.get(), 1);
        return hostileIn(world).count;
    };
    CHECK(shotsOf("p", {}) == 11 + 1);
    CHECK(shotsOf("p", {{"more", 2}}) == 11 + 2);
    CHECK(shotsOf("p", {{"n", 5}}) == 5 + 1);
    CHECK(shotsOf("caller", {}) == 3 + 1);
}

TEST(parametersAndSignalsReachThePattern)
{
    const WorldHandle world =
        ownWorldOf(load(patternWith("{'do': 'wait', 'until': 'go'}, {'do': 'fire', 'shape': 'ring', 'count': 'n * go'},"
                                    "{'do': 'signal', 'values': {'go': 0, 'fired': 'n'}}")));
    const GloamValue five{"n", 5};
    CHECK(gloam_start(world.get(), GLOAM_HOSTILE, "p", 100, 200, 0, &five, 1));
    stepFor(world.get(), 3);
    CHECK(hostileIn(world).count == 0);
    CHECK(gloam_set_signal(world.get(), "go", 2));
    stepFor(world.get(), 1);
    CHECK(hostileIn(world).count == 10);
    const auto signals = arrayOf(gloam_signals, world.get());
    CHECK(signals.size() == 1 && signals[0].name == std::string("fired") && signals[0].value == 5);
}

TEST(aSourceIsMovedTurnedPausedStoppedAndCancelled)
{
    const WorldHandle world = started(load(patternWith(stream)));
    const int source = arrayOf(gloam_sources, world.get())[0].id;
    CHECK(gloam_move(world.get(), source, 50, 60) && gloam_turn(world.get(), source, 90));
    stepFor(world.get(), 1);
    CHECK(hostileIn(world).x[0] == 50 && hostileIn(world).y[0] == 70);
    const std::uint64_t running = gloam_hash(world.get());
    CHECK(gloam_pause(world.get(), source, true) && gloam_hash(world.get()) != running);
    CHECK(eventsOver(3, world, GLOAM_EVENT_SHOT).empty());
    CHECK(gloam_pause(world.get(), source, false));
    CHECK(eventsOver(3, world, GLOAM_EVENT_SHOT).size() == 3);
    CHECK(gloam_stop(world.get(), source));
    stepFor(world.get(), 3);
    CHECK(hostileIn(world).count == 4 && arrayOf(gloam_sources, world.get()).empty());
    CHECK(gloam_cancel(world.get(), source));
    CHECK(hostileIn(world).count == 0 && eventsOver(2, world, GLOAM_EVENT_CANCEL).size() == 4);
}

TEST(thePlayerIsHitAlongTheirMoveOrOnlyGrazed)
{
    const FileHandle file = load(patternWith("{'do': 'fire', 'speed': 0}"));
    const GloamBody across{.x = 115, .y = 200, .vx = 100, .radius = 2};
    for (const int mostHits : {0, 1}) {
        const WorldHandle world = started(file);
        stepFor(world.get(), 1);
        CHECK(gloam_set_player(world.get(), &across, 20, mostHits));
        CHECK(eventsOver(3, world, mostHits == 0 ? GLOAM_EVENT_GRAZE : GLOAM_EVENT_HIT).size() == 1);
        CHECK(hostileIn(world).count == 1 - mostHits);
    }
}

TEST(friendlyFireAimsAtTheNearestEnemyAndSparesThePlayer)
{
    const WorldHandle world = ownWorldOf(load(patternWith("{'do': 'fire', 'aim': 'player', 'speed': 10}")));
    const GloamBody player{.x = 100, .y = 200, .radius = 5};
    const std::array<GloamBody, 2> enemies{{{.x = 300, .y = 200, .radius = 9}, {.x = 100, .y = 100, .radius = 9}}};
    CHECK(gloam_set_player(world.get(), &player, 0, 1) && gloam_set_enemies(world.get(), enemies.data(), 2));
    CHECK(gloam_start(world.get(), GLOAM_FRIENDLY, "p", 100, 200, 0, nullptr, 0));
    CHECK(eventsOver(1, world, GLOAM_EVENT_HIT).empty() && gloam_bullets(world.get(), GLOAM_FRIENDLY)->count == 1);
    const std::vector<GloamEvent> strikes = eventsOver(30, world, GLOAM_EVENT_ENEMY_HIT);
    CHECK(strikes.size() == 1 && strikes[0].index == 1 && std::abs(strikes[0].y - 110) < 10);
}

TEST(aWallStopsBulletsUntilItIsRemovedOrPassesThem)
{
    const FileHandle file = load(patternWith(oneShot));
    const std::array worlds{started(file), started(file), started(file)};
    const GloamWall gone{.id = 1};
    setUprightWall(worlds[0], 155);
    setUprightWall(worlds[1], 155, GLOAM_WALL_PASSES_BULLETS);
    setUprightWall(worlds[2], 155);
    CHECK(gloam_set_walls(worlds[2].get(), &gone, 1));
    for (const WorldHandle& world : worlds)
        stepFor(world.get(), 10);
    CHECK(hostileIn(worlds[0]).count == 0 && hostileIn(worlds[1]).count == 1 && hostileIn(worlds[2]).count == 1);
}

TEST(aWallCutsALaserAndTheView)
{
    const WorldHandle world =
        started(load(patternWith("{'do': 'fire', 'laser': 'straight', 'radius': 4, 'glow': 50}")));
    setUprightWall(world, 250);
    stepFor(world.get(), 20);
    const auto lasers = arrayOf(gloam_lasers, world.get(), GLOAM_HOSTILE);
    CHECK(lasers.size() == 1 && lasers[0].point_count == 2 && lasers[0].radius == 4);
    CHECK(lasers[0].points[0].x == 100 && std::abs(lasers[0].points[1].x - 250) < 0.1);
    CHECK(!arrayOf(gloam_lights, world.get()).empty());

    CHECK(std::abs(areaOf(arrayOf(gloam_visibility, world.get(), 100, 200, INFINITY)) - 250 * 400) < 1);
    CHECK(std::abs(areaOf(arrayOf(gloam_visibility, world.get(), 100, 200, 50)) / (50 * 50) - 3.14) < 0.05);
    setUprightWall(world, 250, GLOAM_WALL_PASSES_LIGHT);
    CHECK(std::abs(areaOf(arrayOf(gloam_visibility, world.get(), 100, 200, INFINITY)) - 400 * 400) < 1);
}

TEST(everyPresetPlaysTheSameAfterARollbackAndOutlivesItsFile)
{
    const WorldHandle saved = started(load(patternWith(oneShot)));
    for (const std::string& path : pathsIn("resources/patterns")) {
        const WorldHandle world = started(load(bytesOf(path)));
        stepFor(world.get(), 40);
        CHECK(gloam_restore(saved.get(), world.get()));
        const std::uint64_t before = gloam_hash(world.get());
        stepFor(world.get(), 40);
        const std::uint64_t after = gloam_hash(world.get());
        setUprightWall(world, 120);
        CHECK(after != before && gloam_hash(world.get()) != after && gloam_hash(saved.get()) == before);
        CHECK(gloam_restore(world.get(), saved.get()));
        stepFor(world.get(), 40);
        CHECK(gloam_hash(world.get()) == after);
    }
}

} // namespace
} // namespace gloam::test
