#include "core/files/record_writer.h"

#include "core/files/asset_table.h"
#include "core/files/field_json.h"

namespace gloam {
namespace {

bool hasDefault(const Field& field, ConstRecord record)
{
    if (!field.children)
        return field.hasDefault(record);
    if (field.type != FieldType::Record)
        return field.children->count(record) == 0;
    bool isDefault = true;
    field.children->forEach(record, [&](const std::string&, ConstRecord child) {
        isDefault = std::ranges::all_of(child.schema->fields, [&](const Field& its) { return hasDefault(its, child); });
    });
    return isDefault;
}

} // namespace

bool isSaved(const Field& field, ConstRecord record)
{
    return field.isAlwaysSaved || !hasDefault(field, record);
}

void writeField(const Field& field, ConstRecord record, JsonWriter& json, AssetTable* assets)
{
    using Layout = JsonWriter::Layout;
    if (AssetTable::holds(field) && assets) {
        json.value(assets->nameOf(field.get(record)));
        return;
    }
    if (!field.children) {
        writeValue(field, field.get(record), json);
        return;
    }
    const bool isList = field.type == FieldType::List;
    const bool isDictionary = field.type == FieldType::Dictionary;
    if (isList)
        json.beginArray(Layout::Lines);
    if (isDictionary)
        json.beginObject(Layout::Lines);
    field.children->forEach(record, [&](const std::string& key, ConstRecord child) {
        if (isDictionary)
            json.key(key);
        writeFields(child, json.beginObject(isDictionary ? Layout::Lines : Layout::Inline), assets);
        json.end();
    });
    if (isList || isDictionary)
        json.end();
}

void writeFields(ConstRecord record, JsonWriter& json, AssetTable* assets)
{
    for (const Field& field : record.schema->fields) {
        if (isSaved(field, record))
            writeField(field, record, json.key(field.name), assets);
    }
}

} // namespace gloam
