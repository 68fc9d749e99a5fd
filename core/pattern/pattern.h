// A bullet pattern as the designer sees it: parameters and a tree of steps.
#pragma once

#include "core/base/schema.h"

namespace gloam {

enum class StepKind { Fire, Wait, Repeat };

struct Step {
    StepKind kind = StepKind::Fire;
    QList<Step> steps;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Step&, const Step&) = default;
};

struct Pattern {
    Bindings params;
    QList<Step> steps;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Pattern&, const Pattern&) = default;
};

using Patterns = QMap<QString, Pattern>;

} // namespace gloam
