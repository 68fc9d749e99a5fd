// What the step tree's Add menu offers.
#pragma once

#include "core/pattern/pattern.h"

#include <QString>

namespace gloam {

/// A new step that does something visible, and cannot run away.
struct StepStarter {
    QString text;
    Step step;
};

struct StarterGroup {
    QString title; // the commonest steps have none
    List<StepStarter> starters;
};

/// `owner` is the kind of thing that has the steps: a pattern or an enemy type.
List<StarterGroup> stepStarters(Reference owner);

} // namespace gloam
