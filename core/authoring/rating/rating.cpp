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
            successes += phase.empty() ? trial.isWon() : stretch->hits == 0;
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
    const auto meanOverSeeds = [&](auto member) {
        std::vector<double> means;
        for (const Tally& tally : bySeed) {
            if (!tally.stretches.empty())
                means.push_back(tally.mean(member).value);
        }
        return meanOf(means);
    };
    Hardness hardness{.rating = ratingOf(meanOverSeeds(&Stretch::danger)),
                      .hits = meanOverSeeds(&Stretch::hits),
                      .chance = all.chance(),
                      .curve = meanCurveOf(all.stretches)};
    std::ranges::transform(bySkill, hardness.bySkill.begin(), [](const Tally& tally) {
        return Hardness::OfSkill{tally.mean(&Stretch::hits), tally.chance()};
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
