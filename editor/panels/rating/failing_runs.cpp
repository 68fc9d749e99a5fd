#include "editor/panels/rating/failing_runs.h"

#include "editor/preview/preview.h"

namespace gloam {
namespace {

bool isAfterLoss(const Trial& trial, int tick)
{
    return trial.lostAt && tick > *trial.lostAt;
}

Mishap mishapOf(const Trial& trial, int tick)
{
    return {isAfterLoss(trial, tick) ? trial.replay : trial.untilLost(), tick};
}

Mishap decisiveMishapOf(const Trial& trial)
{
    return mishapOf(trial, trial.lostAt.value_or(trial.hits.value(0).tick));
}

/// A player who has lost plays on unhurt, which shows less. So a hit of theirs must be nearer by `handicap` to count.
template <class Remoteness>
std::optional<Mishap> nearestMishap(const Rating& rating, double handicap, Remoteness remotenessOf)
{
    const Trial* nearest = nullptr;
    int tick = 0;
    double least = std::numeric_limits<double>::infinity();
    for (const Trial& trial : rating.trials) {
        for (const TrialHit& hit : trial.hits) {
            const double remoteness = remotenessOf(hit) + (isAfterLoss(trial, hit.tick) ? handicap : 0);
            if (remoteness < least) {
                least = remoteness;
                nearest = &trial;
                tick = hit.tick;
            }
        }
    }
    return nearest ? std::optional(mishapOf(*nearest, tick)) : std::nullopt;
}

} // namespace

List<HitSpot> hitSpotsOf(const Rating& rating, Vec2 arenaSize)
{
    const double reach = std::clamp(std::min(arenaSize.x, arenaSize.y) / 10, 16.0, 48.0);
    List<HitSpot> spots;
    for (const Trial& trial : rating.trials) {
        for (const TrialHit& hit : trial.hits) {
            HitSpot* spot =
                std::ranges::find_if(spots, [&](const HitSpot& each) { return distance(each.at, hit.at) < reach; });
            if (spot == spots.end())
                spot = &spots.append({hit.at});
            ++spot->hits;
            spot->at = lerp(spot->at, hit.at, 1.0 / spot->hits);
        }
    }
    std::ranges::stable_sort(spots, std::greater(), &HitSpot::hits);
    return spots;
}

std::optional<Mishap> typicalMishap(const Rating& rating)
{
    const Trial* trial = rating.typicalFailure();
    return trial ? std::optional(decisiveMishapOf(*trial)) : std::nullopt;
}

std::optional<Mishap> mishapOnSeed(const Rating& rating, std::uint64_t seed)
{
    const Trial* worst = nullptr;
    for (const Trial& trial : rating.trials) {
        if (trial.replay.options.seed == seed && (!worst || trial.whole.danger > worst->whole.danger))
            worst = &trial;
    }
    return worst ? std::optional(decisiveMishapOf(*worst)) : std::nullopt;
}

std::optional<Mishap> mishapNear(const Rating& rating, Vec2 place)
{
    constexpr double handicap = 24; // pixels
    return nearestMishap(rating, handicap, [place](const TrialHit& hit) { return distance(hit.at, place); });
}

std::optional<Mishap> mishapAround(const Rating& rating, int tick)
{
    return nearestMishap(rating, ticksPerSecond, [tick](const TrialHit& hit) { return std::abs(hit.tick - tick); });
}

std::optional<Mishap> stuckMishap(const Rating& rating)
{
    for (const Trial& trial : rating.trials) {
        if (trial.stuckAt)
            return mishapOf(trial, trial.whole.ticks);
    }
    return {};
}

void playMishap(const Mishap& mishap, const Level& level, Preview& preview)
{
    constexpr int leadIn = 2 * ticksPerSecond;
    preview.showRun(level, mishap.replay, RunKind::Simulated);
    preview.playhead().setLoop(std::nullopt);
    preview.playhead().seek(mishap.tick - leadIn);
    preview.playhead().setPlaying(true);
}

} // namespace gloam
