// The rating, beside playing its runs in real time.
#include "core/authoring/rating/rater.h"
#include "core/level/indexing.h"
#include "core/sim/clock.h"
#include "tests/bench/bench.h"

namespace gloam::bench {
namespace {

/// A minute under turning rings, with about 900 bullets in the air.
Level minuteOfRings()
{
    const Step fire{.shape = ShotShape::Ring, .count = {"24"}, .angle = {"0.2 * i * i"}, .speed = {"2.2"}};
    const Step wait{.kind = StepKind::Wait, .ticks = {"4"}};
    Level level{.size = {384, 448}, .rules = {.goal = Goal::Survive, .duration = 60 * ticksPerSecond}};
    level.patterns["rings"] = {.steps = {{.kind = StepKind::Repeat, .steps = {fire, wait}}}};
    level.emitters = {{.at = {192, 120}, .pattern = "rings"}};
    level.tokens = {{.kind = TokenKind::Player, .at = {192, 400}, .speed = 4, .focusSpeed = 2, .hitRadius = 2}};
    assignMissingIds(level);
    return level;
}

Figures rateAnAttack()
{
    useAllCores();
    const Level level = minuteOfRings();
    Rating rating;
    const double seconds = secondsOfOne([&] {
        Progress progress;
        rating = Rater(level, indexWalls(level), {}, progress).rate(100, progress);
    });
    require(rating.whole.hits.value > 0, "nobody was hit");
    double played = 0;
    for (const Trial& trial : std::as_const(rating.trials))
        played += double(trial.whole.ticks) / ticksPerSecond;
    return {seconds, played};
}

const bool addedRating =
    addRows({{"rate a 60-second attack, 102 runs, all cores", "playing those runs in real time", 1000, rateAnAttack}});

} // namespace
} // namespace gloam::bench
