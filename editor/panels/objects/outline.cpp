#include "editor/panels/objects/outline.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/objects.h"
#include "editor/canvas/presentation.h"
#include "editor/document/document.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/long_list.h"
#include "editor/ui/theme.h"

#include <QAbstractListModel>
#include <QCoreApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QTableView>

namespace gloam {

namespace {

template <class T> bool matchesSearch(const T& object, const QStringList& words, const QHash<Id, QString>& layerNames)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
        return has(Presentation<T>::title(object)) || has(listedTitleOf(object)) || has(layerNames.value(object.layer));
    });
}

} // namespace

/// The objects of a level as a list that can be searched. It holds only ids, so 100,000 rows cost next to nothing.
class OutlineModel : public QAbstractListModel {
    Q_DECLARE_TR_FUNCTIONS(gloam::OutlineModel)

public:
    explicit OutlineModel(Document& document) : m_document(document) {}

    /// Lists the objects in whose title, kind or layer each word of `search` occurs. Walls come last.
    void list(const QString& search)
    {
        const Level& level = m_document.level();
        const QStringList words = search.split(' ', Qt::SkipEmptyParts);
        QHash<Id, QString> layerNames;
        for (const Layer& layer : level.layers)
            layerNames.insert(layer.id, toQt(layer.name));

        List<Id> ids;
        List<Id> shapes;
        forEachObject(level, [&]<class T>(const T& object) {
            if (words.isEmpty() || matchesSearch(object, words, layerNames))
                (hasTrait<T, Barrier::Yes> ? shapes : ids).append(object.id);
        });
        ids += shapes;
        if (ids == m_ids)
            return;
        beginResetModel();
        m_ids = std::move(ids);
        endResetModel();
    }

    const List<Id>& ids() const { return m_ids; }

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : int(m_ids.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Id id = m_ids.value(index.row());
        const ConstRecord record = m_document.record(id);
        if (!record.data)
            return {};
        if (role == Qt::EditRole)
            return toQt(m_document.object(id)->name);
        if (role == Qt::DecorationRole) {
            const Prop* prop = record.as<Prop>();
            const bool isText = prop && !prop->tiles && prop->sprite.empty();
            return icon(isText ? "text" : iconNameOf(*record.schema), theme::dimText);
        }
        if (role == Qt::ForegroundRole && !m_document.isEditable(id))
            return theme::dimText;
        QVariant title;
        if (role == Qt::DisplayRole) {
            forEachObjectList(m_document.level(), [&]<class T>(const List<T>&) {
                if (const T* object = m_document.find<T>(id))
                    title = listedTitleOf(*object);
            });
        }
        return title;
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                        m_document.isEditable(m_ids.value(index.row())));
    }

    /// Renames the object.
    bool setData(const QModelIndex& index, const QVariant& value, int) override
    {
        m_document.editPart(tr("Rename"), {m_ids.value(index.row())}, [&](Level& part) {
            forEachObject(part, [&](Object& object) { object.name = fromQt(value.toString()); });
        });
        return true;
    }

private:
    Document& m_document;
    List<Id> m_ids;
};

Outline::Outline(Document& document, const QList<QAction*>& commands)
    : m_document(document),
      m_model(new OutlineModel(document)),
      m_search(new QLineEdit),
      m_view(new LongList),
      m_nothingFound(plainLabel(tr("No object matches."), "dim")),
      m_refresh(*this, [this] { refresh(); })
{
    m_model->setParent(this);
    m_search->setPlaceholderText(tr("Find objects"));
    m_search->setClearButtonEnabled(true);
    m_search->addAction(icon("search", theme::dimText), QLineEdit::LeadingPosition);
    setFocusProxy(m_search);

    m_view->setModel(m_model);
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
