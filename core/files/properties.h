// Lists and edits the members of an object's custom properties.
#pragma once

#include "core/schema/value.h"

namespace gloam {

struct Property {
    QString name;
    QString json; // the value, compact

    friend bool operator==(const Property&, const Property&) = default;
};

/// In the order of the file. Properties that are not a JSON object count as one member named "value".
QList<Property> membersOf(const Properties& properties);

/// Of members with the same name, the last one's value is kept. No members give empty properties.
Properties propertiesOf(const QList<Property>& members);

/// A JSON string that holds `text`.
QString jsonOfText(const QString& text);

/// What a designer typed, as JSON: itself if it is JSON, such as 3, true or [1, 2], and otherwise a string.
QString jsonOfTyped(const QString& typed);

/// The reverse: a string loses its quotes, unless it would then be taken for something else.
QString typedOfJson(const QString& json);

} // namespace gloam
