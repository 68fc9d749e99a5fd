// Proves that a hit cannot be avoided by trying every input. That works with any fire, but only for a few ticks.
#pragma once

#include "core/authoring/solver/guide.h"
#include "core/authoring/solver/solver.h"
#include "core/base/budget.h"

namespace gloam {

/// Empty if some input wins, or if there are too many to try.
std::optional<Trap> exhaustInputs(const World& start, const Guide& guide, const Budget& budget);

} // namespace gloam
