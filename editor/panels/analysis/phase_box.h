// Chooses between the whole level and one phase of a boss, played alone.
#pragma once

#include "core/level/phase_start.h"

#include <QComboBox>

namespace gloam {

class PhaseBox : public QComboBox {
    Q_OBJECT

public:
    PhaseBox();

    /// Keeps the choice if the level still has it. The box hides in a level with no phase to choose.
    void list(const Level& level);
    /// Empty for the whole level.
    std::optional<PhaseStart> chosen() const;

private:
    List<PhaseStart> m_starts; // of the items after the first
};

} // namespace gloam
