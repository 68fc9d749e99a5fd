#include "core/files/level_file.h"

#include "core/base/files.h"
#include "core/files/json.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"

#include <QCoreApplication>
#include <QDir>

namespace gloam {

void saveLevel(const Level& level, const QString& path)
{
    saveFile(path, namingFile(path, [&] { return levelToJson(level); }));
}

QByteArray levelToJson(const Level& level)
{
    return recordToJson(levelFileKind, ConstRecord::of(withAncestryAsSaved(level)));
}

Level levelFromJson(const QByteArray& bytes, Warnings& warnings)
{
    return levelFromParsedJson(JsonDocument(bytes).root(), warnings);
}

Level levelFromParsedJson(Json root, Warnings& warnings)
{
    Level level;
    const int version = recordFromJson(root, levelFileKind, Record::of(level), warnings);
    assignMissingIds(level);
    migrate(level, version);
    return level;
}

QStringList shippedLevels()
{
    QStringList paths;
    for (const QFileInfo& file : QDir(":/levels").entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        paths.append(file.filePath());
    return paths;
}

QString shownText(const QString& text, const QString& levelPath)
{
    return levelPath.startsWith(":/levels/") ? QCoreApplication::translate("Levels", text.toUtf8().constData()) : text;
}

} // namespace gloam
