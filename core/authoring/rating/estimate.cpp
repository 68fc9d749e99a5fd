#include "core/authoring/rating/estimate.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gloam {
namespace {

constexpr double zScore = 1.96;

/// Student's t for 95%, to within a fiftieth.
double tScore(double freedom)
{
    return zScore + (2.37 + (2.82 + (2.56 + 3 / freedom) / freedom) / freedom) / freedom;
}

} // namespace

Estimate meanOf(std::span<const double> samples)
{
    const auto count = double(samples.size());
    const double mean = std::accumulate(samples.begin(), samples.end(), 0.0) / std::max(count, 1.0);
    double squares = 0;
    for (const double sample : samples)
        squares += (sample - mean) * (sample - mean);
    const double margin = count < 2 ? zScore * mean : tScore(count - 1) * std::sqrt(squares / (count - 1) / count);
    return {mean, std::max(0.0, mean - margin), mean + margin};
}

/// Wilson's score interval, which still has a width when all tries, or none, succeed.
Estimate chanceOf(int successes, int tries)
{
    if (tries == 0)
        return {0, 0, 1};
    const double chance = double(successes) / tries;
    const double pull = zScore * zScore / tries;
    const double middle = (chance + pull / 2) / (1 + pull);
    const double margin = std::sqrt(pull * chance * (1 - chance) + pull * pull / 4) / (1 + pull);
    return {chance, std::clamp(middle - margin, 0.0, chance), std::clamp(middle + margin, chance, 1.0)};
}

bool isClearlyBelow(const Estimate& one, const Estimate& other)
{
    return other.value - one.value > std::hypot(one.high - one.value, other.value - other.low);
}

} // namespace gloam
