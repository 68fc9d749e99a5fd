#include "editor/panels/layers_panel.h"

#include "core/level/objects.h"
#include "core/level/references.h"
#include "editor/canvas/theme.h"
#include "editor/document/document.h"
#include "editor/panels/controls.h"
#include "editor/tools/picking.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace gloam {
namespace {

enum LayerColumn { LayerNameColumn, LayerHiddenColumn, LayerLockedColumn };

Id layerOfRow(const QTreeWidgetItem& row)
{
    return row.data(LayerNameColumn, Qt::UserRole).toInt();
}

} // namespace

LayersPanel::LayersPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_list(new QTreeWidget),
      m_take(iconButton("layer", tr("Move the selection to this layer"), [this] { takeSelection(); }))
{
    m_list->setColumnCount(3);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setEditTriggers(QAbstractItemView::EditKeyPressed);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(26);
    m_list->header()->setDefaultSectionSize(26);
    m_list->header()->setSectionResizeMode(LayerNameColumn, QHeaderView::Stretch);
    setFocusProxy(m_list);

    m_layerButtons = {
        iconButton("up", tr("Raise the layer"), [this] { move(1); }),
        iconButton("down", tr("Lower the layer"), [this] { move(-1); }),
        iconButton("eye", tr("Hide or show the layer"), [this] { toggle(&Layer::hidden); }),
        iconButton("unlock", tr("Lock or unlock the layer"), [this] { toggle(&Layer::locked); }),
        iconButton("delete", tr("Remove the layer; its objects go to the base layer"), [this] { remove(); })};
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(iconButton("add", tr("Add a layer"), [this] { add(); }));
    buttons->addWidget(m_take);
    buttons->addStretch();
    for (QToolButton* button : std::as_const(m_layerButtons))
        buttons->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 4);
    layout->setSpacing(3);
    layout->addWidget(m_list);
    layout->addLayout(buttons);

    connect(m_list, &QTreeWidget::currentItemChanged, this,
            [this](const QTreeWidgetItem* row) { m_document.setCurrentLayer(row ? layerOfRow(*row) : noId); });
    connect(m_list, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* row) { rename(*row); });
    connect(m_list, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem*, int column) {
        if (column != LayerNameColumn)
            toggle(column == LayerHiddenColumn ? &Layer::hidden : &Layer::locked);
    });
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* row, int column) {
        if (column == LayerNameColumn && currentIndex() >= 0)
            m_list->editItem(row);
    });
    connect(&document, &Document::currentLayerChanged, this, &LayersPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &LayersPanel::refresh);
    connect(&document, &Document::changed, this, [this](const Change& change) {
        if (change.layers)
            refresh();
    });
    refresh();
}

/// Rows are reused, since this also runs inside their own signals.
void LayersPanel::refresh()
{
    const QSignalBlocker quiet(m_list);
    QList<Layer> layers = m_document.level().layers;
    layers.prepend({.name = tr("Base layer")});
    while (m_list->topLevelItemCount() > layers.size())
        delete m_list->takeTopLevelItem(0);
    while (m_list->topLevelItemCount() < layers.size())
        m_list->insertTopLevelItem(0, new QTreeWidgetItem);
    for (int row = 0; row < layers.size(); ++row)
        showRow(*m_list->topLevelItem(row), layers[layers.size() - 1 - row]);

    for (QToolButton* button : std::as_const(m_layerButtons))
        button->setEnabled(currentIndex() >= 0);
    m_take->setEnabled(!m_document.selection().isEmpty());
}

void LayersPanel::showRow(QTreeWidgetItem& row, const Layer& layer)
{
    const bool isBase = layer.id == noId;
    row.setData(LayerNameColumn, Qt::UserRole, layer.id);
    row.setText(LayerNameColumn, layer.name);
    row.setSizeHint(LayerNameColumn, {0, fontMetrics().height() + 8});
    row.setFlags(row.flags().setFlag(Qt::ItemIsEditable, !isBase));
    row.setIcon(LayerHiddenColumn, isBase ? QIcon() : layer.hidden ? icon("eye-off") : icon("eye", theme::dimText));
    row.setIcon(LayerLockedColumn, isBase ? QIcon() : layer.locked ? icon("lock") : icon("unlock", theme::dimText));
    if (layer.id == m_document.currentLayer())
        m_list->setCurrentItem(&row, LayerNameColumn);
}

qsizetype LayersPanel::currentIndex() const
{
    const QList<Layer>& layers = m_document.level().layers;
    const auto found = std::ranges::find(layers, m_document.currentLayer(), &Layer::id);
    return found == layers.end() ? -1 : found - layers.begin();
}

void LayersPanel::add()
{
    const qsizetype index = currentIndex() + 1;
    m_document.editPart(tr("Add layer"), {}, [&](Level& level) {
        QStringList names;
        for (const Layer& layer : std::as_const(level.layers))
            names.append(layer.name);
        level.layers.insert(index, Layer{.name = freeName(tr("Layer"), names)});
    });
    m_document.setCurrentLayer(m_document.level().layers[index].id);
    m_list->editItem(m_list->currentItem());
}

void LayersPanel::remove()
{
    const Id removed = m_document.currentLayer();
    m_document.edit(tr("Remove layer"), [&](Level& level) {
        level.layers.remove(currentIndex());
        forEachObject(level, [&](Object& object) { object.layer = object.layer == removed ? noId : object.layer; });
    });
}

void LayersPanel::move(int by)
{
    m_document.editPart(tr("Reorder layers"), {}, [&](Level& level) {
        level.layers.move(currentIndex(), std::clamp<qsizetype>(currentIndex() + by, 0, level.layers.size() - 1));
    });
}

void LayersPanel::toggle(bool Layer::* flag)
{
    const qsizetype index = currentIndex();
    if (index < 0)
        return;
    m_document.editPart(flag == &Layer::hidden ? tr("Hide or show layer") : tr("Lock or unlock layer"), {},
                        [&](Level& level) { level.layers[index].*flag = !(level.layers[index].*flag); });
}

void LayersPanel::rename(const QTreeWidgetItem& row)
{
    m_document.editPart(tr("Rename layer"), {}, [&](Level& level) {
        const auto layer = std::ranges::find(level.layers, layerOfRow(row), &Layer::id);
        if (layer != level.layers.end())
            layer->name = row.text(LayerNameColumn);
    });
}

void LayersPanel::takeSelection()
{
    const QList<Id> ids = onlyEditable(m_document, m_document.selection());
    m_document.editPart(tr("Move to layer"), ids, [&](Level& part) {
        forEachObject(part, [&](Object& object) { object.layer = m_document.currentLayer(); });
    });
}

} // namespace gloam
