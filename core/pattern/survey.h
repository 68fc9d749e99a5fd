// What can be told about a pattern without running it.
#pragma once

#include "core/pattern/pattern.h"

#include <optional>

namespace gloam {

/// Whether anything that pattern `name` or its callees do can depend on where the player is.
bool dependsOnPlayer(const Patterns& patterns, const QString& name);

/// Whether pattern `name` or its callees hold a fire step that is not muted.
bool hasFireStep(const Patterns& patterns, const QString& name);

/// Whether any of their steps that are not muted has a `times` or a `count` that hangs on chance, the tick or the
/// player.
bool hasUncertainCount(const Patterns& patterns, const QString& name);

/// The first pattern that they call, in a step that is not muted, and that `patterns` lacks.
std::optional<QString> missingCallee(const Patterns& patterns, const QString& name);

} // namespace gloam
