#include "core/authoring/publish/page_texts.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/files/json_writer.h"

#include <QXmlStreamReader>

#include <functional>

namespace gloam {
namespace {

/// What the page's script says by itself, since it may have to do so without the player.
constexpr std::array scriptTexts{
    TRANSLATABLE("Page",
                 "This browser is too old for this game. It needs Chrome 95, Firefox 113, Safari 16.4 or later."),
    TRANSLATABLE("Page", "The game has stopped."),
    TRANSLATABLE("Page", "Start again"),
    TRANSLATABLE("Page", "This browser does not let the game keep anything, so scores and settings last only until the "
                         "page is closed."),
};

/// Translations by context and English text.
using Catalogue = Dictionary<Dictionary<std::string>>;

/// From a Qt Linguist file.
Catalogue readCatalogue(const std::string& path, const std::function<bool(const std::string& source)>& isWanted)
{
    Catalogue catalogue;
    std::string context;
    std::string source;
    for (QXmlStreamReader xml(toQt(readFile(path))); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = fromQt(xml.readElementText());
        else if (xml.name() == u"source")
            source = fromQt(xml.readElementText());
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type") && isWanted(source))
            catalogue[context][source] = fromQt(xml.readElementText(QXmlStreamReader::SkipChildElements));
    }
    return catalogue;
}

} // namespace

std::string pageTextsOf(const Pack& pack, std::string_view player)
{
    std::string spoken(player);
    for (const char* text : scriptTexts)
        spoken += std::string(text) + '\0';
    if (pack.game.isTranslated) {
        spoken += pack.game.title + '\0' + pack.game.tagline + '\0' + pack.game.ending + '\0';
        for (const auto& [file, level] : pack.levels)
            spoken += level.name + '\0' + level.description + '\0';
    }
    const auto isSpoken = [bytes = borrowedBytes(spoken)](const std::string& source) {
        return bytes.contains(QByteArray::fromStdString(source + '\0'));
    };

    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Compact);
    for (const std::string& path : filesIn(":/web/translations")) {
        json.key(baseNameOf(path).substr(std::string_view("gloam_").size())).beginObject(JsonWriter::Layout::Compact);
        for (const auto& [context, texts] : readCatalogue(path, isSpoken)) {
            json.key(context).beginObject(JsonWriter::Layout::Compact);
            for (const auto& [source, translation] : texts)
                json.member(source, translation);
            json.end();
        }
        json.end();
    }
    return json.end().text();
}

} // namespace gloam
