#include "editor/panels/objects/outline_model.h"

#include "core/level/objects.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

namespace gloam {
namespace {

/// What an object is, for the many that have no name: "Exit", "Door red", "Emitter spiral".
template <class T> QString sortOfObject(const T& object)
{
    static const QString kind = fieldText(T::schema().label);
    if constexpr (std::is_same_v<T, Token>)
        return (fieldText(T::schema().find("kind")->choices[std::size_t(object.kind)].label) + ' ' + object.key)
            .trimmed();
    else if constexpr (std::is_same_v<T, Wall>)
        return object.door ? (fieldText(Door::schema().label) + ' ' + object.door->key).trimmed() : kind;
    else if constexpr (std::is_same_v<T, Emitter>)
        return kind + ' ' + object.pattern;
    else if constexpr (std::is_same_v<T, Wave>)
        return kind + ' ' + object.enemy;
    else
        return kind;
}

template <class T> QString outlineTitleOf(const T& object)
{
    return object.name.isEmpty() ? sortOfObject(object) + " #" + QString::number(object.id) : object.name;
}

template <class T> bool matchesSearch(const T& object, const QStringList& words, const QHash<Id, QString>& layerNames)
{
    return std::ranges::all_of(words, [&](const QString& word) {
        const auto has = [&](const QString& text) { return text.contains(word, Qt::CaseInsensitive); };
        return has(sortOfObject(object)) || has(outlineTitleOf(object)) || has(layerNames.value(object.layer));
    });
}

} // namespace

void OutlineModel::list(const QString& search)
{
    const Level& level = m_document.level();
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    QHash<Id, QString> layerNames;
    for (const Layer& layer : level.layers)
        layerNames.insert(layer.id, layer.name);

    QList<Id> ids;
    QList<Id> shapes;
    forEachObject(level, [&]<class T>(const T& object) {
        constexpr bool isShape = std::is_same_v<T, Wall> || std::is_same_v<T, Polygon>;
        if (words.isEmpty() || matchesSearch(object, words, layerNames))
            (isShape ? shapes : ids).append(object.id);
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
        return m_document.object(id)->name;
    if (role == Qt::DecorationRole)
        return icon(QString::fromStdString(std::string(record.schema->name)), theme::dimText);
    if (role == Qt::ForegroundRole && !m_document.isEditable(id))
        return theme::dimText;
    QVariant title;
    if (role == Qt::DisplayRole) {
        forEachObjectList(m_document.level(), [&]<class T>(const QList<T>&) {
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
        forEachObject(part, [&](Object& object) { object.name = value.toString(); });
    });
    return true;
}

} // namespace gloam
