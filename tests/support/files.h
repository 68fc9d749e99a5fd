// Small files and JSON texts for tests.
#pragma once

#include "core/authoring/exchange/open_level.h"
#include "core/base/files.h"

#include <QTemporaryDir>

namespace gloam::test {

/// JSON or XML written with apostrophes, which a string literal can hold, for quotation marks.
inline QByteArray quoted(QByteArray text)
{
    return text.replace('\'', '"');
}

/// A level file with these further members, on its second line.
inline QByteArray levelWith(const QByteArray& members)
{
    return quoted("{'format': 'gloam-level', 'version': 2, 'size': [400, 400],\n" + members + "}");
}

inline OpenedLevel opened(const QByteArray& bytes)
{
    return openLevel(bytes, "map");
}

/// Its name has a space and an accent, as users' folders do.
class Folder {
public:
    QString operator/(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& bytes) const
    {
        saveFile(*this / name, bytes);
        return *this / name;
    }

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/gloam é XXXXXX"};
};

} // namespace gloam::test

/// Like QVERIFY, but a failure shows the text.
#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString searched = (text);                                                                               \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                                       \
    } while (false)
