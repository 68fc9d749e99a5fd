#include "editor/panels/objects/layers_panel.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/objects.h"
#include "core/level/references.h"
#include "editor/document/document.h"
#include "editor/tools/workbench/picking.h"
#include "editor/ui/controls.h"
#include "editor/ui/layouts.h"
#include "editor/ui/long_list.h"
#include "editor/ui/theme.h"

#include <QAbstractTableModel>
#include <QCoreApplication>
#include <QHeaderView>
#include <QIcon>
#include <QMouseEvent>
#include <QTableView>
#include <QToolButton>

namespace gloam {

/// The layers of a level as rows, from the top one down to the base layer.
class LayersModel : public QAbstractTableModel {
    Q_DECLARE_TR_FUNCTIONS(gloam::LayersModel)

public:
    enum Column { NameColumn, HiddenColumn, LockedColumn, ColumnCount };

    explicit LayersModel(Document& document) : m_document(document), m_layers(document.level().layers) {}

    /// Takes up the document's layers as they are now.
    void refresh()
    {
        // A reset would cut short the click or the renaming that led here, so it is only for a change of rows.
        const List<Layer>& layers = m_document.level().layers;
        if (layers.size() == m_layers.size()) {
            m_layers = layers;
            emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
        } else {
            beginResetModel();
            m_layers = layers;
            endResetModel();
        }
    }

    Id idAt(int row) const { return m_layers.value(m_layers.size() - 1 - row).id; }

    QModelIndex indexOf(Id layer) const
    {
        return index(int(m_layers.size() - 1 - m_document.layerIndex(layer)), NameColumn);
    }

    int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : int(m_layers.size()) + 1;
    }

    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const Layer layer = m_document.layer(idAt(index.row()));
        if (index.column() == NameColumn && (role == Qt::DisplayRole || role == Qt::EditRole))
            return layer.id == noId ? tr("Base layer") : toQt(layer.name);
        if (index.column() == HiddenColumn && role == Qt::DecorationRole)
            return layer.hidden ? icon("eye-off") : icon("eye", theme::dimText);
        if (index.column() == LockedColumn && role == Qt::DecorationRole)
            return layer.locked ? icon("lock") : icon("unlock", theme::dimText);
        return {};
    }

    Qt::ItemFlags flags(const QModelIndex& index) const override
    {
        const bool hasOwnName = index.column() == NameColumn && idAt(index.row()) != noId;
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, hasOwnName);
    }

    /// Renames the layer.
    bool setData(const QModelIndex& index, const QVariant& value, int /*role*/) override
    {
        const qsizetype place = m_document.layerIndex(idAt(index.row()));
        if (place >= 0)
            m_document.editPart(tr("Rename layer"), {},
                                [&](Level& level) { level.layers[place].name = fromQt(value.toString()); });
        return place >= 0;
    }

private:
    Document& m_document;
    List<Layer> m_layers; // as of the last refresh
};

LayersPanel::LayersPanel(Document& document)
    : m_document(document),
      m_model(new LayersModel(document)),
      m_list(new LongList),
      m_take(iconButton("layer", tr("Move the selection to this layer"), [this] { takeSelection(); }))
{
    m_model->setParent(this);
    m_list->setModel(m_model);
    m_list->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_list->setSelectionMode(QAbstractItemView::SingleSelection);
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed | QAbstractItemView::DoubleClicked);
    m_list->horizontalHeader()->setMinimumSectionSize(26);
    m_list->horizontalHeader()->setDefaultSectionSize(26);
    m_list->horizontalHeader()->setSectionResizeMode(LayersModel::NameColumn, QHeaderView::Stretch);
    setFocusProxy(m_list);

    QToolButton* raise = iconButton("up", tr("Raise the layer"), [this] { move(1); });
    QToolButton* lower = iconButton("down", tr("Lower the layer"), [this] { move(-1); });
    QToolButton* discard =
        iconButton("delete", tr("Remove the layer; its objects go to the base layer"), [this] { remove(); });
    m_layerButtons = {raise, lower, discard};
    QToolButton* create = iconButton("add", tr("Add a layer"), [this] { add(); });
    QToolButton* eye =
        iconButton("eye", tr("Hide or show the layer"), [this] { toggle(m_document.currentLayer(), &Layer::hidden); });
    QToolButton* lock = iconButton("unlock", tr("Lock or unlock the layer"),
                                   [this] { toggle(m_document.currentLayer(), &Layer::locked); });
    QBoxLayout* buttons = rowOf({create, m_take, filler, raise, lower, eye, lock, discard});

    columnIn(this, {m_list, buttons}, {.margins = {4, 4, 4, 4}, .spacing = 3});

    connect(m_list->selectionModel(), &QItemSelectionModel::currentRowChanged, this, [this](const QModelIndex& index) {
        if (index.isValid())
            m_document.setCurrentLayer(m_model->idAt(index.row()));
    });
    m_list->viewport()->installEventFilter(this);
    connect(&document, &Document::currentLayerChanged, this, &LayersPanel::showCurrent);
    connect(&document, &Document::selectionChanged, this, &LayersPanel::showCurrent);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.layers) {
            m_model->refresh();
            showCurrent();
        }
    });
    showCurrent();
}

/// The list does not hear of the mouse on an eye or a lock, so that does not choose the layer.
bool LayersPanel::eventFilter(QObject* /*viewport*/, QEvent* event)
{
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!isPress && event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto& mouse = static_cast<const QMouseEvent&>(*event);
    const QModelIndex cell = m_list->indexAt(mouse.position().toPoint());
    if (!cell.isValid() || cell.column() == LayersModel::NameColumn)
        return false;
    if (isPress && mouse.button() == Qt::LeftButton)
        toggle(m_model->idAt(cell.row()), cell.column() == LayersModel::HiddenColumn ? &Layer::hidden : &Layer::locked);
    return true;
}

void LayersPanel::showCurrent()
{
    if (const QModelIndex current = m_model->indexOf(m_document.currentLayer());
        current.row() != m_list->currentIndex().row())
        m_list->setCurrentIndex(current);
    for (QToolButton* button : std::as_const(m_layerButtons))
        button->setEnabled(currentIndex() >= 0);
    m_take->setEnabled(!m_document.selection().isEmpty());
}

qsizetype LayersPanel::currentIndex() const
{
    return m_document.layerIndex(m_document.currentLayer());
}

void LayersPanel::add()
{
    const qsizetype index = currentIndex() + 1;
    m_document.editPart(tr("Add layer"), {}, [&](Level& level) {
        Strings names;
        for (const Layer& layer : std::as_const(level.layers))
            names.append(layer.name);
        level.layers.insert(index, Layer{.name = freeName(fromQt(tr("Layer")), names)});
    });
    m_document.setCurrentLayer(m_document.level().layers[index].id);
    m_list->edit(m_model->indexOf(m_document.currentLayer()));
}

void LayersPanel::remove()
{
    const Id removed = m_document.currentLayer();
    m_document.edit(tr("Remove layer"), [&](Level& level) {
        level.layers.removeAt(currentIndex());
        forEachObject(level, [&](Object& object) { object.layer = object.layer == removed ? noId : object.layer; });
    });
}

void LayersPanel::move(int by)
{
    m_document.editPart(tr("Reorder layers"), {}, [&](Level& level) {
        const qsizetype from = currentIndex();
        std::swap(level.layers[from], level.layers[std::clamp<qsizetype>(from + by, 0, level.layers.size() - 1)]);
    });
}

void LayersPanel::toggle(Id layer, bool Layer::* flag)
{
    const qsizetype index = m_document.layerIndex(layer);
    const bool isHiding = flag == &Layer::hidden;
    m_document.editPart(isHiding ? tr("Hide or show layer") : tr("Lock or unlock layer"), {}, [&](Level& level) {
        bool& ofBase = isHiding ? level.isBaseHidden : level.isBaseLocked;
        bool& isOn = index < 0 ? ofBase : level.layers[index].*flag;
        isOn = !isOn;
    });
}

void LayersPanel::takeSelection()
{
    const List<Id> ids = onlyEditable(m_document, m_document.selection());
    m_document.editPart(tr("Move to layer"), ids, [&](Level& part) {
        forEachObject(part, [&](Object& object) { object.layer = m_document.currentLayer(); });
    });
}

} // namespace gloam
