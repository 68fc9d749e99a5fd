// Keeps a nudge from taking a formula to where it does nothing, as a count of 0 on Easy would.
#pragma once

#include "core/pattern/pattern.h"

#include <optional>

namespace gloam {

/// The least that `expression` gives on any difficulty, with `rand` at either end. Nothing if it rests on other names.
std::optional<double> leastOf(const Expression& expression);

/// The least value at which an expression field still does its work: a count of 1, a delay of 0.
double usefulMinimum(const Field& field);
/// The same for a parameter, by the fields among `steps` that hold just its name.
double usefulMinimum(const QList<Step>& steps, const QString& parameter);

/// Like nudged(), but it stops short of taking leastOf() further below `minimum`.
Expression nudgedAbove(double minimum, const Field& field, const Expression& expression, double by);

} // namespace gloam
