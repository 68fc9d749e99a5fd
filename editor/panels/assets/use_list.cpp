#include "editor/panels/assets/use_list.h"

#include "core/level/objects.h"
#include "editor/canvas/presentation.h"
#include "editor/document/document.h"

namespace gloam {

class UseList::Model : public QAbstractListModel {
public:
    Model(const Document& document, QObject* parent) : QAbstractListModel(parent), m_document(document) {}

    const List<AssetUse>& uses() const { return m_uses; }

    void setUses(const List<AssetUse>& uses)
    {
        beginResetModel();
        m_uses = uses;
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : int(m_uses.size()); }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
            return {};
        const AssetUse& use = m_uses[index.row()];
        QString title;
        forEachObjectList(m_document.level(), [&]<class T>(const List<T>&) {
            if (const T* object = m_document.find<T>(use.object))
                title = listedTitleOf(*object);
        });
        const QString text = toQt(placeOf(use, fromQt(title)));
        return role == Qt::DisplayRole ? text : plainToolTip(text);
    }

private:
    const Document& m_document;
    List<AssetUse> m_uses;
};

UseList::UseList(const Document& document) : m_model(new Model(document, this))
{
    setModel(m_model);
    horizontalHeader()->setStretchLastSection(true);
    setSelectionMode(SingleSelection);
    setTextElideMode(Qt::ElideMiddle);
    const auto choose = [this](const QModelIndex& index) { emit chosen(AssetUse(m_model->uses()[index.row()])); };
    connect(this, &QTableView::clicked, this, choose);
    connect(this, &QTableView::activated, this, choose);
}

void UseList::display(const List<AssetUse>& uses)
{
    if (uses != m_model->uses())
        m_model->setUses(uses);
    viewport()->update();
}

} // namespace gloam
