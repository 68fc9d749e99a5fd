// The simulation alone, for its size: all that it takes to play any Level that is in memory, and no reader of files.
#include "core/sim/world.h"

#include "core/level/indexing.h"

using gloam::World;

[[clang::export_name("start")]] World* start(const gloam::Level& level, const gloam::RunOptions& options)
{
    return new World(level, indexWalls(level), options);
}

/// Returns its hash afterwards.
[[clang::export_name("step")]] std::uint64_t step(World& world, const gloam::Input& input)
{
    world.step(input);
    return world.hash();
}

[[clang::export_name("snapshot")]] World* snapshot(const World& world)
{
    return new World(world);
}

[[clang::export_name("discard")]] void discard(World* world)
{
    delete world;
}
