// Ticks as the time that a clock would show.
#pragma once

#include "core/sim/clock.h"

#include <QString>

namespace gloam {

/// As minutes and seconds, with tenths between whole seconds: "2:05.5".
QString clockText(int ticks);

} // namespace gloam
