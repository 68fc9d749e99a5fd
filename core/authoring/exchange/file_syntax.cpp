#include "core/authoring/exchange/file_syntax.h"

#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/host.h"

#include <QRegularExpression>

namespace gloam {

FileSyntax syntaxOf(std::string_view bytes)
{
    // Compiling the expressions below takes as long as reading a small level, so the plainest case goes first.
    if (const std::size_t key = bytes.find_first_not_of(" \t\r\n", 1);
        bytes.starts_with('{') && key < bytes.size() && bytes[key] == '"')
        return FileSyntax::Json;
    // An empty file, the start of an object, or one of the formats' own keys after a little that does not belong.
    static const QRegularExpression json(R"(^\x{feff}?\s*(\z|\{\s*(\z|["'“}/#]|\w+\s*(:|\z))))"
                                         R"(|^[^\0{]{0,200}\{[^\0]*?"(format"\s*:\s*"gloam-|tiledversion|map_size))");
    // The name of the document type or of the root, after any declaration and comments.
    static const QRegularExpression xml(
        R"(^\x{feff}?\s*(?=<)(?:[^<]++|<!--.*?-->|<\?|<!(?!DOCTYPE\s+(?:map|bulletml)))*+)"
        R"((<(!DOCTYPE\s+|\w+:)?(map|bulletml)\b|\z))",
        QRegularExpression::DotMatchesEverythingOption);
    constexpr std::size_t enough = 1 << 16;
    const QString start = toQt(asUtf8(std::string(bytes.substr(0, enough))));
    if (QString(start).remove(QChar(0)).contains(xml)) // XML may be in UTF-16 without saying so
        return FileSyntax::Xml;
    if (start.contains(json))
        return FileSyntax::Json;
    // The other formats have no signature to speak of, so only a whole header vouches for them.
    const host::PictureHeader header = host::readPictureHeader(bytes);
    if (!header.size.isEmpty())
        return FileSyntax::Picture;
    if (Strings{"png", "jpeg", "gif", "webp"}.contains(header.format))
        throw Error(translate("Tracing", "the picture is damaged"));
    throw unknownKindOfFile();
}

Error unknownKindOfFile()
{
    return Error(translate("LevelFile",
                           "this is not a level (which has \"format\": \"gloam-level\"), nor another kind of file that "
                           "Gloam reads: a game, a pack, a pattern, BulletML, a Tiled map, a Universal VTT map, or a "
                           "picture to trace, such as PNG or JPEG"));
}

} // namespace gloam
