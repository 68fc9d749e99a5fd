// The curves that a change over time can follow.
#pragma once

#include "core/schema/schema.h"

namespace gloam {

/// In, Out and InOut are quadratic.
enum class Easing : unsigned char { Linear, In, Out, InOut, InCubic, OutCubic, InOutCubic, InSine, OutSine, InOutSine };

std::vector<Choice> easingChoices();

/// How far a change has come when `fraction` of its time has passed. Both run from 0 to 1.
double eased(Easing easing, double fraction);

} // namespace gloam
