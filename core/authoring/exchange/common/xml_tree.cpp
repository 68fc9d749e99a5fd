#include "core/authoring/exchange/common/xml_tree.h"

#include "core/base/limits.h"

#include <QCoreApplication>
#include <QStringDecoder>
#include <QXmlStreamReader>

namespace gloam {
namespace {

Error errorOnXmlLine(const QString& cause, qint64 line)
{
    return Error(cause, QCoreApplication::translate("Xml", "line %1").arg(line));
}

/// What has been read so far.
struct XmlTally {
    qsizetype nodes = 0;
    qsizetype letters = 0; // entities can make these outnumber the file's bytes
};

void requireWithinXmlLimits(const XmlTally& tally, qint64 line)
{
    if (tally.nodes > limits::xmlNodes)
        throw errorOnXmlLine(
            QCoreApplication::translate("Xml", "the file has more elements and attributes than the limit of %1")
                .arg(limits::xmlNodes),
            line);
    if (tally.letters > limits::xmlBytes)
        throw Error(QCoreApplication::translate("Xml", "the XML is larger than the limit of %1 MiB")
                        .arg(limits::xmlBytes >> 20));
}

XmlElement readXmlElement(QXmlStreamReader& reader, int depth, XmlTally& tally)
{
    XmlElement element{.name = reader.name().toString(), .line = reader.lineNumber()};
    if (depth > limits::nesting)
        throw element.error(
            QCoreApplication::translate("Xml", "nested deeper than the limit of %1").arg(limits::nesting));
    const QXmlStreamAttributes attributes = reader.attributes();
    element.attributes.reserve(attributes.size());
    for (const QXmlStreamAttribute& attribute : attributes) {
        // The reader's own attributes would each keep one of its whole buffers alive.
        element.attributes.append(attribute.qualifiedName().toString(), attribute.value().toString());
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
            element.text += reader.text();
        }
    }
    return element;
}

} // namespace

QString XmlElement::attribute(QAnyStringView attributeName) const
{
    const auto found = std::ranges::find_if(attributes, [&](const auto& each) { return each.name() == attributeName; });
    return found == attributes.end() ? QString() : found->value().toString();
}

const XmlElement* XmlElement::child(QAnyStringView childName) const
{
    const auto found = std::ranges::find_if(children, [&](const XmlElement& each) { return each.name == childName; });
    return found == children.end() ? nullptr : &*found;
}

Error XmlElement::error(const QString& cause) const
{
    return errorOnXmlLine(cause, line);
}

bool looksLikeXml(const QByteArray& bytes)
{
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    return QString(decode(bytes.left(4096))).trimmed().startsWith('<');
}

XmlElement readXml(const QByteArray& bytes)
{
    requireWithinXmlLimits({.letters = bytes.size()}, 1);
    QXmlStreamReader reader(bytes);
    // The reader expands all the entities of a text before any of it can be counted.
    const std::int64_t lettersAnEntity = limits::xmlBytes / 4 / (1 + bytes.count('&'));
    reader.setEntityExpansionLimit(int(std::min<std::int64_t>(reader.entityExpansionLimit(), lettersAnEntity)));
    XmlTally tally;
    XmlElement root = reader.readNextStartElement() ? readXmlElement(reader, 1, tally) : XmlElement{};
    while (!reader.atEnd())
        reader.readNext();
    if (reader.hasError())
        throw errorOnXmlLine(reader.errorString(), reader.lineNumber());
    return root;
}

} // namespace gloam
