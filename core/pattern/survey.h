// What can be told about a pattern without running it.
#pragma once

#include "core/pattern/pattern.h"

#include <optional>

namespace gloam {

/// Whether anything that pattern `name` or its callees do can depend on where the player is.
bool dependsOnPlayer(const Patterns& patterns, const QString& name);

/// Whether pattern `name` or its callees hold a fire step that is not muted.
bool hasFireStep(const Patterns& patterns, const QString& name);

/// Whether another run could fire where one with these `params` did not: a count, a repeat or a wait of theirs hangs on
/// chance, the tick, a place or the player, directly or through any chain of variables and parameters.
bool mayFireInAnotherRun(const Patterns& patterns, const QString& name, const Bindings& params);
/// Whether a count, a repeat, a variable or a parameter of theirs compares the difficulty with something.
bool testsDifficulty(const Patterns& patterns, const QString& name, const Bindings& params);
/// The first pattern that they call, in a step that is not muted, and that `patterns` lacks.
std::optional<QString> missingCallee(const Patterns& patterns, const QString& name);

} // namespace gloam
