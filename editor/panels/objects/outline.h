// A searchable list of the level's objects, whose selection is the document's.
#pragma once

#include "editor/ui/lazy_refresh.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTableView;

namespace gloam {

class Document;
class OutlineModel;

class Outline : public QWidget {
    Q_OBJECT

public:
    /// `commands` make up the list's context menu.
    Outline(Document& document, const QList<QAction*>& commands);

Q_SIGNALS:
    /// The user wants to see the selection on the canvas.
    void activated();

private:
    void refresh();
    void showSelection();
    void takeSelection();

    Document& m_document;
    OutlineModel* m_model;
    QLineEdit* m_search;
    QTableView* m_view;
    QLabel* m_nothingFound;
    bool m_isListStale = true;
    bool m_isSelectionStale = true;
    LazyRefresh m_refresh;
};

} // namespace gloam
