// A figure from a sample of runs, with its uncertainty.
#pragma once

#include <span>

namespace gloam {

/// The true figure lies from `low` to `high` about 19 times in 20.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    /// The longer way to either end.
    double margin() const { return value - low > high - value ? value - low : high - value; }
    friend bool operator==(const Estimate&, const Estimate&) = default;
};

/// Of numbers that are not below 0. With fewer than two, the spread is taken to be as large as they are.
Estimate meanOf(std::span<const double> samples);
Estimate chanceOf(int successes, int tries);

/// Whether the difference is more than the uncertainty of both explains.
bool isClearlyBelow(const Estimate& one, const Estimate& other);

} // namespace gloam
