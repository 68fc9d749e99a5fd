// Tune to target: finds the three values of a parameter that give the ratings that the designer wants.
#pragma once

#include "core/authoring/rating/tuner.h"
#include "editor/panels/rating/level_ratings.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QProgressBar;

namespace gloam {

class PhaseBox;

/// It is modal, so the level stays as it is. Values that reach all three targets are set at once, as one undo step.
class TuneDialog : public QDialog {
    Q_OBJECT

public:
    TuneDialog(Document& document, const LevelRatings& ratings, const std::optional<PhaseStart>& phase,
               QWidget* parent);

    bool isSearching() const { return m_job.isRunning(); }
    /// It stops a search, if there is one, and otherwise closes.
    void reject() override;

private:
    struct Row {
        QLabel* present = nullptr;
        QLineEdit* target = nullptr;
        QLabel* found = nullptr;
    };

    void layOut();
    void choosePart();
    void chooseParameter();
    void showPresent();
    const Parameter& parameter() const;
    void start();
    void searchNext();
    void conclude();
    void apply();
    void say(const QString& text, bool isError = false);
    void refreshControls();

    Document& m_document;
    const LevelRatings& m_ratings;
    List<Parameter> m_parameters;
    QWidget* m_form = new QWidget;
    PhaseBox* m_part;
    QComboBox* m_parameterBox;
    QLineEdit* m_low;
    QLineEdit* m_high;
    QCheckBox* m_isWhole;
    std::array<Row, difficulties.size()> m_rows;
    QProgressBar* m_progress;
    QLabel* m_outcome;
    QPushButton* m_start = nullptr;
    QPushButton* m_useNearest = nullptr;
    QPushButton* m_close = nullptr;

    SearchRange m_range;
    List<double> m_targets;
    List<Tuned> m_tuned; // for each difficulty so far, until they are set
    Countdown m_progressDue{100, [this] { refreshControls(); }};
    BackgroundJob m_job;
};

} // namespace gloam
