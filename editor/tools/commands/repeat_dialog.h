// Asks how to repeat the selection, and shows the copies in the level while it is open.
#pragma once

#include "core/level/object.h"

#include <QDialog>

class QDialogButtonBox;
class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace gloam {

class Workbench;

/// It deletes itself when it closes.
class RepeatDialog : public QDialog {
    Q_OBJECT

public:
    enum class Arrangement { Row, Circle };

    RepeatDialog(Workbench& bench, Arrangement shape);

    void done(int result) override;

private:
    List<QTransform> placements() const;
    void showCopies();

    Workbench& m_bench;
    Arrangement m_shape;
    List<Id> m_originals;
    List<Id> m_copies;
    QSpinBox* m_count;
    QDoubleSpinBox* m_x; // a row's step, or a circle's centre
    QDoubleSpinBox* m_y;
    QLabel* m_problem;
    QDialogButtonBox* m_buttons;
};

} // namespace gloam
