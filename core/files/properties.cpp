#include "core/files/properties.h"

#include "core/files/json.h"
#include "core/files/json_writer.h"

#include <QHash>

namespace gloam {

QList<Property> membersOf(const Properties& properties)
{
    if (properties.json.isEmpty())
        return {};
    const JsonDocument document(properties.json.toUtf8());
    if (!document.root().is(JsonType::Object))
        return {{"value", properties.json}};
    QList<Property> members;
    for (const Json member : document.root().members())
        members.append({member.key().text(), member.compact()});
    return members;
}

Properties propertiesOf(const QList<Property>& members)
{
    if (members.isEmpty())
        return {};
    QHash<QString, QString> unwritten;
    for (const Property& member : members)
        unwritten.insert(member.name, member.json);
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Compact);
    for (const Property& member : members) {
        if (unwritten.contains(member.name))
            json.key(member.name.toStdString()).raw(unwritten.take(member.name).toStdString());
    }
    return {QString::fromStdString(json.end().text())};
}

QString jsonOfText(const QString& text)
{
    return QString::fromStdString(JsonWriter().value(text).text());
}

QString jsonOfTyped(const QString& typed)
{
    try {
        return JsonDocument(typed.toUtf8()).root().compact();
    } catch (const Error&) {
        return jsonOfText(typed);
    }
}

QString typedOfJson(const QString& json)
{
    if (!json.startsWith('"'))
        return json;
    const QString text = JsonDocument(json.toUtf8()).root().text();
    return jsonOfTyped(text) == json ? text : json;
}

} // namespace gloam
