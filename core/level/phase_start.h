// Starting a level at one phase of a boss, without playing what comes before.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// The run starts as that phase begins, for one enemy of that wave. The waves before that one are left out, and the
/// times of the others and of the emitters count as if it had just come.
struct PhaseStart {
    int wave = 0;         // an index into the level's waves
    int phase = 0;        // and into the phases of its enemy type
    bool isAlone = false; // the run is won when the phase ends
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const PhaseStart&, const PhaseStart&) = default;
};

/// Of each phase of each boss and each phase with a name, in the order of the waves.
List<PhaseStart> phaseStartsIn(const Level& level);

/// The first phase of that name. Throws an Error that lists the names if there is none.
PhaseStart phaseNamed(const Level& level, const std::string& name);

/// Throws an Error if the level has no such phase.
const Phase& phaseOf(const Level& level, const PhaseStart& start);

/// Where the enemy stands then: where the paths and the plain moves of its earlier phases lead, within the arena.
Vec2 placeAt(const Level& level, const PhaseStart& start);

} // namespace gloam
