#include "core/authoring/exchange/open_level.h"
#include "core/base/random.h"
#include "core/level/indexing.h"
#include "core/sim/replays/history.h"
#include "tests/bench/bench.h"

namespace gloam::bench {
namespace {

constexpr int threeMinutes = 3 * 60 * 60;

/// Seeks to the same random ticks, once through a History that has played the level and once from the start.
Figures seekIn(const Level& level)
{
    const Playback start(level, indexWalls(level), {.input = {{0, {Control::Invulnerable}}}});
    History history(start);
    history.seek(threeMinutes);

    Random random;
    std::vector<int> ticks(16);
    std::ranges::generate(ticks, [&] { return random.below(threeMinutes); });
    std::vector<std::uint64_t> ours;
    std::vector<std::uint64_t> theirs;
    Figures figures;
    for (const int tick : ticks) {
        figures.gloam += secondsOfOne([&] { history.seek(tick); }) / double(ticks.size());
        ours.push_back(history.world().hash());
        Playback playback = start;
        figures.peer += secondsOfOne([&] { playback.runTo(tick); }) / double(ticks.size());
        theirs.push_back(playback.world().hash());
    }
    require(ours == theirs, "the hashes differ");
    return figures;
}

/// Enough bullets that the snapshots have to be thinned to stay within their budget.
Level stormLevel()
{
    const Step ring{.shape = ShotShape::Ring, .count = {"200"}, .angle = {"7 * i"}};
    Level level{.size = {1920, 1080}};
    level.patterns["storm"].steps = {
        {.kind = StepKind::Repeat, .steps = {ring, {.kind = StepKind::Wait, .ticks = {"1"}}}}};
    Emitter& emitter = level.emitters.append({});
    emitter.at = level.size / 2;
    emitter.pattern = "storm";
    return level;
}

const bool added = addRows({
    {"seek in 3 minutes of the classic level", "simulating from the start", 50,
     [] { return seekIn(openLevel(":/levels/classic.json").level); }},
    {"seek in 3 minutes of 90k bullets", "simulating from the start", 50, [] { return seekIn(stormLevel()); }},
});

} // namespace
} // namespace gloam::bench
