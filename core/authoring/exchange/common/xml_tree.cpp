#include "core/authoring/exchange/common/xml_tree.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/base/translate.h"

#include <QStringDecoder>
#include <QXmlStreamReader>

#include <ranges>

namespace gloam {
namespace {

Error errorOnXmlLine(const std::string& cause, std::int64_t line)
{
    return Error(cause, translate("Xml", "line %1").arg(line));
}

std::string utf8Of(QStringView text)
{
    return text.toUtf8().toStdString();
}

/// What has been read so far.
struct XmlTally {
    std::ptrdiff_t nodes = 0;
    std::ptrdiff_t letters = 0; // entities can make these outnumber the file's bytes
};

void requireWithinXmlLimits(const XmlTally& tally, std::int64_t line)
{
    if (tally.nodes > limits::xmlNodes)
        throw errorOnXmlLine(
            translate("Xml", "the file has more elements and attributes than the limit of %1").arg(limits::xmlNodes),
            line);
    if (tally.letters > limits::xmlBytes)
        throw Error(translate("Xml", "the XML is larger than the limit of %1 MiB").arg(limits::xmlBytes >> 20));
}

XmlElement readXmlElement(QXmlStreamReader& reader, int depth, XmlTally& tally)
{
    XmlElement element{.name = utf8Of(reader.name()), .line = reader.lineNumber()};
    if (depth > limits::nesting)
        throw element.error(translate("Xml", "nested deeper than the limit of %1").arg(limits::nesting));
    const QXmlStreamAttributes attributes = reader.attributes();
    element.attributes.reserve(attributes.size());
    for (const QXmlStreamAttribute& attribute : attributes) {
        element.attributes.emplace_back(utf8Of(attribute.name()), utf8Of(attribute.value()));
        tally.letters += attribute.value().size();
    }
    tally.nodes += 1 + attributes.size();
    requireWithinXmlLimits(tally, element.line);
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement()) {
            element.children.push_back(readXmlElement(reader, depth + 1, tally));
        } else if (reader.isCharacters()) {
            tally.letters += reader.text().size();
            requireWithinXmlLimits(tally, element.line);
            element.text += utf8Of(reader.text());
        }
    }
    return element;
}

} // namespace

bool XmlElement::has(std::string_view attributeName) const
{
    return std::ranges::count(std::views::keys(attributes), attributeName) > 0;
}

const std::string& XmlElement::attribute(std::string_view attributeName) const
{
    static const std::string none;
    const auto found = std::ranges::find_if(attributes, [&](const auto& each) { return each.first == attributeName; });
    return found == attributes.end() ? none : found->second;
}

const XmlElement* XmlElement::child(std::string_view childName) const
{
    const auto found = std::ranges::find_if(children, [&](const XmlElement& each) { return each.name == childName; });
    return found == children.end() ? nullptr : &*found;
}

Error XmlElement::error(const std::string& cause) const
{
    return errorOnXmlLine(cause, line);
}

bool looksLikeXml(std::string_view bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decode(bytes.substr(0, 4096))).trimmed().startsWith('<');
}

XmlElement readXml(std::string_view bytes)
{
    requireWithinXmlLimits({.letters = std::ssize(bytes)}, 1);
    QXmlStreamReader reader(borrowedBytes(bytes));
    // The reader expands all the entities of a text before any of it can be counted.
    const std::int64_t lettersAnEntity = limits::xmlBytes / 4 / (1 + std::ranges::count(bytes, '&'));
    reader.setEntityExpansionLimit(int(std::min<std::int64_t>(reader.entityExpansionLimit(), lettersAnEntity)));
    XmlTally tally;
    XmlElement root = reader.readNextStartElement() ? readXmlElement(reader, 1, tally) : XmlElement{};
    while (!reader.atEnd())
        reader.readNext();
    if (reader.hasError())
        throw errorOnXmlLine(fromQt(reader.errorString()), reader.lineNumber());
    return root;
}

} // namespace gloam
