#include "editor/panels/analysis/problem_list.h"

#include "core/authoring/qt/conversions.h"
#include "editor/ui/theme.h"

namespace gloam {

ProblemList::ProblemList(QObject* parent)
    : QAbstractTableModel(parent),
      m_errorIcon(icon("error", theme::error)),
      m_warningIcon(icon("warning", theme::warning))
{
}

void ProblemList::setProblems(List<Problem> problems)
{
    beginResetModel();
    m_problems = std::move(problems);
    endResetModel();
}

int ProblemList::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_problems.size());
}

int ProblemList::columnCount(const QModelIndex&) const
{
    return ColumnCount;
}

QVariant ProblemList::data(const QModelIndex& index, int role) const
{
    const Problem& problem = m_problems[index.row()];
    const bool isError = problem.severity == Severity::Error;
    switch (index.column()) {
    case MessageColumn:
        if (role == Qt::DisplayRole)
            return toQt(problem.message);
        if (role == Qt::DecorationRole)
            return isError ? m_errorIcon : m_warningIcon;
        if (role == Qt::ToolTipRole)
            return plainToolTip(toQt(problem.message));
        if (role == Qt::AccessibleDescriptionRole)
            return isError ? tr("Error") : tr("Warning");
        return {};
    case PlaceColumn:
        if (role == Qt::DisplayRole && problem.at)
            return QStringLiteral("%1, %2").arg(qRound64(problem.at->x)).arg(qRound64(problem.at->y));
        return role == Qt::ForegroundRole ? theme::dimText : QVariant();
    default:
        if (role == Qt::DisplayRole && problem.fix)
            return toQt(problem.fix->text);
        return role == Qt::ForegroundRole ? theme::accent : QVariant();
    }
}

} // namespace gloam
