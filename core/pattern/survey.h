// What can be told about a pattern without running it.
#pragma once

#include "core/pattern/pattern.h"

namespace gloam {

/// Whether anything that pattern `name` or its callees do can depend on where the player is.
bool dependsOnPlayer(const Patterns& patterns, const QString& name);

/// Whether pattern `name` or its callees hold a fire step that is not muted.
bool hasFireStep(const Patterns& patterns, const QString& name);

/// A translated line for a list of steps, such as "Fire a ring of 12 at the player".
QString summaryOf(const Step& step);

} // namespace gloam
