#include "editor/panels/scripts/step_path.h"

namespace gloam {
namespace {

template <class AnyPattern> auto& listAt(AnyPattern& pattern, const StepPath& path)
{
    auto* steps = &pattern.steps;
    for (std::ptrdiff_t depth = 0; depth < path.size(); ++depth) {
        if (path[depth] == elseBranch)
            continue;
        auto& step = (*steps)[path[depth]];
        steps = path.value(depth + 1) == elseBranch ? &step.otherwise : &step.steps;
    }
    return *steps;
}

template <class AnyPattern> auto& ownerAt(AnyPattern& pattern, const StepPath& path)
{
    const StepPath own = leadsToStep(path) ? path : parentOf(path);
    return listAt(pattern, parentOf(own))[own.last()];
}

} // namespace

bool leadsToStep(const StepPath& path)
{
    return !path.isEmpty() && path.last() != elseBranch;
}

bool isWithin(const StepPath& path, const StepPath& outer)
{
    return path.size() >= outer.size() && path.mid(0, outer.size()) == outer;
}

ConstRecord recordAt(const Pattern& pattern, const StepPath& path)
{
    return path.isEmpty() ? ConstRecord::of(pattern) : ConstRecord::of(ownerAt(pattern, path));
}

Record recordAt(Pattern& pattern, const StepPath& path)
{
    return path.isEmpty() ? Record::of(pattern) : Record::of(ownerAt(pattern, path));
}

const Step& stepAt(const Pattern& pattern, const StepPath& path)
{
    return ownerAt(pattern, path);
}

const List<Step>& stepsAt(const Pattern& pattern, const StepPath& path)
{
    return listAt(pattern, path);
}

List<Step>& stepsAt(Pattern& pattern, const StepPath& path)
{
    return listAt(pattern, path);
}

StepPath parentOf(const StepPath& path)
{
    return path.mid(0, path.size() - 1);
}

StepPath siblingOf(StepPath path, int by)
{
    path.last() += by;
    return path;
}

StepPath endOf(const Pattern& pattern, const StepPath& path)
{
    return path + StepPath{int(stepsAt(pattern, path).size())};
}

List<StepPath> pathsOfAllSteps(const List<Step>& steps, const StepPath& parent)
{
    List<StepPath> paths;
    for (int index = 0; index < steps.size(); ++index) {
        const StepPath path = parent + StepPath{index};
        paths.append(path);
        paths += pathsOfAllSteps(steps[index].steps, path);
        paths += pathsOfAllSteps(steps[index].otherwise, path + StepPath{elseBranch});
    }
    return paths;
}

Strings variablesAt(const Pattern& pattern, const StepPath& path)
{
    if (path.isEmpty())
        return pattern.params.keys();
    const StepPath parent = parentOf(path);
    Strings names = variablesAt(pattern, parent);
    if (!leadsToStep(path))
        return names;
    if (leadsToStep(parent) && !stepAt(pattern, parent).counter.empty())
        names.append(stepAt(pattern, parent).counter);
    for (const Step& earlier : stepsAt(pattern, parent).mid(0, path.last())) {
        if (earlier.kind == StepKind::Set)
            names += earlier.values.keys();
    }
    return names;
}

List<Step> copySteps(const Pattern& pattern, const StepPaths& paths)
{
    List<Step> steps;
    for (const StepPath& path : paths)
        steps.append(stepAt(pattern, path));
    return steps;
}

void removeSteps(Pattern& pattern, const StepPaths& paths)
{
    for (std::ptrdiff_t index = paths.size() - 1; index >= 0; --index)
        stepsAt(pattern, parentOf(paths[index])).removeAt(paths[index].last());
}

StepPaths insertSteps(Pattern& pattern, const StepPath& before, const List<Step>& steps)
{
    StepPaths paths;
    for (const Step& step : steps) {
        paths.append(siblingOf(before, int(paths.size())));
        stepsAt(pattern, parentOf(before)).insert(paths.last().last(), step);
    }
    return paths;
}

StepPaths moveSteps(Pattern& pattern, const StepPaths& from, StepPath before)
{
    const StepPath asked = before;
    for (const StepPath& path : from) {
        if (isWithin(parentOf(asked), path))
            return from;
        const std::ptrdiff_t depth = path.size() - 1;
        if (isWithin(parentOf(asked), parentOf(path)) && asked[depth] != elseBranch && asked[depth] > path.last())
            --before[depth]; // taking the step out closes up those after it
    }
    const List<Step> steps = copySteps(pattern, from);
    removeSteps(pattern, from);
    return insertSteps(pattern, before, steps);
}

} // namespace gloam
