#include "editor/panels/analysis/problems_panel.h"

#include "core/authoring/qt/conversions.h"
#include "editor/canvas/canvas.h"
#include "editor/document/document.h"
#include "editor/panels/analysis/problem_list.h"
#include "editor/panels/analysis/problem_overlay.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"

#include <QCheckBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeView>

namespace gloam {

ProblemsPanel::ProblemsPanel(Canvas& canvas)
    : m_canvas(canvas),
      m_finder(canvas.document()),
      m_overlay(new ProblemOverlay(canvas)),
      m_list(new ProblemList(this)),
      m_view(new QTreeView),
      m_summary(plainLabel({})),
      m_shadeAlways(new QCheckBox(tr("Shade where the player can go"))),
      m_fix(new QPushButton(tr("Fix"))),
      m_fixAll(new QPushButton(tr("Fix all like it")))
{
    layOut();
    connect(&m_finder, &ProblemFinder::found, this, &ProblemsPanel::takeFindings);
    connect(&m_finder, &ProblemFinder::outdated, this, &ProblemsPanel::refresh);
    connect(&canvas.document(), &Document::changed, this, [this](const Change& change) {
        if (change.isReset)
            m_list->setProblems({});
    });
    connect(m_shadeAlways, &QCheckBox::toggled, this, &ProblemsPanel::refreshOverlay);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ProblemsPanel::refresh);
    connect(m_view, &QTreeView::activated, this, &ProblemsPanel::goToCurrent);
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& index) {
        goToCurrent();
        if (index.column() == ProblemList::FixColumn)
            m_fix->click();
    });
    connect(m_fix, &QPushButton::clicked, this, [this] { apply({*current()->fix}); });
    connect(m_fixAll, &QPushButton::clicked, this, [this] { apply(fixesLikeCurrent()); });
    refresh();
}

ProblemsPanel::~ProblemsPanel()
{
    delete m_overlay; // unless the canvas has gone first
}

void ProblemsPanel::setInView(bool isInView)
{
    m_isInView = isInView;
    refreshOverlay();
}

void ProblemsPanel::layOut()
{
    m_view->setModel(m_list);
    m_view->setAccessibleName(tr("Problems"));
    m_view->setRootIsDecorated(false);
    m_view->setUniformRowHeights(true);
    m_view->setAllColumnsShowFocus(true);
    m_view->setHeaderHidden(true);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_view->header()->setSectionResizeMode(ProblemList::MessageColumn, QHeaderView::Stretch);
    m_view->header()->setResizeContentsPrecision(50);
    m_fix->setObjectName("fix");
    m_fixAll->setObjectName("fixAll");
    m_shadeAlways->setToolTip(tr("While something is out of reach, it is shaded anyway."));

    QBoxLayout* bar = rowOf({{m_summary, 1}, m_shadeAlways, m_fix, m_fixAll});
    columnIn(this, {bar, m_view}, {.margins = {6, 6, 6, 6}});
    setFocusProxy(m_view);
}

void ProblemsPanel::takeFindings()
{
    // The same row stays current, so that after a fix the next problem is at hand.
    const int row = m_view->currentIndex().row();
    m_list->setProblems(m_finder.findings().problems);
    m_view->setCurrentIndex(m_list->index(std::min(row, m_list->rowCount() - 1), 0));
    refresh();
    emit counted(m_list->rowCount());
}

void ProblemsPanel::refresh()
{
    m_summary->setText(summary());
    m_fix->setEnabled(current() && current()->fix);
    m_fixAll->setEnabled(m_fix->isEnabled() &&
                         std::ranges::count(m_list->problems(), current()->code, &Problem::code) > 1);
    refreshOverlay();
}

void ProblemsPanel::refreshOverlay()
{
    if (!m_overlay)
        return;
    if (!m_isInView || !m_finder.isCurrent())
        return m_overlay->setMarks({});
    bool isShaded = m_shadeAlways->isChecked();
    List<Segment> gaps;
    for (const Problem& problem : m_list->problems()) {
        const bool isOutOfReach = problem.code.ends_with("-unreachable");
        isShaded |= isOutOfReach;
        if (problem.gap && (isOutOfReach || &problem == current()) && (gaps.isEmpty() || gaps.last() != *problem.gap))
            gaps.append(*problem.gap);
    }
    m_overlay->setMarks(
        {isShaded ? m_finder.findings().reach : nullptr, gaps, current() ? current()->at : std::nullopt});
}

QString ProblemsPanel::summary() const
{
    if (!m_finder.isCurrent())
        return tr("Checking…");
    const List<Problem>& problems = m_list->problems();
    if (problems.isEmpty())
        return tr("No problems found");
    const qsizetype errors = std::ranges::count(problems, Severity::Error, &Problem::severity);
    return tr("Errors: %L1   Warnings: %L2").arg(errors).arg(problems.size() - errors);
}

/// Null if there is none, or if the level has changed since it was found.
const Problem* ProblemsPanel::current() const
{
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() && m_finder.isCurrent() ? &m_list->problems()[index.row()] : nullptr;
}

void ProblemsPanel::goToCurrent()
{
    const Problem& problem = m_list->problems()[m_view->currentIndex().row()];
    if (problem.at)
        m_canvas.zoomTo(problem.gap ? problem.gap->box() : Box::around(*problem.at, 0));
    if (m_canvas.document().isEditable(problem.object))
        m_canvas.document().select({problem.object});
}

List<Fix> ProblemsPanel::fixesLikeCurrent() const
{
    List<Fix> fixes;
    const std::string code = current()->code;
    for (const Problem& problem : m_list->problems()) {
        if (problem.fix && problem.code == code)
            fixes.append(*problem.fix);
    }
    return fixes;
}

void ProblemsPanel::apply(const List<Fix>& fixes)
{
    List<Id> ids;
    for (const Fix& fix : fixes)
        ids.append(fix.object);
    m_view->setFocus(); // the buttons are about to be disabled
    const auto fixAll = [&](Level& level) { applyFixes(level, fixes); };
    attempt([&] { m_canvas.document().editPart(toQt(fixes.first().text), ids, fixAll); }, showInLabel(*m_summary));
}

} // namespace gloam
