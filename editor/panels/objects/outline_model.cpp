#include "editor/panels/objects/outline_model.h"

#include "core/authoring/qt/conversions.h"
#include "core/level/objects.h"
#include "editor/canvas/presentation.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

template <class T> QString outlineTitleOf(const T& object)
{
    return object.name.empty() ? Presentation<T>::title(object) + " #" + QString::number(object.id) : toQt(object.name);
}

template <class T> bool matchesSearch(const T& object, const QStringList& words, const QHash<Id, QString>& layerNames)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
        return has(Presentation<T>::title(object)) || has(outlineTitleOf(object)) ||
               has(layerNames.value(object.layer));
    });
}

} // namespace

void OutlineModel::list(const QString& search)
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
            (hasTrait<T, Indexed::Yes> ? shapes : ids).append(object.id);
    });
    ids += shapes;
    if (ids == m_ids)
        return;
    beginResetModel();
    m_ids = std::move(ids);
    endResetModel();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_ids.size());
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    const Id id = m_ids.value(index.row());
    const ConstRecord record = m_document.record(id);
    if (!record.data)
        return {};
    if (role == Qt::EditRole)
        return toQt(m_document.object(id)->name);
    if (role == Qt::DecorationRole)
        return icon(iconNameOf(*record.schema), theme::dimText);
    if (role == Qt::ForegroundRole && !m_document.isEditable(id))
        return theme::dimText;
    QVariant title;
    if (role == Qt::DisplayRole) {
        forEachObjectList(m_document.level(), [&]<class T>(const List<T>&) {
            if (const T* object = m_document.find<T>(id))
                title = outlineTitleOf(*object);
        });
    }
    return title;
}

Qt::ItemFlags OutlineModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                    m_document.isEditable(m_ids.value(index.row())));
}

bool OutlineModel::setData(const QModelIndex& index, const QVariant& value, int)
{
    m_document.editPart(tr("Rename"), {m_ids.value(index.row())}, [&](Level& part) {
        forEachObject(part, [&](Object& object) { object.name = fromQt(value.toString()); });
    });
    return true;
}

} // namespace gloam
