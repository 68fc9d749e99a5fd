// Tells the kinds of file apart by their content, and hands each to its reader.
#include "core/authoring/exchange/open_level.h"

#include "core/authoring/exchange/bulletml/bulletml.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/files.h"
#include "core/base/translate.h"
#include "core/files/json.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"
#include "core/schema/validate.h"

namespace gloam {
namespace {

Error unknownKindOfFile()
{
    return Error(translate("LevelFile", "this is not a level (which has \"format\": \"gloam-level\"), a pattern, "
                                        "BulletML, a Tiled map or a Universal VTT map"));
}

Level importedFromXml(const XmlElement& root, const std::string& path, Warnings& warnings)
{
    if (root.name == "map")
        return levelFromTiledXml(root, path, warnings);
    if (root.name == "bulletml")
        return levelOfPattern(patternFromBulletml(root, baseNameOf(path), warnings));
    throw unknownKindOfFile();
}

Level importedFromJson(Json root, const std::string& path, Warnings& warnings)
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
    level.name = baseNameOf(path);
    return level;
}

OpenedLevel openAnyKind(std::string bytes, const std::string& path)
{
    OpenedLevel opened{.isImported = true};
    if (looksLikeXml(bytes)) {
        opened.level = importedFromXml(readXml(bytes), path, opened.warnings);
    } else {
        bytes = asUtf8(std::move(bytes));
        const JsonDocument document(bytes);
        opened.isImported = !isOfKind(document.root(), levelFileKind);
        opened.level = opened.isImported ? importedFromJson(document.root(), path, opened.warnings)
                                         : levelFromParsedJson(document.root(), opened.warnings);
    }
    if (opened.isImported) {
        validate(ConstRecord::of(opened.level));
        assignMissingIds(opened.level);
        migrateOrders(opened.level);
    }
    return opened;
}

} // namespace

OpenedLevel openLevel(const std::string& path)
{
    return openLevel(readFile(path), path);
}

OpenedLevel openLevel(std::string bytes, const std::string& path)
{
    return namingFile(path, [&] { return openAnyKind(std::move(bytes), path); });
}

PatternFile openPattern(const std::string& path, Warnings& warnings)
{
    return namingFile(path, [&] {
        std::string bytes = readFile(path);
        return looksLikeXml(bytes) ? patternFromBulletml(readXml(bytes), baseNameOf(path), warnings)
                                   : patternFromJson(asUtf8(std::move(bytes)), warnings);
    });
}

Strings openableFilePatterns()
{
    return {"*.json", "*.tmx", "*.tmj", "*.dd2vtt", "*.df2vtt", "*.uvtt", "*.xml"};
}

} // namespace gloam
