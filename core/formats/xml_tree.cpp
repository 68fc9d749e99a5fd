#include "core/formats/xml_tree.h"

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

XmlElement readXmlElement(QXmlStreamReader& reader, int depth)
{
    XmlElement element{
        .name = reader.name().toString(), .attributes = reader.attributes(), .line = reader.lineNumber()};
    if (depth > limits::nesting)
        throw element.error(
            QCoreApplication::translate("Xml", "nested deeper than the limit of %1").arg(limits::nesting));
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::EndElement) {
        if (reader.isStartElement())
            element.children.push_back(readXmlElement(reader, depth + 1));
        else if (reader.isCharacters())
            element.text += reader.text();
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
    QXmlStreamReader reader(bytes);
    XmlElement root = reader.readNextStartElement() ? readXmlElement(reader, 1) : XmlElement{};
    while (!reader.atEnd())
        reader.readNext();
    if (reader.hasError())
        throw errorOnXmlLine(reader.errorString(), reader.lineNumber());
    return root;
}

} // namespace gloam
