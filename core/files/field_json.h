// The JSON form of each kind of value that a field can hold.
#pragma once

#include "core/files/json.h"
#include "core/files/json_writer.h"
#include "core/schema/schema.h"

#include <span>

namespace gloam {

/// Throws an Error if `json` has the wrong form. Ranges are left to validate().
Value readValue(const Field& field, Json json);
void writeValue(const Field& field, const Value& value, JsonWriter& json);

/// The index of the choice that `word` names, in any letter case. Throws an Error, placed at `source`, if none.
int readChoice(std::span<const Choice> choices, std::string_view word, Json source);

Strings keywordsOf(std::span<const Choice> choices);

/// From base64, bare or as a data URL.
Picture readPicture(Json json);
/// A picture or a sound, whichever it is.
Value readAsset(Json json);
std::string dataUrlOf(const Picture& picture);
std::string dataUrlOf(const Audio& audio);

} // namespace gloam
