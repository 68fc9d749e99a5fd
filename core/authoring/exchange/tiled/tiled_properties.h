// The fields of a record as Tiled's custom properties, there and back.
#pragma once

#include "core/base/error.h"
#include "core/files/properties.h"
#include "core/schema/schema.h"

namespace gloam {

class JsonWriter;

/// The properties by which an exported map keeps what Tiled has no place for.
namespace tiledMarks {
constexpr const char* version = "gloam_version"; // on the map
constexpr const char* base = "gloam_base";       // on the layer that stands for the base layer
constexpr const char* order = "gloam_order";     // on objects whose order the layers would change
} // namespace tiledMarks

/// Writes one into the array that `json` has open. `value` is JSON.
void writeTiledProperty(std::string_view name, std::string_view type, std::string_view value, JsonWriter& json);

/// Writes one for each saved field that Tiled has no place of its own for, and for the designer's own properties.
void writeTiledProperties(ConstRecord record, JsonWriter& json);

/// Sets the field that a property is named after. If there is none in that `version` of the level format, or the value
/// does not suit it, the result is false and the record must be thrown away.
bool setFieldFromTiled(const Property& property, Record record, int version, Warnings& warnings);

/// Sets fields from the properties named after them, and keeps the rest as the record's own properties.
template <class T>
void readTiledProperties(const List<Property>& properties, T& record, int version, Warnings& warnings)
{
    List<Property> kept;
    for (const Property& property : properties) {
        if (T changed = record; setFieldFromTiled(property, Record::of(changed), version, warnings))
            record = std::move(changed);
        else
            kept.append(property);
    }
    if (!kept.isEmpty())
        record.properties = propertiesOf(membersOf(record.properties) + kept);
}

} // namespace gloam
