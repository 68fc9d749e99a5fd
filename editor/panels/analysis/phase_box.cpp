#include "editor/panels/analysis/phase_box.h"

#include "core/authoring/qt/conversions.h"

namespace gloam {

PhaseBox::PhaseBox()
{
    constexpr int lettersShown = 14;
    setAccessibleName(tr("What to solve"));
    setToolTip(tr("The whole level, or one phase of a boss alone"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(lettersShown);
}

void PhaseBox::list(const Level& level)
{
    const QVariant choice = currentData();
    m_starts = phaseStartsIn(level);
    clear();
    addItem(tr("Whole level"));
    for (PhaseStart& start : m_starts) {
        start.isAlone = true;
        const Wave& wave = level.waves[start.wave];
        const QString name = toQt(phaseOf(level, start).name);
        addItem(name.isEmpty() ? tr("%1, phase %2").arg(toQt(wave.enemy), QString::number(start.phase + 1)) : name,
                QVariantList{qlonglong(wave.id), start.phase});
    }
    setCurrentIndex(std::max(0, findData(choice)));
    setHidden(m_starts.isEmpty());
}

std::optional<PhaseStart> PhaseBox::chosen() const
{
    return currentIndex() > 0 ? std::optional(m_starts[currentIndex() - 1]) : std::nullopt;
}

} // namespace gloam
