// Runs the solver on each difficulty, and shows its routes, its traps and the danger map.
#pragma once

#include "core/authoring/solver/solver.h"
#include "core/base/background_job.h"
#include "editor/preview/phase_bookmark.h"
#include "editor/ui/action_list.h"

#include <QTimer>
#include <QWidget>

class QCheckBox;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace gloam {

class Canvas;
class DangerBar;
class Document;
class PhaseBox;
class Preview;
class SolverOverlay;
class VerdictTable;
struct Change;

/// It must go before the canvas does.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    SolverPanel(Canvas& canvas, Preview& preview);
    ~SolverPanel() override;

    bool isSolving() const { return !m_waiting.isEmpty(); }

private:
    void layOut();
    void choosePhase(const std::optional<PhaseStart>& phase);
    void solveAll();
    void solveNext();
    /// Skips the difficulties that have not begun.
    void cancel();
    void finishOne();
    void showSolution(Difficulty difficulty);
    void forgetTrap();
    /// At once, and with no result.
    void stop(const QString& reason);
    void forgetResults();
    void follow(const Change& change);
    bool isEndless() const;
    void refreshControls();

    Document& m_document;
    Preview& m_preview;
    SolverOverlay* m_overlay;
    QPushButton* m_solve;
    PhaseBox* m_phase;
    PhaseBookmark m_chosenPhase;
    QCheckBox* m_isHuman;
    QSpinBox* m_lasting;
    QSpinBox* m_budget;
    QSpinBox* m_seed;
    QProgressBar* m_progress;
    VerdictTable* m_table;
    DangerBar* m_danger;
    ActionList m_commands{*this};

    Challenge m_challenge;
    std::optional<Level> m_solvedLevel; // which the results are for
    List<Difficulty> m_waiting;         // the first is being solved
    QTimer m_progressTimer;
    BackgroundJob m_job;
};

} // namespace gloam
