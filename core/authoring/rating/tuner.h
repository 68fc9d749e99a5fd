// Finds the value of a parameter that gives a level, or a phase, the rating that the designer wants.
#pragma once

#include "core/authoring/rating/parameters.h"
#include "core/authoring/rating/rater.h"

namespace gloam {

struct SearchRange {
    double low = 0;
    double high = 1;
    bool isWhole = false;
};

/// From a quarter of its lowest value to four times its highest, and whole if all three are and some is above 2.
SearchRange usualRangeOf(const Parameter& parameter);

/// The value that came nearest to the target.
struct Tuned {
    double value = 0;
    Estimate rating;
    bool isReached = false;
    int runs = 0;
    int stuckRuns = 0;
};

/// For the difficulty of `challenge`. The rating need not rise with the value, or even keep to one direction; of
/// several values that reach `target`, it prefers one near the present. A value with which the level cannot be played
/// is passed over. Throws as a Rater does, if that is so of all; and an Error if `range` has no value.
Tuned tune(const Level& level, const WallIndex& walls, const Challenge& challenge, const Parameter& parameter,
           const SearchRange& range, double target, Progress& progress);

} // namespace gloam
