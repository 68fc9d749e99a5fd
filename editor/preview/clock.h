// Ticks as the time that a clock would show.
#pragma once

#include <QString>

namespace gloam {

constexpr int ticksPerSecond = 60;

/// As minutes and whole seconds: "2:05".
QString durationText(int ticks);

/// The same, but with tenths between whole seconds: "2:05.5".
QString clockText(int ticks);

} // namespace gloam
