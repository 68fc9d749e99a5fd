#include "core/files/properties.h"

#include "core/files/json.h"
#include "core/files/json_writer.h"

namespace gloam {

List<Property> membersOf(const Properties& properties)
{
    if (properties.json().empty())
        return {};
    const JsonDocument document(properties.json());
    if (!document.root().is(JsonType::Object))
        return {{"value", properties.json()}};
    List<Property> members;
    for (const Json member : document.root().members())
        members.append({member.key().text(), member.compact()});
    return members;
}

Properties propertiesOf(const List<Property>& members)
{
    if (members.isEmpty())
        return {};
    Dictionary<std::string> unwritten;
    for (const Property& member : members)
        unwritten[member.name] = member.json;
    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Compact);
    for (const Property& member : members) {
        if (unwritten.contains(member.name))
            json.key(member.name).raw(unwritten.take(member.name));
    }
    return {json.end().text()};
}

std::string jsonOfText(const std::string& text)
{
    return JsonWriter().value(text).text();
}

std::string jsonOfTyped(const std::string& typed)
{
    try {
        return JsonDocument(typed).root().compact();
    } catch (const Error&) {
        return jsonOfText(typed);
    }
}

std::string typedOfJson(const std::string& json)
{
    if (!json.starts_with('"'))
        return json;
    const std::string text = JsonDocument(json).root().text();
    return jsonOfTyped(text) == json ? text : json;
}

} // namespace gloam
