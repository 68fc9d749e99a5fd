// The values that a level gives to its patterns' parameters, which tuning can change.
#pragma once

#include "core/level/level.h"
#include "core/schema/difficulty.h"

namespace gloam {

/// One place where a parameter gets a value: its pattern, or an emitter or a step that gives it one of its own.
struct Parameter {
    std::string pattern;
    std::string name;
    std::string giver; // the name of the emitter, pattern or enemy that overrides it; empty for the pattern's own
    int place = 0;     // which of the level's lists of parameters it is in
    Expression value;

    friend bool operator==(const Parameter&, const Parameter&) = default;
};

List<Parameter> parametersOf(const Level& level);
/// `parameter` is one of that level's.
void setParameter(Level& level, const Parameter& parameter, const Expression& value);

/// Empty if it depends on what only a running pattern knows.
std::optional<double> valueOn(Difficulty difficulty, const Parameter& parameter);

} // namespace gloam
