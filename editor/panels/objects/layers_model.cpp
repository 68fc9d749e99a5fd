#include "editor/panels/objects/layers_model.h"

#include "core/authoring/qt/conversions.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

#include <QIcon>

namespace gloam {

LayersModel::LayersModel(Document& document) : m_document(document), m_layers(document.level().layers) {}

void LayersModel::refresh()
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

QModelIndex LayersModel::indexOf(Id layer) const
{
    return index(int(m_layers.size() - 1 - m_document.layerIndex(layer)), NameColumn);
}

int LayersModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_layers.size()) + 1;
}

int LayersModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LayersModel::data(const QModelIndex& index, int role) const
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

Qt::ItemFlags LayersModel::flags(const QModelIndex& index) const
{
    const bool hasOwnName = index.column() == NameColumn && idAt(index.row()) != noId;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, hasOwnName);
}

bool LayersModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    const qsizetype place = m_document.layerIndex(idAt(index.row()));
    if (place >= 0)
        m_document.editPart(tr("Rename layer"), {},
                            [&](Level& level) { level.layers[place].name = fromQt(value.toString()); });
    return place >= 0;
}

} // namespace gloam
