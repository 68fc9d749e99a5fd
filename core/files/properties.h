// Lists and edits the members of an object's custom properties.
#pragma once

#include "core/schema/value.h"

namespace gloam {

struct Property {
    std::string name;
    std::string json; // the value, compact

    friend bool operator==(const Property&, const Property&) = default;
};

/// In the order of the file. Properties that are not a JSON object count as one member named "value".
List<Property> membersOf(const Properties& properties);

/// Of members with the same name, the last one's value is kept. No members give empty properties.
Properties propertiesOf(const List<Property>& members);

/// A JSON string that holds `text`.
std::string jsonOfText(const std::string& text);

/// What a designer typed, as JSON: itself if it is JSON, such as 3, true or [1, 2], and otherwise a string.
std::string jsonOfTyped(const std::string& typed);

/// The reverse: a string loses its quotes, unless it would then be taken for something else.
std::string typedOfJson(const std::string& json);

} // namespace gloam
