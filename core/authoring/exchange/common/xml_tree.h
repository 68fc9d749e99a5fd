// An XML file as a tree of elements. Reading one opens no other file, not even a DTD.
#pragma once

#include "core/base/error.h"

#include <vector>

namespace gloam {

struct XmlElement {
    std::string name;                                            // without any namespace
    std::vector<std::pair<std::string, std::string>> attributes; // names and values
    std::string text;                                            // all that lies directly in it
    std::vector<XmlElement> children;
    std::int64_t line = 0;

    bool has(std::string_view attributeName) const;
    /// Empty if it has none of that name.
    const std::string& attribute(std::string_view attributeName) const;
    /// The first of that name, or null.
    const XmlElement* child(std::string_view childName) const;
    /// An Error placed at its line.
    Error error(const std::string& cause) const;
};

/// Whether the first thing in the text is a tag.
bool looksLikeXml(std::string_view bytes);

/// Returns the root element. Throws an Error that gives the line.
XmlElement readXml(std::string_view bytes);

} // namespace gloam
