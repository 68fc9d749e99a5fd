#include "editor/panels/scripts/step_path.h"

namespace gloam {

ConstRecord recordAt(const Pattern& pattern, const StepPath& path)
{
    ConstRecord record = ConstRecord::of(pattern);
    const List<Step>* steps = &pattern.steps;
    for (const int index : path) {
        record = ConstRecord::of((*steps)[index]);
        steps = &(*steps)[index].steps;
    }
    return record;
}

Record recordAt(Pattern& pattern, const StepPath& path)
{
    return path.isEmpty() ? Record::of(pattern) : Record::of(stepsAt(pattern, parentOf(path))[path.last()]);
}

List<Step>& stepsAt(Pattern& pattern, const StepPath& path)
{
    List<Step>* steps = &pattern.steps;
    for (const int index : path)
        steps = &(*steps)[index].steps;
    return *steps;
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

void insertStep(Pattern& pattern, const StepPath& path, const Step& step)
{
    stepsAt(pattern, parentOf(path)).insert(path.last(), step);
}

Step takeStep(Pattern& pattern, const StepPath& path)
{
    return stepsAt(pattern, parentOf(path)).takeAt(path.last());
}

StepPath moveStep(Pattern& pattern, const StepPath& from, StepPath before)
{
    const qsizetype depth = from.size() - 1;
    if (before.size() > depth && before.mid(0, depth) == parentOf(from)) {
        if (before[depth] == from[depth])
            return from;
        if (before[depth] > from[depth])
            --before[depth]; // taking the step out closes up those after it
    }
    insertStep(pattern, before, takeStep(pattern, from));
    return before;
}

} // namespace gloam
