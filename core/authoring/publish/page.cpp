// Fills in app/web/page/page.html with the player, the game, and all else that app/web reads.
#include "core/authoring/publish/page.h"

#include "core/authoring/publish/page_texts.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/files/base64.h"
#include "core/files/decoded_picture.h"
#include "core/schema/validate.h"

#include <QFile>

#include <zlib.h>

namespace gloam {
namespace {

constexpr const char* webPlayerPath = ":/web/player.wasm";

/// Those in `record` whose pixels are data: they can change play, or they are the cells of a tile grid.
void collectExactPictures(ConstRecord record, bool isCosmetic, std::set<Picture>& pictures)
{
    if (const auto* grid = record.as<TileGrid>())
        pictures.insert(grid->cells);
    for (const Field& field : record.schema->fields) {
        const bool isForLooks = isCosmetic || field.isCosmetic;
        if (field.children) {
            field.children->forEach(record, [&](const std::string&, ConstRecord child) {
                collectExactPictures(child, isForLooks, pictures);
            });
        } else if (field.type == FieldType::Picture && !isForLooks) {
            pictures.insert(std::get<Picture>(field.get(record)));
        }
    }
}

/// A browser may decode a picture a little differently, so it is left only those that are just to be looked at.
Dictionary<std::string> decodedPicturesOf(const Pack& pack)
{
    std::set<Picture> all;
    std::set<Picture> exact;
    for (const auto& [file, level] : pack.levels) {
        all.merge(picturesIn(ConstRecord::of(level)));
        collectExactPictures(ConstRecord::of(level), false, exact);
    }
    const Strings browserFormats{"png", "jpeg", "webp", "gif"};
    Dictionary<std::string> files;
    for (const Picture& picture : all) {
        const bool isForBrowser = !exact.contains(picture) && browserFormats.contains(picture.format());
        files[DecodedPicture::fileNameFor(picture.bytes())] =
            DecodedPicture{{picture.format(), picture.size()}, isForBrowser ? Image() : picture.pixels()}.bytes();
    }
    return files;
}

std::string elementForFile(const std::string& name, std::string_view bytes)
{
    uLongf size = compressBound(bytes.size());
    std::string packed(size, '\0');
    if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(bytes.data()),
                  bytes.size(), Z_BEST_COMPRESSION) != Z_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return R"(<script type="application/zlib" data-file=")" + name + "\">" + toBase64(packed) + "</script>\n";
}

} // namespace

std::string pageOf(const Pack& pack)
{
    if (!QFile::exists(webPlayerPath))
        throw Error(translate("Publish", "this Gloam was built without its player for web pages. Build it with ./run"));
    const std::string player = readFile(webPlayerPath);

    std::string files = elementForFile("player.wasm", player) + elementForFile("game.gloam", packToJson(pack));
    for (const auto& [name, bytes] : decodedPicturesOf(pack))
        files += elementForFile(name, bytes);

    std::string script;
    for (const std::string& path : filesIn(":/web/page")) {
        if (path.ends_with(".js"))
            script += readFile(path);
    }
    const auto asHtml = [](const std::string& text) { return fromQt(toQt(text).toHtmlEscaped()); };
    // JSON has a "<" only inside a string, where it could end the element.
    const std::string texts = fromQt(toQt(pageTextsOf(pack, player)).replace('<', "\\u003c"));
    std::string page = Message{readFile(":/web/page/page.html")}.arg(asHtml(pack.game.title), asHtml(pack.game.author),
                                                                     asHtml(pack.game.tagline), texts, files, script);
    if (std::ssize(page) > limits::fileBytes)
        throw Error(translate("Publish", "the page would take %1 MiB; the limit is %2")
                        .arg((page.size() >> 20) + 1, limits::fileBytes >> 20));
    return page;
}

} // namespace gloam
