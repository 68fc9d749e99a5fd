#include "editor/panels/analysis/verdict_table.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/field_label.h"
#include "editor/ui/theme.h"

#include <QHeaderView>

#include <utility>

namespace gloam {

VerdictTable::VerdictTable()
{
    setAccessibleName(tr("Results"));
    setHeaderLabels({tr("Difficulty"), tr("Verdict"), tr("Clearance"), tr("Bullets"), tr("Details")});
    headerItem()->setToolTip(ClearanceColumn, tr("The narrowest miss along the route"));
    headerItem()->setToolTip(BulletsColumn, tr("The most bullets at once along the route"));
    setRootIsDecorated(false);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const Difficulty difficulty : difficulties)
        addTopLevelItem(new QTreeWidgetItem({fieldLabel(choiceOf(difficulty))}));

    const auto choose = [this](QTreeWidgetItem* row) { emit chosen(Difficulty(indexOfTopLevelItem(row))); };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

void VerdictTable::setNote(Difficulty difficulty, const QString& note, const QString& reason)
{
    m_solutions.at(std::size_t(difficulty)).reset();
    QTreeWidgetItem& row = *topLevelItem(int(difficulty));
    for (int column = VerdictColumn; column < columnCount(); ++column) {
        row.setText(column, {});
        row.setForeground(column, theme::text);
    }
    row.setIcon(VerdictColumn, {});
    row.setText(VerdictColumn, note);
    row.setText(ReasonColumn, reason);
    row.setToolTip(ReasonColumn, reason.isEmpty() ? QString() : plainToolTip(reason));
}

void VerdictTable::setSolution(Difficulty difficulty, const Solution& solution)
{
    const std::array<std::pair<QString, QIcon>, 3> looks{{{tr("Clear"), icon("check", theme::good)},
                                                          {tr("Impossible"), icon("error", theme::error)},
                                                          {tr("Unknown"), icon("warning", theme::warning)}}};
    const auto& [verdict, mark] = looks.at(std::size_t(solution.verdict));
    setNote(difficulty, verdict, toQt(solution.reason));
    QTreeWidgetItem& row = *topLevelItem(int(difficulty));
    row.setIcon(VerdictColumn, mark);
    if (const std::optional<float> tightest = solution.tightestClearance())
        row.setText(ClearanceColumn, tr("%L1 px").arg(*tightest, 0, 'f', 1));
    if (solution.verdict == Verdict::Clear)
        row.setText(BulletsColumn, locale().toString(solution.mostBullets));
    m_solutions.at(std::size_t(difficulty)) = solution;
}

const Solution* VerdictTable::solution(Difficulty difficulty) const
{
    const std::optional<Solution>& held = m_solutions.at(std::size_t(difficulty));
    return held && !m_isOutdated ? &*held : nullptr;
}

void VerdictTable::setOutdated(bool isOutdated)
{
    m_isOutdated = isOutdated;
    for (const Difficulty difficulty : difficulties) {
        const std::optional<Solution>& held = m_solutions.at(std::size_t(difficulty));
        if (!held)
            continue;
        if (!isOutdated) {
            setSolution(difficulty, Solution(*held));
            continue;
        }
        QTreeWidgetItem& row = *topLevelItem(int(difficulty));
        for (int column = VerdictColumn; column < columnCount(); ++column)
            row.setForeground(column, theme::dimText);
        row.setIcon(VerdictColumn, {});
        row.setText(ReasonColumn, tr("The level has changed since."));
    }
}

} // namespace gloam
