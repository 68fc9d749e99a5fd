// Worlds on several threads, against the same worlds on one. The library-tsan preset looks for races in them.
#include "tests/library/support.h"

#include <array>
#include <functional>
#include <future>

namespace gloam::test {
namespace {

constexpr int threads = 4;

/// `work` gets the number of its thread, and returns a hash. It runs on all of them first, while nothing is warm.
void compareWithOneThread(const std::function<std::uint64_t(int)>& work)
{
    std::array<std::future<std::uint64_t>, threads> running;
    for (int k = 0; k < threads; ++k)
        running[k] = std::async(std::launch::async, work, k);
    for (const auto& each : running)
        each.wait();
    for (int k = 0; k < threads; ++k)
        CHECK(running[k].get() == work(k));
}

std::uint64_t hashAfterLookingRound(const WorldHandle& world, int ticks)
{
    std::uint64_t corners = 0;
    for (int tick = 0; tick < ticks; ++tick) {
        stepFor(world.get(), 1);
        corners += arrayOf(gloam_visibility, world.get(), 101, 99, 300).size();
    }
    return gloam_hash(world.get()) + corners;
}

TEST(threadsPlayOneFileAtOnce)
{
    for (const char* folder : {"resources/templates", "resources/levels"}) {
        for (const std::string& path : pathsIn(folder)) {
            const FileHandle level = load(bytesOf(path));
            compareWithOneThread([&](int seed) {
                const WorldHandle world(gloam_play_level(level.get(), GLOAM_LUNATIC, seed));
                CHECK(gloam_set_input(world.get(), GLOAM_RIGHT | GLOAM_DOWN | GLOAM_FIRE, 0));
                return hashAfterLookingRound(world, 120);
            });
        }
    }
}

TEST(threadsLoadTheSameBytesAndHaveTheirOwnErrors)
{
    for (const std::string& path : pathsIn("resources/patterns")) {
        const std::string bytes = bytesOf(path);
        compareWithOneThread([&](int seed) {
            const WorldHandle world = started(load(bytes), seed);
            CHECK_REFUSED(gloam_stop(world.get(), 100 + seed), std::to_string(100 + seed));
            return hashAfterLookingRound(world, 40);
        });
    }
}

TEST(snapshotsOfOneWorldGoTheirOwnWaysOnThreads)
{
    const WorldHandle origin = started(load(bytesOf("resources/patterns/mirrors.json")));
    const auto addWall = [](const WorldHandle& world, int id) {
        const std::array<GloamPoint, 2> ends{{{120.0 + 30 * id, 50}, {300, 350.0 - 20 * id}}};
        const GloamWall wall{id, ends.data(), 2};
        CHECK(gloam_set_walls(world.get(), &wall, 1));
    };
    addWall(origin, 1);
    stepFor(origin.get(), 30);
    std::array<std::vector<WorldHandle>, threads> snapshots; // one for each of the two runs
    for (auto& pair : snapshots) {
        pair.emplace_back(gloam_snapshot(origin.get()));
        pair.emplace_back(gloam_snapshot(origin.get()));
    }
    compareWithOneThread([&](int k) {
        const WorldHandle world = std::move(snapshots[k].back());
        snapshots[k].pop_back();
        stepFor(world.get(), 10);
        addWall(world, 2 + k);
        return hashAfterLookingRound(world, 60);
    });
}

TEST(theHostsTaskSystemGivesTheSameResult)
{
    const FileHandle file =
        load(patternWith("{'do': 'fire', 'shape': 'ring', 'count': 200000, 'speed': '1 + index % 9'}"));
    const std::array worlds{started(file), started(file)};
    const auto onNewThreads = [](GloamTask* task, std::int32_t count, void* job, void* calls) {
        ++*static_cast<int*>(calls);
        std::vector<std::future<void>> running(count);
        for (int index = 0; index < count; ++index)
            running[index] = std::async(std::launch::async, task, index, job);
    };
    int calls = 0;
    CHECK(gloam_set_task_system(worlds[0].get(), onNewThreads, &calls));
    for (const WorldHandle& world : worlds)
        stepFor(world.get(), 25);
    CHECK(calls > 0 && gloam_hash(worlds[0].get()) == gloam_hash(worlds[1].get()));
}

} // namespace
} // namespace gloam::test
