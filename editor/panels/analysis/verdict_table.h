// The solver's results for the three difficulties, side by side.
#pragma once

#include "core/authoring/solver/solver.h"

#include <QTreeWidget>

namespace gloam {

class VerdictTable : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { DifficultyColumn, VerdictColumn, ClearanceColumn, BulletsColumn, ReasonColumn };

    VerdictTable();

    /// Takes the place of any result.
    void setNote(Difficulty difficulty, const QString& note, const QString& reason = {});
    void setSolution(Difficulty difficulty, const Solution& solution);
    /// Null if there is none, or the level has changed since.
    const Solution* solution(Difficulty difficulty) const;
    /// Results that are outdated stay to be read, dimmed.
    void setOutdated(bool isOutdated);

Q_SIGNALS:
    void chosen(gloam::Difficulty difficulty);

private:
    std::array<std::optional<Solution>, difficulties.size()> m_solutions;
    bool m_isOutdated = false;
};

} // namespace gloam
