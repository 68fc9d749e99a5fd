// The objects of a level as a list that can be searched. It holds only ids, so 100,000 rows cost next to nothing.
#pragma once

#include "core/level/object.h"

#include <QAbstractListModel>

namespace gloam {

class Document;

class OutlineModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit OutlineModel(Document& document) : m_document(document) {}

    /// Lists the objects in whose title, kind or layer each word of `search` occurs. Walls come last.
    void list(const QString& search);
    const List<Id>& ids() const { return m_ids; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Renames the object.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Document& m_document;
    List<Id> m_ids;
};

} // namespace gloam
