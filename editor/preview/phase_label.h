// What the editor calls a phase.
#pragma once

#include "core/level/phase_start.h"

#include <QString>

namespace gloam {

/// Its name, or else its number. The level must have that phase.
QString phaseLabel(const Level& level, const PhaseStart& start);

/// The same, after the name of its wave or enemy: "Yukari: Phase 2".
QString fullPhaseLabel(const Level& level, const PhaseStart& start);

} // namespace gloam
