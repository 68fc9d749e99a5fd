// Chooses between the whole level and one phase of a boss.
#pragma once

#include "core/level/phase_start.h"

#include <QComboBox>

namespace gloam {

class PhaseBox : public QComboBox {
    Q_OBJECT

public:
    /// `whole` is the text of the first item, which stands for no phase.
    explicit PhaseBox(const QString& whole);

    /// The level must have the phase that is chosen. The box hides in a level with no phase to choose.
    void display(const Level& level, const std::optional<PhaseStart>& choice);
    std::optional<PhaseStart> chosen() const;

private:
    List<PhaseStart> m_starts; // of the items after the first
};

} // namespace gloam
