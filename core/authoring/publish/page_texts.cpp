#include "core/authoring/publish/page_texts.h"

#include "core/authoring/publish/shipped_games.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/files/json_writer.h"

#include <QXmlStreamReader>

#include <ranges>
#include <set>

namespace gloam {
namespace {

/// What the page's script says by itself, since it may have to do so without the player.
constexpr std::array scriptTexts{
    TRANSLATABLE("Page",
                 "This game needs JavaScript and a newer browser, such as Chrome 97, Firefox 113 or Safari 16.4."),
    TRANSLATABLE("Page", "The game has stopped."),
    TRANSLATABLE("Page", "Start again"),
};

/// A text counts as there if it ends one that was added, since that is how a program's literals lie in its file.
class SpokenTexts {
public:
    void add(std::string_view text) { m_reversed.emplace(text.rbegin(), text.rend()); }

    bool contains(std::string_view text) const
    {
        const std::string reversed(text.rbegin(), text.rend());
        const auto next = m_reversed.lower_bound(reversed);
        return next != m_reversed.end() && next->starts_with(reversed);
    }

private:
    std::set<std::string> m_reversed;
};

/// Translations by context and English text.
using Catalogue = Dictionary<Dictionary<std::string>>;

/// From a Qt Linguist file.
Catalogue readCatalogue(const std::string& path, const SpokenTexts& spoken, const Strings& gameTexts)
{
    Catalogue catalogue;
    std::string context;
    std::string source;
    const auto isWanted = [&] { return context == "Levels" ? gameTexts.contains(source) : spoken.contains(source); };
    for (QXmlStreamReader xml(toQt(readFile(path))); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name")
            context = fromQt(xml.readElementText());
        else if (xml.name() == u"source")
            source = fromQt(xml.readElementText());
        else if (xml.name() == u"translation" && !xml.attributes().hasAttribute("type") && isWanted())
            catalogue[context][source] = fromQt(xml.readElementText(QXmlStreamReader::SkipChildElements));
    }
    return catalogue;
}

} // namespace

std::string pageTextsOf(const Pack& pack, std::string_view player)
{
    SpokenTexts spoken;
    for (const auto piece : std::views::split(player, '\0'))
        spoken.add({piece.begin(), piece.end()});
    for (const char* text : scriptTexts)
        spoken.add(text);
    const Strings gameTexts = translatedTextsOf(pack);

    JsonWriter json;
    json.beginObject(JsonWriter::Layout::Compact);
    for (const std::string& path : filesIn(":/web/translations")) {
        json.key(baseNameOf(path).substr(std::string_view("gloam_").size())).beginObject(JsonWriter::Layout::Compact);
        for (const auto& [context, texts] : readCatalogue(path, spoken, gameTexts)) {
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
