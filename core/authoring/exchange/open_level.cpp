// Tells the kinds of file apart by their content, and hands each to its reader.
#include "core/authoring/exchange/open_level.h"

#include "core/authoring/exchange/bulletml/bulletml.h"
#include "core/authoring/exchange/common/import_record.h"
#include "core/authoring/exchange/common/import_refresh.h"
#include "core/authoring/exchange/file_syntax.h"
#include "core/authoring/exchange/tiled/tiled.h"
#include "core/authoring/exchange/vtt/universal_vtt.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/files.h"
#include "core/base/translate.h"
#include "core/files/game_file.h"
#include "core/files/json.h"
#include "core/files/migration.h"
#include "core/files/naming_file.h"
#include "core/schema/validate.h"

namespace gloam {
namespace {

template <class Root> OpenedLevel openTiledMap(const Root& root, const std::string& path, const MapChoices& choices)
{
    OpenedLevel opened{.isImported = true};
    TiledImport map = importTiledMap(root, path, choices, opened.warnings);
    opened.level = std::move(map.level);
    opened.guesses = map.isExported ? Guesses::None : Guesses::Map;
    opened.parts = map.parts;
    return opened;
}

OpenedLevel openXml(const XmlElement& root, const std::string& path, const ImportOptions& options)
{
    if (root.name == "map")
        return openTiledMap(root, path, options.map);
    if (root.name != "bulletml")
        throw unknownKindOfFile();
    OpenedLevel opened{.isImported = true};
    opened.level = levelOfPattern(patternFromBulletml(root, baseNameOf(path), opened.warnings));
    return opened;
}

OpenedLevel openJson(Json root, const std::string& path, const ImportOptions& options)
{
    OpenedLevel opened{.isImported = !isOfKind(root, levelFileKind)};
    if (!opened.isImported) {
        opened.level = levelFromParsedJson(root, opened.warnings);
    } else if (isOfKind(root, patternFileKind)) {
        PatternFile file;
        recordFromJson(root, patternFileKind, Record::of(file), opened.warnings);
        opened.level = levelOfPattern(file);
    } else if (isOfKind(root, gameFileKind) || isOfKind(root, packFileKind)) {
        throw Error(translate("LevelFile", "this is a whole game, where one level is needed"));
    } else if (isTiledMap(root)) {
        opened = openTiledMap(root, path, options.map);
    } else if (isUniversalVtt(root)) {
        opened.level = levelFromUniversalVtt(root, opened.warnings);
        opened.level.name = baseNameOf(path);
    } else {
        throw unknownKindOfFile();
    }
    return opened;
}

OpenedLevel openPicture(const Picture& picture, const std::string& path, const ImportOptions& options)
{
    TracedPicture traced = tracePicture(picture, options.tracing);
    traced.level.name = baseNameOf(path);
    return {.level = traced.level,
            .isImported = true,
            .warnings = traced.warnings,
            .guesses = Guesses::Tracing,
            .tracing = traced.options};
}

/// The parsed text takes the place of the bytes, and both are gone before the level is checked.
OpenedLevel openBySyntax(std::string bytes, const std::string& path, const ImportOptions& options)
{
    const FileSyntax syntax = syntaxOf(bytes);
    if (syntax == FileSyntax::Picture)
        return openPicture(Picture(std::move(bytes)), path, options);
    if (syntax == FileSyntax::Json)
        return openJson(JsonDocument(asUtf8(std::move(bytes))).root(), path, options);
    const XmlElement root = readXml(std::exchange(bytes, {}));
    return openXml(root, path, options);
}

OpenedLevel openAnyKind(std::string bytes, const std::string& path, const ImportOptions& options)
{
    OpenedLevel opened = openBySyntax(std::move(bytes), path, options);
    if (options.into && opened.guesses != Guesses::Map)
        throw Error(translate("LevelFile", "only a map that was made in Tiled can refresh a level"));
    if (options.into)
        opened.level = refreshedFrom(opened.level, *options.into, opened.warnings);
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
    return importLevel(path, {});
}

OpenedLevel importLevel(const std::string& path, const ImportOptions& options)
{
    return openLevel(readFile(path), path, options);
}

OpenedLevel openLevel(std::string bytes, const std::string& path, const ImportOptions& options)
{
    return namingFile(path, [&] { return openAnyKind(std::move(bytes), path, options); });
}

PatternFile openPattern(const std::string& path, Warnings& warnings)
{
    return namingFile(path, [&] {
        std::string bytes = readFile(path);
        const FileSyntax syntax = syntaxOf(bytes);
        if (syntax == FileSyntax::Picture)
            throw Error(translate("LevelFile", "this is a picture, and not a pattern or BulletML"));
        return syntax == FileSyntax::Xml ? patternFromBulletml(readXml(bytes), baseNameOf(path), warnings)
                                         : patternFromJson(asUtf8(std::move(bytes)), warnings);
    });
}

Strings openableFilePatterns()
{
    return {"*.json", "*.tmx",  "*.tmj",  "*.dd2vtt", "*.df2vtt", "*.uvtt", "*.xml", "*.png",
            "*.jpg",  "*.jpeg", "*.webp", "*.bmp",    "*.gif",    "*.pgm",  "*.pbm"};
}

} // namespace gloam
