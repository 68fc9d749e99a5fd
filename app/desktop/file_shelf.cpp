#include "app/desktop/file_shelf.h"

#include "core/authoring/exchange/open_game.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/files/level_file.h"
#include "core/files/presets.h"
#include "editor/window/recent_files.h"

#include <QDateTime>
#include <QDir>

namespace gloam {

FileShelf::FileShelf(std::function<void()> choose) : m_choose(std::move(choose)), m_extras(shippedLevels())
{
    Warnings none;
    for (const std::string& file : openGameFile(shippedGame(), none).levels)
        m_extras.removeAll(pathInGame(file, shippedGame()));
}

Strings FileShelf::recentLevels() const
{
    return fromQt(recentFiles());
}

Level FileShelf::open(const std::string& path) const
{
    return openLevel(path).level;
}

bool FileShelf::holdsGame(const std::string& path) const
{
    return sourceIn(path) != GameSource::Level;
}

std::int64_t FileShelf::modifiedTime(const std::string& path) const
{
    return QFileInfo(toQt(path)).lastModified().toMSecsSinceEpoch();
}

std::string FileShelf::shownPath(const std::string& path) const
{
    return fromQt(QDir::toNativeSeparators(toQt(path)));
}

} // namespace gloam
