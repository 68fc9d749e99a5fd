#include "core/authoring/rating/rating.h"

#include "core/level/phase_start.h"

namespace gloam {
namespace {

constexpr auto skillCount = std::ptrdiff_t(std::tuple_size_v<decltype(skills)>);

/// Of the whole run if `phase` is empty. Null if the run never came to it.
const Stretch* stretchOf(const Trial& trial, const std::string& phase)
{
    return phase.empty() ? &trial.whole : trial.phases.find(phase);
}

std::vector<float> meanCurveOf(const std::vector<const Stretch*>& stretches)
{
    std::vector<float> curve;
    for (std::size_t sample = 0;; ++sample) {
        double sum = 0;
        std::size_t count = 0;
        for (const Stretch* stretch : stretches) {
            if (sample < stretch->samples.size()) {
                sum += stretch->samples[sample];
                ++count;
            }
        }
        if (2 * count < stretches.size() || count == 0)
            return curve;
        curve.push_back(float(sum / double(count)));
    }
}

/// What some runs had of one stretch.
struct Tally {
    std::vector<const Stretch*> stretches;
    int successes = 0;

    void add(const Trial& trial, const std::string& phase)
    {
        if (const Stretch* stretch = stretchOf(trial, phase)) {
            stretches.push_back(stretch);
            successes += phase.empty() ? trial.isWon() : stretch->hits == 0 && !stretch->isCutShort;
        }
    }

    template <class Number> Estimate mean(Number Stretch::* member) const
    {
        std::vector<double> samples;
        samples.reserve(stretches.size());
        for (const Stretch* stretch : stretches)
            samples.push_back(stretch->*member);
        return meanOf(samples);
    }

    /// Runs that were all spared do not prove that none is ever hit, and the mean is at least the chance of that.
    double leastBoundOnHits() const
    {
        const auto hit = std::ranges::count_if(stretches, [](const Stretch* stretch) { return stretch->hits > 0; });
        return chanceOf(int(hit), int(stretches.size())).high;
    }

    Estimate chance() const { return chanceOf(successes, int(stretches.size())); }
};

Hardness hardnessOf(const List<Trial>& trials, const std::string& phase)
{
    // The skills differ by design, so the uncertainty is that between seeds, each of which is played by all three.
    Tally all;
    std::array<Tally, skillCount> bySkill;
    std::vector<Tally> bySeed((trials.size() + skillCount - 1) / skillCount);
    for (std::ptrdiff_t run = 0; run < trials.size(); ++run) {
        for (Tally* tally : {&all, &bySkill.at(run % skillCount), &bySeed.at(run / skillCount)})
            tally->add(trials[run], phase);
    }
    const auto overSeeds = [&](auto figureOf) {
        std::vector<double> figures;
        for (const Tally& tally : bySeed) {
            if (!tally.stretches.empty())
                figures.push_back(figureOf(tally).value);
        }
        return meanOf(figures);
    };
    Hardness hardness{.rating = ratingOf(overSeeds([](const Tally& tally) { return tally.mean(&Stretch::danger); })),
                      .hits = overSeeds([](const Tally& tally) { return tally.mean(&Stretch::hits); }),
                      .chance = all.chance(),
                      .curve = meanCurveOf(all.stretches)};
    hardness.hits.high = std::max(hardness.hits.high, all.leastBoundOnHits());
    // Where the seed decides a run, its three runs tell no more than one.
    const Estimate chanceBySeed = overSeeds(std::mem_fn(&Tally::chance));
    hardness.chance.low = std::min(hardness.chance.low, chanceBySeed.low);
    hardness.chance.high = std::clamp(chanceBySeed.high, hardness.chance.high, 1.0);
    std::ranges::transform(bySkill, hardness.bySkill.begin(), [](const Tally& tally) {
        Estimate hits = tally.mean(&Stretch::hits);
        hits.high = std::max(hits.high, tally.leastBoundOnHits());
        return Hardness::OfSkill{hits, tally.chance()};
    });
    return hardness;
}

} // namespace

int Rating::stuckCount() const
{
    return int(std::ranges::count_if(trials, [](const Trial& trial) { return trial.stuckAt.has_value(); }));
}

const Trial* Rating::typicalFailure(const std::string& phase) const
{
    std::vector<const Trial*> failures;
    for (const Trial& trial : trials) {
        if (const Stretch* stretch = stretchOf(trial, phase); stretch && stretch->hits > 0)
            failures.push_back(&trial);
    }
    if (phase.empty() && !std::ranges::all_of(failures, &Trial::isWon))
        std::erase_if(failures, [](const Trial* trial) { return trial->isWon(); });
    std::ranges::stable_sort(failures, {}, [&](const Trial* trial) { return stretchOf(*trial, phase)->danger; });
    return failures.empty() ? nullptr : failures[failures.size() / 2];
}

Rating ratingOf(const Level& level, List<Trial> trials)
{
    Strings names;
    for (const PhaseStart& start : phaseStartsIn(level))
        names.append(phaseOf(level, start).name);
    Rating rating{hardnessOf(trials, {})};
    for (const std::string& name : withoutRepeats(names)) {
        if (std::ranges::any_of(std::as_const(trials), [&](const Trial& trial) { return trial.phases.contains(name); }))
            rating.sections.append({name, hardnessOf(trials, name)});
    }
    rating.trials = std::move(trials);
    return rating;
}

Estimate ratingOf(const Estimate& danger)
{
    const auto scaled = [](double hits) { return std::log2(1 + 8 * hits); };
    return {scaled(danger.value), scaled(danger.low), scaled(danger.high)};
}

} // namespace gloam
