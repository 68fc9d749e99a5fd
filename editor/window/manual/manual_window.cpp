#include "editor/window/manual/manual_window.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/theme.h"
#include "editor/window/manual/manual_view.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTextBlock>
#include <QToolButton>

namespace gloam {
namespace {

constexpr int pageNameRole = Qt::UserRole;
constexpr int pageTextRole = Qt::UserRole + 1;

/// The guides, and then the reference from the editor down to the code. A page that is not named here comes last.
QStringList manualPages()
{
    const QStringList first =
        QString("first-level first-course first-boss first-game glossary editor drawing light art-and-sound obstacles "
                "wiring pattern-editor patterns script-text timeline enemies bosses problems solver rating games "
                "sharing game campaign tiled other-tools bulletml command-line level-format simulation geometry "
                "library platforms performance architecture")
            .split(' ');
    QStringList pages = QDir(manualFolder).entryList({"*.md"});
    std::ranges::stable_sort(pages, {}, [&](const QString& page) {
        const qsizetype place = first.indexOf(QFileInfo(page).baseName());
        return place < 0 ? first.size() : place;
    });
    return pages;
}

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent, Qt::Window), // a dialog would stay over the canvas while a guide is followed
      m_search(new QLineEdit),
      m_pages(new QListWidget),
      m_view(new ManualView)
{
    setWindowTitle(tr("Gloam’s manual"));
    const int line = fontMetrics().height();
    m_pages->setAccessibleName(tr("Pages"));
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    listPages();

    auto* side = new QWidget;
    side->setFixedWidth(15 * line);
    columnIn(side, {makeBar(), m_pages}, {.margins = {}});
    rowIn(this, {side, {m_view, 1}});
    resize(66 * line, 46 * line);

    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, &ManualWindow::findNext);
    connect(m_view, &QTextBrowser::sourceChanged, this, &ManualWindow::markCurrentPage);
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* page) {
        if (!page)
            return;
        m_view->showPage(page->data(pageNameRole).toString());
        m_view->moveCursor(QTextCursor::Start);
        m_view->find(m_search->text());
    });
    m_pages->setCurrentRow(0);
    m_search->setFocus();
}

QLayout* ManualWindow::makeBar()
{
    m_search->setPlaceholderText(tr("Search the manual"));
    m_search->addAction(icon("search", theme::dimText), QLineEdit::LeadingPosition);
    QToolButton* back = iconButton("undo", tr("Back"), [this] { m_view->backward(); });
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    connect(m_view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    return rowOf({m_search, back});
}

void ManualWindow::listPages()
{
    for (const QString& name : manualPages()) {
        QTextDocument document;
        document.setMarkdown(toQt(readFile(manualFolder + fromQt(name))));
        auto* page = new QListWidgetItem(document.firstBlock().text(), m_pages);
        page->setSizeHint({0, fontMetrics().height() + 8});
        page->setData(pageNameRole, name);
        page->setData(pageTextRole, document.toPlainText());
    }
}

void ManualWindow::markCurrentPage(const QUrl& url)
{
    const QSignalBlocker pageIsShownAlready(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(pageNameRole) == url.fileName())
            m_pages->setCurrentRow(row);
    }
}

void ManualWindow::search()
{
    for (int row = 0; row < m_pages->count(); ++row) {
        const QString text = m_pages->item(row)->data(pageTextRole).toString();
        m_pages->setRowHidden(row, !text.contains(m_search->text(), Qt::CaseInsensitive));
    }
    if (m_search->text().isEmpty())
        return;
    m_view->moveCursor(QTextCursor::Start);
    findNext();
}

void ManualWindow::findNext()
{
    const bool isFound = m_view->find(m_search->text());
    if (isFound || m_search->text().isEmpty())
        return;
    for (int ahead = 1; ahead <= m_pages->count(); ++ahead) {
        const int row = (m_pages->currentRow() + ahead) % m_pages->count();
        if (!m_pages->isRowHidden(row)) {
            m_pages->setCurrentRow(-1); // so that the same page starts again too
            m_pages->setCurrentRow(row);
            return;
        }
    }
}

} // namespace gloam
