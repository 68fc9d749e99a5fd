// Steps on the system's clipboard, where they are a script's text.
#pragma once

#include "core/pattern/pattern.h"

namespace gloam {

void putOnClipboard(const List<Step>& steps);
/// Throws an Error if the clipboard holds no steps, or any that a pattern cannot take when that is the `owner`.
List<Step> stepsOnClipboard(Reference owner);

} // namespace gloam
