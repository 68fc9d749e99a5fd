#include "core/authoring/exchange/open_game.h"

#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/files.h"
#include "core/files/json.h"
#include "core/files/naming_file.h"

#include <QDir>

namespace gloam {
namespace {

GameSource sourceOfText(std::string_view text)
{
    // Parsing a large level only to learn that it is one would double the time that opening it takes.
    const auto mentions = [text](FileKind kind) {
        return !std::ranges::search(text, kind.format, {}, [](char letter) { return char(letter | 0x20); }).empty();
    };
    if (!trimmed(text).starts_with('{') || !(mentions(gameFileKind) || mentions(packFileKind)))
        return GameSource::Level;
    const JsonDocument document(text);
    return isOfKind(document.root(), gameFileKind)   ? GameSource::GameFile
           : isOfKind(document.root(), packFileKind) ? GameSource::Pack
                                                     : GameSource::Level;
}

std::string_view withoutByteOrderMark(std::string_view utf8)
{
    constexpr std::string_view mark = "\xef\xbb\xbf";
    return utf8.substr(utf8.starts_with(mark) ? mark.size() : 0);
}

} // namespace

OpenedGame openGame(const std::string& path)
{
    std::string bytes = readFile(path);
    OpenedGame opened;
    namingFile(path, [&] {
        const std::string text = asUtf8(bytes);
        opened.source = sourceOfText(withoutByteOrderMark(text));
        if (opened.source == GameSource::Pack)
            opened.pack = packFromJson(JsonDocument(text).root(), opened.warnings);
        else if (opened.source == GameSource::GameFile)
            opened.pack.game = gameFromJson(JsonDocument(text).root(), opened.warnings);
    });
    if (opened.source == GameSource::Level) {
        const OpenedLevel only = openLevel(std::move(bytes), path);
        opened.pack = packOfLevel(only.level, path);
        opened.warnings = only.warnings;
    } else if (opened.source == GameSource::GameFile) {
        for (const std::string& file : opened.pack.game.files()) {
            const OpenedLevel each = openLevel(pathInGame(file, path));
            opened.pack.levels[file] = each.level;
            for (const std::string& warning : each.warnings)
                opened.warnings.append(Message{"%1: %2"}.arg(file, warning));
        }
    }
    return opened;
}

GameSource sourceIn(const std::string& path)
{
    return namingFile(path, [&] { return sourceOfText(withoutByteOrderMark(readTextFile(path))); });
}

GameFile openGameFile(const std::string& path, Warnings& warnings)
{
    return namingFile(path, [&] { return gameFromJson(JsonDocument(readTextFile(path)).root(), warnings); });
}

std::string pathInGame(const std::string& file, const std::string& gamePath)
{
    const QString relative = toQt(file).replace('\\', '/'); // as typed on Windows
    return fromQt(QDir::cleanPath(QFileInfo(toQt(gamePath)).dir().filePath(relative)));
}

} // namespace gloam
