// A view for lists that may have 100,000 rows.
#pragma once

#include <QHeaderView>
#include <QTableView>

namespace gloam {

/// A table that looks and acts like a list. Its rows are all alike, so unlike a list or a tree it never visits each.
class LongList : public QTableView {
public:
    explicit LongList(QWidget* parent = nullptr) : QTableView(parent)
    {
        setShowGrid(false);
        setWordWrap(false);
        setTabKeyNavigation(false);
        horizontalHeader()->hide();
        verticalHeader()->hide();
        verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 7);
    }

protected:
    /// In a table, Home and End would go along the row.
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override
    {
        if (action != MoveHome && action != MoveEnd)
            return QTableView::moveCursor(action, modifiers);
        return model()->index(action == MoveHome ? 0 : model()->rowCount() - 1, std::max(currentIndex().column(), 0));
    }
};

} // namespace gloam
