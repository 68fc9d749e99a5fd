// The layers of a level as rows, from the top one down to the base layer.
#pragma once

#include "core/level/object.h"

#include <QAbstractTableModel>

namespace gloam {

class Document;

class LayersModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { NameColumn, HiddenColumn, LockedColumn, ColumnCount };

    explicit LayersModel(Document& document);

    /// Takes up the document's layers as they are now.
    void refresh();
    Id idAt(int row) const { return m_layers.value(m_layers.size() - 1 - row).id; }
    QModelIndex indexOf(Id layer) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Renames the layer.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Document& m_document;
    List<Layer> m_layers; // as of the last refresh
};

} // namespace gloam
