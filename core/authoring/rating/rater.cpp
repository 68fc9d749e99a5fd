#include "core/authoring/rating/rater.h"

#include "core/base/error.h"
#include "core/base/parallel.h"

#include <numeric>

namespace gloam {
namespace {

/// Of each seed's runs.
std::vector<double> dangersOf(const List<Trial>& trials)
{
    std::vector<double> dangers(trials.size() / skills.size());
    for (std::ptrdiff_t run = 0; run < trials.size(); ++run)
        dangers.at(run / skills.size()) += trials[run].whole.danger / double(skills.size());
    return dangers;
}

std::vector<std::uint64_t> seedsFrom(std::uint64_t first, std::size_t count)
{
    std::vector<std::uint64_t> seeds(count);
    std::iota(seeds.begin(), seeds.end(), first);
    return seeds;
}

} // namespace

Rater::Rater(Level level, const WallIndex& walls, const Challenge& challenge, Progress& progress)
    : m_level(std::move(level)), m_walls(walls), m_challenge(challenge)
{
    m_level.rules.fog = Fog::Off; // which changes no play, and takes time
    if (!findToken(m_level, TokenKind::Player))
        throw Error(translate("Solver", "The level has no player."));
    m_guide = std::make_shared<const Guide>(m_level, walls, challenge.difficulty, ticksToLast(m_level, challenge),
                                            progress, challenge.from);
    std::optional<Guide> thorough = m_guide->withAllErrands(progress);
    if (progress.isCancelled())
        throw BudgetSpent();
    if (!m_guide->obstacle().empty())
        throw Error(m_guide->obstacle());
    constexpr int hour =
        60 * 60 * ticksPerSecond; // every run is kept, and those of a longer level would fill the memory
    if (m_guide->lastTick() > hour)
        throw Error(translate("Solver", "A run would last for more than an hour, which is too long to rate."));

    // A switch off the shortest way may turn a hazard off, as players soon learn. So both ways are tried.
    const auto costOf = [&](const Guide& guide) {
        const Rating rating = ratingOf(m_level, play(guide, seedsFrom(challenge.seed, 3), ~0ULL, progress));
        return std::pair(rating.stuckCount(), rating.whole.rating.value);
    };
    if (thorough && costOf(*thorough) < costOf(*m_guide))
        m_guide = std::make_shared<const Guide>(std::move(*thorough));
}

List<Trial> Rater::play(const Guide& guide, const std::vector<std::uint64_t>& seeds, std::uint64_t luck,
                        Progress& progress) const
{
    const Budget budget(progress);
    std::vector<Trial> trials(seeds.size() * skills.size());
    std::atomic<int> done = 0;
    parallelFor(int(trials.size()), [&](int run) {
        RunOptions options = runOptionsFor(m_challenge);
        options.seed = seeds[run / skills.size()];
        const Random random(luck + run / skills.size(), run % skills.size());
        trials[run] = playTrial(m_level, m_walls, options, guide, skills.at(run % skills.size()), random, budget);
        progress.report(++done / double(trials.size()));
    });
    List<Trial> played;
    for (Trial& trial : trials)
        played.append(std::move(trial));
    return played;
}

Rating Rater::rate(int runs, Progress& progress)
{
    const std::size_t played = m_trials.size() / skills.size();
    const std::size_t wanted = std::max(played, (runs + skills.size() - 1) / skills.size());
    const std::uint64_t first = m_challenge.seed + played;
    m_trials += play(*m_guide, seedsFrom(first, wanted - played), first, progress);
    return ratingOf(m_level, m_trials);
}

List<HardSeed> Rater::hardSeeds(Progress& progress) const
{
    constexpr std::size_t mostSuspects = 3;
    constexpr std::size_t retrials = 6;
    constexpr double muchHarder = 0.6; // on the scale of ratings: about half as much danger again
    const std::vector<double> dangers = dangersOf(m_trials);
    std::vector<std::size_t> order(dangers.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return dangers[index]; });
    const Estimate usual = ratingOf(meanOf(dangers));

    List<HardSeed> hard;
    for (const std::size_t index : std::span(order).first(std::min(mostSuspects, order.size()))) {
        if (ratingOf({dangers[index]}).value < usual.value + muchHarder)
            break;
        const std::uint64_t seed = m_challenge.seed + index;
        const List<Trial> again = play(*m_guide, std::vector(retrials, seed), scramble(seed), progress);
        const Estimate rating = ratingOf(meanOf(dangersOf(again)));
        if (rating.value >= usual.value + muchHarder && isClearlyBelow(usual, rating))
            hard.append({seed, rating});
    }
    return hard;
}

} // namespace gloam
