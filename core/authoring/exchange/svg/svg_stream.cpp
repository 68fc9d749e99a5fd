#include "core/authoring/exchange/svg/svg_stream.h"

#include "core/authoring/edit/transform.h"
#include "core/authoring/qt/conversions.h"

#include <QRegularExpression>

namespace gloam {

std::string svgNumber(double number)
{
    return Expression::of(number).text;
}

std::string svgPoints(const Points& points)
{
    Strings pairs;
    for (const Vec2 point : points) {
        const Vec2 shown = roundedTo(point, 1000);
        pairs.append(svgNumber(shown.x) + ',' + svgNumber(shown.y));
    }
    return joined(pairs, " ");
}

std::string svgTransform(const char* name, Vec2 values)
{
    return name + ('(' + svgNumber(values.x)) + ' ' + svgNumber(values.y) + ") ";
}

std::string svgRotation(double degrees)
{
    return degrees == 0 ? "" : "rotate(" + svgNumber(degrees) + ") ";
}

SvgStream::SvgStream() : m_xml(&m_text)
{
    m_xml.setAutoFormatting(true);
    m_xml.writeStartDocument();
}

void SvgStream::begin(const char* tag, Attributes attributes)
{
    m_xml.writeStartElement(tag);
    for (const auto& [name, value] : attributes) {
        if (!value.empty())
            m_xml.writeAttribute(name, toQt(trimmed(value)));
    }
}

void SvgStream::writeElement(const char* tag, Attributes attributes, const std::string& title)
{
    begin(tag, attributes);
    writeTitle(title);
    end();
}

void SvgStream::writeTitle(const std::string& title)
{
    if (title.empty())
        return;
    begin("title", {});
    writeText(title);
    end();
}

void SvgStream::writeText(std::string_view text)
{
    static const QRegularExpression unknownToXml("[\\x{0}-\\x{1f}\\x{fffe}\\x{ffff}]");
    m_xml.writeCharacters(toQt(text).replace(unknownToXml, " "));
}

std::string SvgStream::document()
{
    m_xml.writeEndDocument();
    const QByteArray utf8 = std::exchange(m_text, {}).toUtf8(); // frees the text before the bytes are copied
    return utf8.toStdString();
}

} // namespace gloam
