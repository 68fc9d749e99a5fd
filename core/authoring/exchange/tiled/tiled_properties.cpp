#include "core/authoring/exchange/tiled/tiled_properties.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/number_text.h"
#include "core/base/translate.h"
#include "core/files/level_file.h"
#include "core/files/record_reader.h"
#include "core/files/record_writer.h"
#include "core/level/level.h"
#include "core/schema/validate.h"

#include <ranges>

namespace gloam {
namespace {

/// Whether a file has the field as a JSON string. Lists and objects become strings too, which hold their JSON.
bool isTextInFiles(const Field& field)
{
    constexpr FieldType types[]{FieldType::Text,       FieldType::Color,   FieldType::Choice,
                                FieldType::Expression, FieldType::Picture, FieldType::Audio};
    return std::ranges::find(types, field.type) != std::end(types);
}

/// Tiled saves fifteen digits of a property in JSON.
bool survivesAsTiledFloat(const std::string& json)
{
    const std::optional<double> number = parseNumber(json);
    return number && parseNumber(roundedText(*number, 15)) == number;
}

void writeFieldForTiled(const Field& field, ConstRecord record, AssetTable& assets, JsonWriter& json)
{
    JsonWriter writer;
    writeField(field, record, writer, &assets);
    const std::string& value = writer.text();
    if (field.type == FieldType::Bool)
        writeTiledProperty(field.name, "bool", value, json);
    else if (field.type == FieldType::Integer)
        writeTiledProperty(field.name, "int", value, json);
    else if (field.type == FieldType::Number && survivesAsTiledFloat(value))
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
    // Tiled would write any other number with other digits, or with an exponent.
    const std::optional<double> number = parseNumber(json);
    const bool isPlain = number && std::abs(*number) >= 1e-3 && std::abs(*number) < 1e6;
    return isPlain && survivesAsTiledFloat(json) && Expression::of(*number).text == json ? "float" : "";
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
    JsonWriter names;
    names.beginArray();
    for (const Property& member : members) {
        writeTiledProperty(member.name, tiledTypeOf(member.json), member.json, json);
        names.value(member.name);
    }
    if (!std::ranges::is_sorted(members, NameOrder(), &Property::name))
        writeAsTiledText(tiledMarks::names, names.end().text(), json);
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

std::optional<std::string> findProperty(const List<Property>& properties, std::string_view name)
{
    const auto last = std::ranges::find(properties | std::views::reverse, name, &Property::name);
    return last.base() == properties.begin() ? std::nullopt : std::optional(last->json);
}

std::optional<std::string> takeProperty(List<Property>& properties, std::string_view name)
{
    std::optional<std::string> value = findProperty(properties, name);
    properties.removeIf([&](const Property& property) { return property.name == name; });
    return value;
}

bool hasPlaceInTiled(const Field& field, ConstRecord record)
{
    if (record.schema == &Level::schema())
        return field.type == FieldType::List;
    if (record.as<Layer>() && (&field == &Layer::schema().at("hidden") || &field == &Layer::schema().at("locked")))
        return true;
    constexpr std::string_view alsoInTiled[]{"id", "name", "layer"};
    return field.role == Role::Place || field.role == Role::Outline || std::ranges::count(alsoInTiled, field.name) > 0;
}

void writeTiledProperty(std::string_view name, std::string_view type, std::string_view value, JsonWriter& json)
{
    json.beginObject().member("name", name).member("type", type).key("value").raw(value).end();
}

void writeAsTiledText(std::string_view name, std::string_view text, JsonWriter& json)
{
    writeTiledProperty(name, "string", JsonWriter().value(text).text(), json);
}

void writeTiledProperties(ConstRecord record, AssetTable& assets, JsonWriter& json)
{
    for (const Field& field : record.schema->fields) {
        if (!isSaved(field, record) || hasPlaceInTiled(field, record))
            continue;
        const bool isOwn = field.type == FieldType::Properties;
        if (!isOwn || !writeMembersForTiled(std::get<Properties>(field.get(record)), *record.schema, json))
            writeFieldForTiled(field, record, assets, json);
    }
}

void writeTiledAssets(const AssetTable& assets, JsonWriter& json)
{
    JsonWriter table;
    assets.write(table.beginObject(JsonWriter::Layout::Compact));
    if (table.end().text() != "{}")
        writeAsTiledText(tiledMarks::assets, table.text(), json);
}

TiledPropertyReader::TiledPropertyReader(List<Property>& ofMap, Warnings& warnings)
    : m_warnings(warnings), m_version(levelFileKind.version)
{
    if (const std::optional<std::string> version = takeProperty(ofMap, tiledMarks::version)) {
        m_isExported = true;
        m_version = std::max(1, borrowedBytes(*version).toInt());
    }
    try {
        if (const std::optional<std::string> assets = takeProperty(ofMap, tiledMarks::assets))
            m_assets = AssetTable(JsonDocument(JsonDocument(*assets).root().text()).root());
    } catch (const Error& error) {
        throw error.within(tiledMarks::assets);
    }
}

List<Property> TiledPropertyReader::inExportedOrder(List<Property> properties)
{
    const std::optional<std::string> mark = takeProperty(properties, tiledMarks::names);
    if (!mark)
        return properties;
    Dictionary<std::ptrdiff_t> ranks;
    try {
        const JsonDocument names(JsonDocument(*mark).root().text());
        for (std::ptrdiff_t rank = 0; const Json name : names.root().elements())
            ranks[name.text()] = rank++;
    } catch (const Error&) {
        return properties; // it was spoilt in Tiled, and only the order is lost
    }
    std::ranges::stable_sort(properties, {},
                             [&](const Property& each) { return ranks.value(each.name, ranks.size()); });
    return properties;
}

bool TiledPropertyReader::setField(const Property& property, Record record)
{
    const Field* field = record.schema->find(property.name);
    if (!field || field->firstVersion > m_version || hasPlaceInTiled(*field, record))
        return false;
    // In another game's map, a "music" or a "sprite" names a file of that game.
    const bool namesAsset = field->reference == Reference::Sprite || field->reference == Reference::Sound;
    if (!m_isExported && (namesAsset || field->role == Role::Bookkeeping))
        return false;
    try {
        const std::string json = fieldJsonOf(property, *field);
        const JsonDocument document(json);
        RecordReader reader(m_version, &m_assets);
        reader.readField(document.root(), record, *field);
        if (field->children)
            field->children->forEach(record, [](const std::string&, ConstRecord child) { validate(child); });
        else
            validate(*field, field->get(record));
        m_warnings += reader.warnings();
        return true;
    } catch (const Error& error) {
        m_warnings.append(translate("Tiled", "the property \"%1\" is kept only as a custom one, as it does not suit "
                                             "the field of that name (%2)")
                              .arg(property.name, error.message()));
        return false;
    }
}

} // namespace gloam
