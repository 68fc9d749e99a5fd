// Writes described records as JSON objects.
#pragma once

#include "core/files/json_writer.h"
#include "core/schema/schema.h"

namespace gloam {

class AssetTable;

/// Whether a file has to hold this field. Most are left out while they have their default.
bool isSaved(const Field& field, ConstRecord record);

/// Writes the field's value, whether that is plain or holds records. Without `assets`, pictures are written in place.
void writeField(const Field& field, ConstRecord record, JsonWriter& json, AssetTable* assets = nullptr);

/// Writes the saved fields as members of the object that `json` has open.
void writeFields(ConstRecord record, JsonWriter& json, AssetTable* assets = nullptr);

} // namespace gloam
