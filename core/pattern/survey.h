// What can be told about a pattern or a phase without running it.
#pragma once

#include "core/pattern/pattern.h"

#include <optional>

namespace gloam {

/// Whether anything that pattern `name` or its callees do can depend on where the player is.
bool dependsOnPlayer(const Patterns& patterns, const std::string& name);
/// The same for an enemy's steps, with the patterns that they call or start.
bool dependsOnPlayer(const Patterns& patterns, const List<Step>& steps);

/// `steps` and those inside them, but for what is muted.
std::vector<const Step*> liveStepsIn(const List<Step>& steps);
/// Of those, the ones that the firer takes itself, and not its bullets.
std::vector<const Step*> ownStepsIn(const List<Step>& steps);

/// Whether pattern `name` or its callees hold a step of that kind that is not muted.
bool hasStep(const Patterns& patterns, const std::string& name, StepKind kind);

// A value is uncertain if it hangs on chance, the tick, a place or the player. These three follow values through any
// chain of variables and parameters, beginning with the `params` that the pattern is started with.

/// Whether a `times` or a `count` of theirs is uncertain.
bool hasUncertainCount(const Patterns& patterns, const std::string& name, const Bindings& params);
/// Whether one rests on a test of the difficulty, such as `difficulty > 0`.
bool hasCountThatTestsDifficulty(const Patterns& patterns, const std::string& name, const Bindings& params);
/// With each of their uncertain waits cut to one tick.
Patterns withUncertainWaitsCut(Patterns patterns, const std::string& name, const Bindings& params);

/// The first pattern that they call, in a step that is not muted, and that `patterns` lacks.
std::optional<std::string> missingCallee(const Patterns& patterns, const std::string& name);

} // namespace gloam
