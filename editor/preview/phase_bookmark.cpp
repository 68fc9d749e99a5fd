#include "editor/preview/phase_bookmark.h"

namespace gloam {

std::optional<int> phaseAfterEdit(const List<Phase>& before, int phase, const List<Phase>& after)
{
    // The edit lies between the phases that both lists begin with, and those that both end with.
    const auto first = int(std::ranges::mismatch(before, after).in1 - before.begin());
    if (phase < first)
        return phase;
    auto endBefore = int(before.size());
    auto end = int(after.size());
    for (; endBefore > first && end > first && before[endBefore - 1] == after[end - 1]; --end)
        --endBefore;
    if (phase >= endBefore)
        return phase + end - endBefore;

    const Phase& sought = before[phase];
    const List<Phase> edited = after.mid(first, end - first);
    const Phase* found = std::ranges::find(edited, sought);
    if (found == edited.end() && !sought.name.empty())
        found = std::ranges::find(edited, sought.name, &Phase::name);
    if (found != edited.end())
        return first + int(found - edited.begin());
    return phase < end ? std::optional(phase) : std::nullopt;
}

PhaseBookmark::PhaseBookmark(const Level& level, const std::optional<PhaseStart>& start)
{
    if (!start)
        return;
    const Wave wave = level.waves.value(start->wave);
    const EnemyType* type = level.enemies.find(wave.enemy);
    if (!type || start->phase < 0 || start->phase >= type->phases.size())
        return;
    m_wave = wave.id;
    m_phase = start->phase;
    m_phases = type->phases;
}

std::optional<PhaseStart> PhaseBookmark::findIn(const Level& level) const
{
    const Wave* wave = std::ranges::find(level.waves, m_wave, &Wave::id);
    const EnemyType* type = wave == level.waves.end() ? nullptr : level.enemies.find(wave->enemy);
    const std::optional<int> phase = type ? phaseAfterEdit(m_phases, m_phase, type->phases) : std::nullopt;
    if (!phase)
        return {};
    return PhaseStart{int(wave - level.waves.begin()), *phase};
}

} // namespace gloam
