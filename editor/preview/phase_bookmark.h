// Follows a phase through edits, though phases have no ids.
#pragma once

#include "core/level/phase_start.h"

#include <optional>

namespace gloam {

/// Where `before[phase]` is in `after`, or nothing if it was deleted.
std::optional<int> phaseAfterEdit(const List<Phase>& before, int phase, const List<Phase>& after);

/// Marks a phase of a wave, or nothing. Make it again after each edit.
class PhaseBookmark {
public:
    PhaseBookmark() = default;
    /// It marks nothing if the level has no such phase.
    PhaseBookmark(const Level& level, const std::optional<PhaseStart>& start);

    bool isSet() const { return m_wave != noId; }
    Id wave() const { return m_wave; }
    std::optional<PhaseStart> findIn(const Level& level) const;

private:
    Id m_wave = noId;
    int m_phase = 0;
    List<Phase> m_phases; // as they were
};

} // namespace gloam
