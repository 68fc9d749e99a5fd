// Finds and rearranges the steps of a pattern by their place in its tree.
#pragma once

#include "core/pattern/pattern.h"

namespace gloam {

/// An index for each level of the tree. The empty path stands for the pattern itself.
using StepPath = List<int>;

/// The step at `path`, or the pattern for the empty one. The path must exist.
ConstRecord recordAt(const Pattern& pattern, const StepPath& path);
Record recordAt(Pattern& pattern, const StepPath& path);
/// The steps inside the one at `path`.
List<Step>& stepsAt(Pattern& pattern, const StepPath& path);

StepPath parentOf(const StepPath& path);
/// The path `by` places later among the same steps.
StepPath siblingOf(StepPath path, int by);

void insertStep(Pattern& pattern, const StepPath& path, const Step& step);
Step takeStep(Pattern& pattern, const StepPath& path);
/// Moves a step to just before the one that is at `before` now, and returns its new path. It cannot go inside itself.
StepPath moveStep(Pattern& pattern, const StepPath& from, StepPath before);

} // namespace gloam
