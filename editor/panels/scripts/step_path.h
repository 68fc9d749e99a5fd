// Finds and rearranges the steps of a pattern by their place in its tree.
#pragma once

#include "core/pattern/pattern.h"

#include <limits>

namespace gloam {

/// An index for each level of the tree. The empty path stands for the pattern itself.
using StepPath = List<int>;
/// In the order of the tree, and with none that lies inside another.
using StepPaths = List<StepPath>;

/// Follows an `if` in a path, and stands for its `else` list: {2, elseBranch, 0} is the first step in that of step 2.
constexpr int elseBranch = std::numeric_limits<int>::max();

/// Whether it is neither the pattern nor an `else` list.
bool leadsToStep(const StepPath& path);
/// Whether `path` is `outer`, or lies inside it.
bool isWithin(const StepPath& path, const StepPath& outer);

/// The step at `path`, the `if` for its `else` list, or the pattern for the empty one. The path must exist.
ConstRecord recordAt(const Pattern& pattern, const StepPath& path);
Record recordAt(Pattern& pattern, const StepPath& path);
const Step& stepAt(const Pattern& pattern, const StepPath& path);
/// The steps inside what is at `path`.
const List<Step>& stepsAt(const Pattern& pattern, const StepPath& path);
List<Step>& stepsAt(Pattern& pattern, const StepPath& path);

StepPath parentOf(const StepPath& path);
/// The path `by` places later among the same steps.
StepPath siblingOf(StepPath path, int by);
/// The place after the last of the steps inside `path`.
StepPath endOf(const Pattern& pattern, const StepPath& path);

/// In the order of forEachStep().
List<StepPath> pathsOfAllSteps(const List<Step>& steps, const StepPath& parent = {});
/// The parameters, variables and counters that the step at `path` sees.
Strings variablesAt(const Pattern& pattern, const StepPath& path);

List<Step> copySteps(const Pattern& pattern, const StepPaths& paths);
void removeSteps(Pattern& pattern, const StepPaths& paths);
/// Puts `steps` just before the one that is at `before` now, and returns their paths.
StepPaths insertSteps(Pattern& pattern, const StepPath& before, const List<Step>& steps);
/// Likewise for steps that are in the pattern already. They cannot go inside one of themselves.
StepPaths moveSteps(Pattern& pattern, const StepPaths& from, StepPath before);

} // namespace gloam
