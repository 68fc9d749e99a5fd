// Puts a step into words.
#pragma once

#include "core/pattern/pattern.h"

namespace gloam {

/// A translated line for a list of steps, such as "Fire a ring of 12 at the player".
std::string summaryOf(const Step& step);

} // namespace gloam
