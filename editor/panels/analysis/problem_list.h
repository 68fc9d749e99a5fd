// The rows of the Problems panel. There may be a hundred thousand.
#pragma once

#include "core/authoring/checks/problems.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace gloam {

class ProblemList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { MessageColumn, PlaceColumn, FixColumn, ColumnCount };

    explicit ProblemList(QObject* parent = nullptr);

    const List<Problem>& problems() const { return m_problems; }
    void setProblems(List<Problem> problems);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    List<Problem> m_problems;
    QIcon m_errorIcon;
    QIcon m_warningIcon;
};

} // namespace gloam
