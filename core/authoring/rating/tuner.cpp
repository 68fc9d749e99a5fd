#include "core/authoring/rating/tuner.h"

#include "core/base/error.h"
#include "core/base/number_text.h"

#include <map>

namespace gloam {
namespace {

constexpr int scanSteps = 6;
constexpr int runsToScan = 9;
constexpr int bisections = 5;
constexpr int runsToJudge = 45;
constexpr double tolerance = 0.2; // of a rating: about a seventh of the danger

/// A coarse scan of the range finds where the rating crosses the target, and bisection narrows that down. Every value
/// is played with the same seeds and luck, so that two of them differ by the value and little else.
class Tuner {
public:
    Tuner(const Level& level, const WallIndex& walls, const Challenge& challenge, const Parameter& parameter,
          const SearchRange& range, double target, Progress& progress)
        : m_level(level),
          m_walls(walls),
          m_challenge(challenge),
          m_parameter(parameter),
          m_range(range),
          m_target(target),
          m_progress(progress)
    {
    }

    Tuned run()
    {
        const double given = valueOn(m_challenge.difficulty, m_parameter).value_or(m_range.low);
        const double present = std::clamp(m_range.isWhole ? std::round(given) : given, m_range.low, m_range.high);
        for (int step = 0; step <= scanSteps; ++step)
            judge(between(m_range.low, m_range.high, double(step) / scanSteps), runsToScan);
        judge(present, runsToScan);
        if (m_ratings.empty())
            std::rethrow_exception(m_failure);

        // A parameter that is right already, or that makes no difference, is left as it is.
        judge(present, runsToJudge);
        if (const auto now = m_ratings.find(present); now != m_ratings.end() && missOf(now->second) <= tolerance)
            return tunedAt(*now);

        // The ends of a crossing are played more first, since the scan's few runs may have made it up.
        for (int step = 0; step < bisections + 3; ++step) {
            const std::optional<std::pair<double, double>> crossing = crossingNearest(present);
            if (!crossing)
                break;
            const auto [low, high] = *crossing;
            if (!judge(low, runsToJudge) && !judge(high, runsToJudge) && !judge(between(low, high, 0.5), runsToJudge))
                break;
        }
        while (judge(nearest(present).value, runsToJudge)) {
        }
        return nearest(present);
    }

private:
    struct Judged {
        Estimate rating;
        int runs = 0;
        int stuckRuns = 0;
    };

    /// Counts and speeds act by their ratios, so a range above 0 is divided evenly in those.
    double between(double low, double high, double fraction) const
    {
        const double value = low > 0 ? low * std::pow(high / low, fraction) : std::lerp(low, high, fraction);
        const double tidy = m_range.isWhole ? std::round(value) : parseNumber(roundedText(value, 3)).value_or(value);
        return std::clamp(tidy, m_range.low, m_range.high);
    }

    /// Returns whether it learnt anything new.
    bool judge(double value, int runs)
    {
        if (const auto known = m_ratings.find(value); known != m_ratings.end() && known->second.runs >= runs)
            return false;
        Level level = m_level;
        setParameter(level, m_parameter, Expression::of(value));
        Progress part = m_progress.part();
        try {
            const Rating rating = Rater(level, m_walls, m_challenge, part).rate(runs, part);
            m_ratings[value] = {rating.whole.rating, runs, rating.stuckCount()};
        } catch (const Error&) {
            m_failure = std::current_exception();
            if (m_ratings.size() == 1 && m_ratings.contains(value))
                throw;
            return m_ratings.erase(value) > 0;
        }
        m_runs += runs;
        m_progress.report(
            std::min(0.99, m_runs / double((scanSteps + 2) * runsToScan + (bisections + 2) * runsToJudge)));
        return true;
    }

    /// Two neighbouring values whose ratings lie on either side of the target.
    std::optional<std::pair<double, double>> crossingNearest(double present) const
    {
        std::optional<std::pair<double, double>> best;
        const auto remoteness = [present](std::pair<double, double> values) {
            return std::abs(present - std::clamp(present, values.first, values.second));
        };
        for (auto low = m_ratings.begin(), high = std::next(low); high != m_ratings.end(); low = high++) {
            const bool crosses = (low->second.rating.value < m_target) != (high->second.rating.value < m_target);
            if (crosses && (!best || remoteness({low->first, high->first}) < remoteness(*best)))
                best = {low->first, high->first};
        }
        return best;
    }

    double missOf(const Judged& judged) const { return std::abs(judged.rating.value - m_target); }

    Tuned nearest(double present) const
    {
        const auto best = std::ranges::min_element(m_ratings, {}, [&](const auto& entry) {
            return std::pair(missOf(entry.second), std::abs(entry.first - present));
        });
        return tunedAt(*best);
    }

    Tuned tunedAt(const std::pair<const double, Judged>& entry) const
    {
        const auto& [value, judged] = entry;
        return {value, judged.rating, missOf(judged) <= tolerance, judged.runs, judged.stuckRuns};
    }

    const Level& m_level;
    const WallIndex& m_walls;
    const Challenge& m_challenge;
    const Parameter& m_parameter;
    SearchRange m_range;
    double m_target;
    Progress& m_progress;
    std::map<double, Judged> m_ratings; // by value
    std::exception_ptr m_failure;
    int m_runs = 0;
};

} // namespace

SearchRange usualRangeOf(const Parameter& parameter)
{
    std::array<double, difficulties.size()> values{};
    std::ranges::transform(difficulties, values.begin(),
                           [&](Difficulty each) { return valueOn(each, parameter).value_or(1); });
    const auto [lowest, highest] = std::ranges::minmax(values);
    const bool isWhole =
        highest > 2 && std::ranges::all_of(values, [](double value) { return value == std::round(value); });
    if (lowest <= 0)
        return {4 * lowest, std::max(4 * highest, 1.0), isWhole};
    return {isWhole ? std::ceil(lowest / 4) : lowest / 4, 4 * highest, isWhole};
}

Tuned tune(const Level& level, const WallIndex& walls, const Challenge& challenge, const Parameter& parameter,
           const SearchRange& range, double target, Progress& progress)
{
    const SearchRange tried = range.isWhole ? SearchRange{std::ceil(range.low), std::floor(range.high), true} : range;
    if (tried.low > tried.high)
        throw Error(translate("Parameter", "There is no whole number from %1 to %2.")
                        .arg(Expression::of(range.low).text, Expression::of(range.high).text));
    return Tuner(level, walls, challenge, parameter, tried, target, progress).run();
}

} // namespace gloam
