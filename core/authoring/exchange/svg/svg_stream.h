// Writes the elements of an SVG file.
#pragma once

#include "core/base/vec2.h"

#include <QXmlStreamWriter>

namespace gloam {

std::string svgNumber(double number);
std::string svgPoints(const Points& points);
/// One step of a transform, such as "scale(2 1)", and a space.
std::string svgTransform(const char* name, Vec2 values);
std::string svgRotation(double degrees);

class SvgStream {
public:
    using Attributes = std::initializer_list<std::pair<const char*, std::string>>;

    SvgStream();

    /// An attribute with an empty value is left out.
    void begin(const char* tag, Attributes attributes);
    void end() { m_xml.writeEndElement(); }
    void writeElement(const char* tag, Attributes attributes, const std::string& title = {});
    void writeTitle(const std::string& title);
    void writeText(std::string_view text);

    /// Ends whatever is open.
    std::string document();

private:
    QString m_text;
    QXmlStreamWriter m_xml;
};

} // namespace gloam
