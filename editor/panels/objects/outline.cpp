#include "editor/panels/objects/outline.h"

#include "editor/document/document.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/long_list.h"
#include "editor/ui/theme.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace gloam {

Outline::Outline(Document& document, const QList<QAction*>& commands, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_model(new OutlineModel(document)),
      m_search(new QLineEdit),
      m_view(new QTableView),
      m_nothingFound(plainLabel(tr("No object matches."), "dim")),
      m_refresh(*this, [this] { refresh(); })
{
    m_model->setParent(this);
    m_search->setPlaceholderText(tr("Find objects"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search", theme::dimText), QLineEdit::LeadingPosition);
    setFocusProxy(m_search);

    showAsList(*m_view, *m_model);
    m_view->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addActions(commands);
    m_view->horizontalHeader()->setStretchLastSection(true);
    m_nothingFound->setObjectName("nothingFound");
    m_nothingFound->setAlignment(Qt::AlignCenter);
    columnIn(m_view->viewport(), {m_nothingFound});
    m_nothingFound->hide();

    columnIn(this, {m_search, m_view}, {.margins = {4, 4, 4, 4}, .spacing = 3});

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_isListStale = true;
        m_refresh.request();
    });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_refresh.flush();
        m_document.select(m_model->ids());
        m_view->setFocus();
        emit activated();
    });
    connect(m_view, &QTableView::activated, this, &Outline::activated);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outline::takeSelection);
    connect(&document, &Document::selectionChanged, this, [this] {
        m_isSelectionStale = true;
        m_refresh.request();
    });
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.isReset)
            m_search->clear();
        m_isListStale = m_isListStale || change.isReset || !change.added.isEmpty() || !change.removed.isEmpty() ||
                        !m_search->text().isEmpty();
        m_refresh.request();
    });
}

void Outline::refresh()
{
    if (m_isListStale)
        m_model->list(m_search->text());
    if (m_isListStale || m_isSelectionStale)
        showSelection();
    m_isListStale = m_isSelectionStale = false;
    m_nothingFound->setVisible(m_model->ids().isEmpty() && !m_search->text().isEmpty());
    m_view->viewport()->update();
}

void Outline::showSelection()
{
    const List<Id>& ids = m_model->ids();
    QItemSelection rows;
    for (int row = 0; row < ids.size() && !m_document.selection().isEmpty(); ++row) {
        const int first = row;
        while (row < ids.size() && m_document.isSelected(ids[row]))
            ++row;
        if (row > first)
            rows.append({m_model->index(first), m_model->index(row - 1)});
    }
    // Replacing one scattered selection by another would compare each range with each.
    QItemSelectionModel* selection = m_view->selectionModel();
    selection->reset();
    const QSignalBlocker quiet(selection);
    selection->select(rows, QItemSelectionModel::Select);
    if (!rows.isEmpty()) {
        selection->setCurrentIndex(rows.front().topLeft(), QItemSelectionModel::NoUpdate);
        m_view->scrollTo(rows.front().topLeft());
    }
}

void Outline::takeSelection()
{
    List<Id> ids;
    for (const QItemSelectionRange& range : m_view->selectionModel()->selection())
        ids += m_model->ids().mid(range.top(), range.height());
    m_document.select(ids);
    m_isSelectionStale = false;
}

} // namespace gloam
