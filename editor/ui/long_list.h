// A view for lists that may have 100,000 rows.
#pragma once

#include <QHeaderView>
#include <QTableView>

namespace gloam {

/// Makes a table look and act like a list. Its rows are all alike, so unlike a list or a tree it never visits each.
inline void showAsList(QTableView& view, QAbstractItemModel& model)
{
    view.setModel(&model);
    view.setShowGrid(false);
    view.setWordWrap(false);
    view.setTabKeyNavigation(false);
    view.horizontalHeader()->hide();
    view.verticalHeader()->hide();
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 7);
}

} // namespace gloam
