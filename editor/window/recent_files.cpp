#include "editor/window/recent_files.h"

#include <QFileInfo>
#include <QSettings>
#include <QStandardPaths>

namespace gloam {
namespace {

constexpr auto recentFilesSetting = "editor/recent";

} // namespace

QStringList recentFiles()
{
    QStringList paths = QSettings().value(recentFilesSetting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void addRecentFile(const QString& path)
{
    // Those that are gone stay stored, since their drive may come back.
    QStringList paths = QSettings().value(recentFilesSetting).toStringList();
    paths.prepend(path);
    paths.removeDuplicates();
    QSettings().setValue(recentFilesSetting, paths.mid(0, 10));
}

void clearRecentFiles()
{
    QSettings().remove(recentFilesSetting);
}

QString recentFolder()
{
    if (const QStringList paths = recentFiles(); !paths.isEmpty())
        return QFileInfo(paths.front()).path();
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return QFileInfo::exists(documents) ? documents : QStandardPaths::writableLocation(QStandardPaths::HomeLocation);
}

} // namespace gloam
