// Tells the kinds of file apart by their content, and hands each to its reader.
#include "core/authoring/exchange/open_level.h"

#include "core/authoring/exchange/bulletml/bulletml.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/base/files.h"
#include "core/files/json.h"
#include "core/files/naming_file.h"
#include "core/schema/validate.h"

#include <QFileInfo>

namespace gloam {
namespace {

Error unknownKindOfFile()
{
    return Error(QCoreApplication::translate("LevelFile",
                                             "this is not a level (which has \"format\": \"gloam-level\"), a pattern, "
                                             "BulletML, a Tiled map or a Universal VTT map"));
}

Level importedFromXml(const XmlElement& root, const QString& path, Warnings& warnings)
{
    if (root.name == "map")
        return levelFromTiledXml(root, path, warnings);
    if (root.name == "bulletml")
        return levelOfPattern(patternFromBulletml(root, QFileInfo(path).completeBaseName(), warnings));
    throw unknownKindOfFile();
}

Level importedFromJson(Json root, const QString& path, Warnings& warnings)
{
    if (isOfKind(root, patternFileKind)) {
        PatternFile file;
        recordFromJson(root, patternFileKind, Record::of(file), warnings);
        return levelOfPattern(file);
    }
    if (isTiledMap(root))
        return levelFromTiledJson(root, path, warnings);
    if (!isUniversalVtt(root))
        throw unknownKindOfFile();
    Level level = levelFromUniversalVtt(root, warnings);
    level.name = QFileInfo(path).completeBaseName();
    return level;
}

OpenedLevel openAnyKind(const QByteArray& bytes, const QString& path)
{
    OpenedLevel opened{.isImported = true};
    if (looksLikeXml(bytes)) {
        opened.level = importedFromXml(readXml(bytes), path, opened.warnings);
    } else if (const JsonDocument document(bytes); isOfKind(document.root(), levelFileKind)) {
        opened.level = levelFromParsedJson(document.root(), opened.warnings);
        opened.isImported = false;
    } else {
        opened.level = importedFromJson(document.root(), path, opened.warnings);
    }
    if (opened.isImported) {
        validate(ConstRecord::of(opened.level));
        assignMissingIds(opened.level);
    }
    return opened;
}

} // namespace

OpenedLevel openLevel(const QString& path)
{
    return openLevel(readFile(path), path);
}

OpenedLevel openLevel(const QByteArray& bytes, const QString& path)
{
    return namingFile(path, [&] { return openAnyKind(bytes, path); });
}

PatternFile openPattern(const QString& path, Warnings& warnings)
{
    return namingFile(path, [&] {
        const QByteArray bytes = readFile(path);
        return looksLikeXml(bytes) ? patternFromBulletml(readXml(bytes), QFileInfo(path).completeBaseName(), warnings)
                                   : patternFromJson(bytes, warnings);
    });
}

QStringList openableFilePatterns()
{
    return {"*.json", "*.tmx", "*.tmj", "*.dd2vtt", "*.df2vtt", "*.uvtt", "*.xml"};
}

} // namespace gloam
