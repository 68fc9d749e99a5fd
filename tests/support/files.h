// Small files and JSON texts for tests.
#pragma once

#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gloam::test {

/// JSON or XML written with apostrophes, which a string literal can hold, for quotation marks.
inline std::string quoted(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

/// A level file with these further members, on its second line.
inline std::string levelWith(const std::string& members)
{
    return quoted("{'format': 'gloam-level', 'version': 2, 'size': [400, 400],\n" + members + "}");
}

inline OpenedLevel opened(const std::string& bytes)
{
    return openLevel(bytes, "map");
}

/// Its name has a space and an accent, as users' folders do.
class Folder {
public:
    std::string operator/(const std::string& name) const { return fromQt(m_folder.filePath(toQt(name))); }
    std::string write(const std::string& name, const std::string& bytes) const
    {
        saveFile(*this / name, bytes);
        return *this / name;
    }

private:
    QTemporaryDir m_folder{QDir::tempPath() + "/gloam é XXXXXX"};
};

} // namespace gloam::test
