#include "core/authoring/exchange/tiled/tiled_properties.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/number_text.h"
#include "core/base/translate.h"
#include "core/files/record_reader.h"
#include "core/files/record_writer.h"
#include "core/level/level.h"
#include "core/schema/validate.h"

namespace gloam {
namespace {

/// Whether Tiled holds the field as an id, a name, a layer or a shape.
bool hasPlaceInTiled(const Field& field, ConstRecord record)
{
    if (record.schema == &Level::schema())
        return field.type == FieldType::List;
    if (record.schema == &Layer::schema() && (field.name == "hidden" || field.name == "locked"))
        return true;
    constexpr std::string_view alsoInTiled[]{"id", "name", "layer"};
    return field.role == Role::Place || field.role == Role::Outline || std::ranges::count(alsoInTiled, field.name) > 0;
}

/// Whether a file has the field as a JSON string. Lists and objects become strings too, which hold their JSON.
bool isTextInFiles(const Field& field)
{
    constexpr FieldType types[]{FieldType::Text,       FieldType::Color,   FieldType::Choice,
                                FieldType::Expression, FieldType::Picture, FieldType::Audio};
    return std::ranges::find(types, field.type) != std::end(types);
}

void writeAsTiledText(std::string_view name, std::string_view text, JsonWriter& json)
{
    writeTiledProperty(name, "string", JsonWriter().value(text).text(), json);
}

void writeFieldForTiled(const Field& field, ConstRecord record, JsonWriter& json)
{
    JsonWriter writer;
    writeField(field, record, writer);
    const std::string& value = writer.text();
    if (field.type == FieldType::Bool)
        writeTiledProperty(field.name, "bool", value, json);
    else if (field.type == FieldType::Integer)
        writeTiledProperty(field.name, "int", value, json);
    else if (field.type == FieldType::Number)
        writeTiledProperty(field.name, "float", value, json);
    else if (field.type == FieldType::Color)
        writeTiledProperty(field.name, "color", "\"#ff" + value.substr(2), json);
    else if (value.starts_with('"') && isTextInFiles(field))
        writeTiledProperty(field.name, "string", value, json);
    else
        writeAsTiledText(field.name, value, json);
}

/// Empty for a value that Tiled has no type for.
std::string_view tiledTypeOf(const std::string& json)
{
    if (json.starts_with('"'))
        return "string";
    if (json == "true" || json == "false")
        return "bool";
    bool isWhole = false;
    borrowedBytes(json).toInt(&isWhole);
    if (isWhole)
        return "int";
    return json.find_first_of("-0123456789") == 0 ? "float" : "";
}

/// One property for each member, which is how Tiled can edit them, if they would come back the same.
bool writeMembersForTiled(const Properties& properties, const Schema& schema, JsonWriter& json)
{
    const List<Property> members = membersOf(properties);
    const bool allFit = std::ranges::all_of(members, [&](const Property& member) {
        return !tiledTypeOf(member.json).empty() && !member.name.empty() && !member.name.starts_with("gloam_") &&
               !schema.find(member.name);
    });
    if (!allFit || propertiesOf(members) != properties)
        return false;
    for (const Property& member : members)
        writeTiledProperty(member.name, tiledTypeOf(member.json), member.json, json);
    return true;
}

/// The property's value as a level file would have it.
std::string fieldJsonOf(const Property& property, const Field& field)
{
    if (!property.json.starts_with('"') || (isTextInFiles(field) && field.type != FieldType::Color))
        return property.json;
    std::string text = JsonDocument(property.json).root().text();
    if (field.type != FieldType::Color)
        return text;
    const bool hasOpacity =
        text.starts_with('#') && text.size() == 9 && parseWhole(text.substr(1), 16); // Tiled writes #aarrggbb
    return jsonOfText(hasOpacity ? text.erase(1, 2) : text);
}

} // namespace

void writeTiledProperty(std::string_view name, std::string_view type, std::string_view value, JsonWriter& json)
{
    json.beginObject().member("name", name).member("type", type).key("value").raw(value).end();
}

void writeTiledProperties(ConstRecord record, JsonWriter& json)
{
    for (const Field& field : record.schema->fields) {
        if (!isSaved(field, record) || hasPlaceInTiled(field, record))
            continue;
        const bool isOwn = field.type == FieldType::Properties;
        if (!isOwn || !writeMembersForTiled(std::get<Properties>(field.get(record)), *record.schema, json))
            writeFieldForTiled(field, record, json);
    }
}

bool setFieldFromTiled(const Property& property, Record record, int version, Warnings& warnings)
{
    const Field* field = record.schema->find(property.name);
    if (!field || field->firstVersion > version || hasPlaceInTiled(*field, record))
        return false;
    try {
        const std::string json = fieldJsonOf(property, *field);
        const JsonDocument document(json);
        RecordReader reader(version);
        reader.readField(document.root(), record, *field);
        if (field->children)
            field->children->forEach(record, [](const std::string&, ConstRecord child) { validate(child); });
        else
            validate(*field, field->get(record));
        warnings += reader.warnings();
        return true;
    } catch (const Error& error) {
        warnings.append(translate("Tiled", "the property \"%1\" is kept only as a custom one, as it does not suit "
                                           "the field of that name (%2)")
                            .arg(property.name, error.message()));
        return false;
    }
}

} // namespace gloam
