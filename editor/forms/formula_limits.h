// Keeps a nudge from taking a formula to where it does nothing, as a count of 0 on Easy would.
#pragma once

#include "core/pattern/pattern.h"

#include <functional>
#include <optional>

namespace gloam {

/// The least that `expression` gives on any difficulty, with `rand` at either end. Nothing if it rests on other names.
std::optional<double> leastOf(const Expression& expression);

/// How far an expression in `field` can fall below the least value that does its work, such as a count of 1 or a delay
/// of 0. It is 0 for any other value, and for one that cannot be known before play.
double shortfallOfField(const Field& field, const Value& value);
/// The sum of that over the steps of `pattern` and of the `patterns` that it calls, each as it first runs.
double shortfallOfPattern(const Pattern& pattern, const Patterns& patterns);

/// Like nudged(), but it stops short of making `shortfall` greater.
Expression nudgedWithinLimits(const Field& field, const Expression& expression, double by,
                              const std::function<double(const Expression&)>& shortfall);

} // namespace gloam
