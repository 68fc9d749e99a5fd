// Lists what is wrong with the level, leads to each problem, and applies the obvious fixes.
#pragma once

#include "editor/panels/analysis/problem_finder.h"

#include <QPointer>
#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QTreeView;

namespace gloam {

class Canvas;
class ProblemList;
class ProblemOverlay;

class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Canvas& canvas);
    ~ProblemsPanel() override;

    const ProblemFinder& finder() const { return m_finder; }
    /// It marks the canvas only while it is in view. Behind another tab, a widget still counts as visible.
    void setInView(bool isInView);

Q_SIGNALS:
    void counted(int problems);

private:
    void layOut();
    void takeFindings();
    void refresh();
    void refreshOverlay();
    QString summary() const;

    const Problem* current() const;
    void goToCurrent();
    /// The fixes of all problems of the current one's kind.
    List<Fix> fixesLikeCurrent() const;
    void apply(const List<Fix>& fixes);

    Canvas& m_canvas;
    ProblemFinder m_finder;
    QPointer<ProblemOverlay> m_overlay;
    ProblemList* m_list;
    QTreeView* m_view;
    QLabel* m_summary;
    QCheckBox* m_shadeAlways;
    QPushButton* m_fix;
    QPushButton* m_fixAll;
    bool m_isInView = false;
};

} // namespace gloam
