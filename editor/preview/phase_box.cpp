#include "editor/preview/phase_box.h"

#include "editor/preview/phase_label.h"

namespace gloam {

PhaseBox::PhaseBox(const QString& whole)
{
    constexpr int fewestLettersShown = 16;
    setSizeAdjustPolicy(AdjustToContents);
    setMinimumContentsLength(fewestLettersShown);
    addItem(whole);
}

void PhaseBox::display(const Level& level, const std::optional<PhaseStart>& choice)
{
    m_starts = phaseStartsIn(level);
    if (choice && !m_starts.contains(*choice))
        m_starts.append(*choice);
    model()->removeRows(1, count() - 1);
    for (const PhaseStart& start : std::as_const(m_starts))
        addItem(fullPhaseLabel(level, start));
    setCurrentIndex(choice ? int(m_starts.indexOf(*choice)) + 1 : 0);
    setHidden(m_starts.isEmpty());
}

std::optional<PhaseStart> PhaseBox::chosen() const
{
    return currentIndex() > 0 ? std::optional(m_starts[currentIndex() - 1]) : std::nullopt;
}

} // namespace gloam
