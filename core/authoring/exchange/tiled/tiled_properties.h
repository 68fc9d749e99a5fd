// The fields of a record as Tiled's custom properties, there and back.
#pragma once

#include "core/base/error.h"
#include "core/files/asset_table.h"
#include "core/files/properties.h"
#include "core/schema/schema.h"

namespace gloam {

/// The properties by which an exported map keeps what Tiled has no place for.
namespace tiledMarks {
constexpr const char* version = "gloam_version"; // on the map
constexpr const char* assets = "gloam_assets";   // on the map: each picture and sound, once
constexpr const char* base = "gloam_base";       // on the layer that stands for the base layer
constexpr const char* order = "gloam_order";     // on objects whose order the layers would change
constexpr const char* names = "gloam_names";     // the order of the designer's properties, which Tiled sorts
constexpr const char* place = "gloam_at";        // see tiled_places.h
constexpr const char* points = "gloam_points";   // likewise
} // namespace tiledMarks

/// The value of the last one of that name.
std::optional<std::string> findProperty(const List<Property>& properties, std::string_view name);
/// The same, and it removes all of that name.
std::optional<std::string> takeProperty(List<Property>& properties, std::string_view name);

/// Whether Tiled holds the field as an id, a name, a layer or a shape.
bool hasPlaceInTiled(const Field& field, ConstRecord record);

// These write into the array that `json` has open.

/// `value` is JSON.
void writeTiledProperty(std::string_view name, std::string_view type, std::string_view value, JsonWriter& json);
void writeAsTiledText(std::string_view name, std::string_view text, JsonWriter& json);
/// One for each saved field that Tiled has no place of its own for, and for the designer's own properties.
void writeTiledProperties(ConstRecord record, AssetTable& assets, JsonWriter& json);
void writeTiledAssets(const AssetTable& assets, JsonWriter& json);

class TiledPropertyReader {
public:
    /// Takes an export's marks out of the map's own properties. Throws an Error if its assets are damaged.
    TiledPropertyReader(List<Property>& ofMap, Warnings& warnings);

    /// Whether Gloam wrote the map.
    bool isExported() const { return m_isExported; }

    /// Sets fields from the properties named after them, and keeps the rest as the record's own properties.
    template <class T> void read(const List<Property>& properties, T& record)
    {
        List<Property> kept;
        for (const Property& property : properties) {
            if (T changed = record; setField(property, Record::of(changed)))
                record = std::move(changed);
            else
                kept.append(property);
        }
        if (!kept.isEmpty())
            record.properties = propertiesOf(membersOf(record.properties) + inExportedOrder(kept));
    }

private:
    static List<Property> inExportedOrder(List<Property> properties);
    /// If there is no such field, or the value does not suit it, the result is false and the record must be dropped.
    bool setField(const Property& property, Record record);

    Warnings& m_warnings;
    bool m_isExported = false;
    int m_version; // of the level format
    AssetTable m_assets;
};

} // namespace gloam
