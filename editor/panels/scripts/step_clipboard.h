// Steps on the system's clipboard, where they are a script's text.
#pragma once

#include "core/level/fragment.h"
#include "core/pattern/pattern.h"

namespace gloam {

/// The sprites and sounds of `source` that they use are kept for addCopiedAssets().
void putOnClipboard(const List<Step>& steps, const Fragment& source);
/// Adds those of them that `script` uses and `level` lacks.
void addCopiedAssets(Fragment& level, const Pattern& script);
/// Throws an Error if the clipboard holds no steps, or any that a pattern cannot take when that is the `owner`.
List<Step> stepsOnClipboard(Reference owner);

} // namespace gloam
