// The manual, in a window beside the editor: its pages, a search of them all, and the page that is being read.
#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace gloam {

class ManualView;

class ManualWindow : public QDialog {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

private:
    QLayout* makeBar();
    void listPages();
    void markCurrentPage(const QUrl& url);
    /// Leaves in the list the pages that have the text.
    void search();
    /// In this page, and then in those after it.
    void findNext();

    QLineEdit* m_search;
    QListWidget* m_pages;
    ManualView* m_view;
};

} // namespace gloam
