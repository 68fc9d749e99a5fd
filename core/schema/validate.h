// Judges values and records against their descriptions. What passes here can be saved and opened again.
#pragma once

#include "core/schema/schema.h"

#include <set>

namespace gloam {

/// Throws an Error, with no place, that says what is wrong with `value` for `field`.
void validate(const Field& field, const Value& value);

/// Covers the records inside it too. The Error's place is a path from `record`, such as "walls[3].points".
void validate(ConstRecord record, int version = std::numeric_limits<int>::max());

/// The part of that which no single object can answer for: the limit on all its pictures together. It takes no time
/// unless the program holds more pictures than that limit.
void validatePictures(ConstRecord record);

/// The different pictures in `record` and in the records inside it.
std::set<Picture> picturesIn(ConstRecord record);

/// How a path names a record that `field` holds: "rules", "walls[3]" or "patterns.flower".
std::string childPath(const Field& field, std::ptrdiff_t index, const std::string& key);

} // namespace gloam
