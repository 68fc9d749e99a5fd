// An XML file as a tree of elements. Reading one opens no other file, not even a DTD.
#pragma once

#include "core/base/error.h"

#include <QXmlStreamAttributes>

#include <vector>

namespace gloam {

struct XmlElement {
    QString name; // without any namespace
    QXmlStreamAttributes attributes;
    QString text; // all that lies directly in it
    std::vector<XmlElement> children;
    qint64 line = 0;

    /// Empty if it has none of that name.
    QString attribute(QAnyStringView attributeName) const;
    /// The first of that name, or null.
    const XmlElement* child(QAnyStringView childName) const;
    /// An Error placed at its line.
    Error error(const QString& cause) const;
};

/// Whether the first thing in the text is a tag.
bool looksLikeXml(const QByteArray& bytes);

/// Returns the root element. Throws an Error that gives the line.
XmlElement readXml(const QByteArray& bytes);

} // namespace gloam
