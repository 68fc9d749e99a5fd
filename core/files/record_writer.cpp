#include "core/files/record_writer.h"

#include "core/files/field_json.h"

namespace gloam {
namespace {

bool hasDefault(const Field& field, ConstRecord record)
{
    if (!field.children)
        return field.get(record) == field.get(record.schema->defaults());
    if (field.type != FieldType::Record)
        return field.children->count(record) == 0;
    bool isDefault = true;
    field.children->forEach(record, [&](const QString&, ConstRecord child) {
        isDefault = std::ranges::all_of(child.schema->fields, [&](const Field& its) { return hasDefault(its, child); });
    });
    return isDefault;
}

} // namespace

bool isSaved(const Field& field, ConstRecord record)
{
    return field.isAlwaysSaved || !hasDefault(field, record);
}

void writeField(const Field& field, ConstRecord record, JsonWriter& json)
{
    using Layout = JsonWriter::Layout;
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
    field.children->forEach(record, [&](const QString& key, ConstRecord child) {
        if (isDictionary)
            json.key(key.toStdString());
        writeFields(child, json.beginObject(isDictionary ? Layout::Lines : Layout::Inline));
        json.end();
    });
    if (isList || isDictionary)
        json.end();
}

void writeFields(ConstRecord record, JsonWriter& json)
{
    for (const Field& field : record.schema->fields) {
        if (isSaved(field, record))
            writeField(field, record, json.key(field.name));
    }
}

} // namespace gloam
