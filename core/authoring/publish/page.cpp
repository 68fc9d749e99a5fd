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

#include <lzma.h>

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
        DecodedPicture decoded{{picture.format(), picture.size()}};
        if (exact.contains(picture) || !browserFormats.contains(picture.format()))
            decoded.pixels = picture.pixels();
        files[DecodedPicture::fileNameFor(picture.bytes())] = decoded.bytes();
    }
    return files;
}

/// `packing` is the element's attributes that say how app/web/page/files.js is to unpack it.
std::string elementForFile(const std::string& name, const std::string& packing, std::string_view packed)
{
    return Message{"<script data-file=\"%1\" %2>%3</script>\n"}.arg(name, packing, toBase64(packed));
}

/// For files of any size, since the browser unpacks it quickly.
std::string deflatedElement(const std::string& name, std::string_view bytes)
{
    const std::string packed = qCompress(borrowedBytes(bytes)).toStdString();
    constexpr int sizeBytes = 4; // which Qt puts before the stream
    return elementForFile(name, R"(type="application/zlib")", std::string_view(packed).substr(sizeBytes));
}

/// For what every page holds, since it is smaller.
std::string lzmaElement(const std::string& name, std::string_view bytes)
{
    lzma_options_lzma options{};
    lzma_lzma_preset(&options, LZMA_PRESET_DEFAULT);
    const std::array<lzma_filter, 2> filters{{{LZMA_FILTER_LZMA1, &options}, {LZMA_VLI_UNKNOWN}}};
    std::string packed(lzma_stream_buffer_bound(bytes.size()), '\0');
    std::size_t size = 0;
    if (lzma_raw_buffer_encode(filters.data(), nullptr, reinterpret_cast<const std::uint8_t*>(bytes.data()),
                               bytes.size(), reinterpret_cast<std::uint8_t*>(packed.data()), &size,
                               packed.size()) != LZMA_OK)
        throw std::bad_alloc();
    packed.resize(size);
    return elementForFile(name, Message{R"(type="application/x-lzma" data-size="%1")"}.arg(bytes.size()), packed);
}

} // namespace

std::string pageOf(const Pack& pack)
{
    if (!QFile::exists(webPlayerPath))
        throw Error(translate("Publish", "this Gloam was built without its player for web pages. Build it with ./run"));
    const std::string player = readFile(webPlayerPath);

    std::string files = lzmaElement("player.wasm", player) + lzmaElement("texts.json", pageTextsOf(pack, player)) +
                        deflatedElement("game.gloam", packToJson(pack));
    for (const auto& [name, bytes] : decodedPicturesOf(pack))
        files += deflatedElement(name, bytes);

    std::string script;
    for (const std::string& path : filesIn(":/web/page")) {
        if (path.ends_with(".js"))
            script += readFile(path);
    }
    const auto asHtml = [](const std::string& text) { return fromQt(toQt(text).toHtmlEscaped()); };
    std::string page = Message{readFile(":/web/page/page.html")}.arg(asHtml(pack.game.title), asHtml(pack.game.author),
                                                                     asHtml(pack.game.tagline), files, script);
    if (std::ssize(page) > limits::fileBytes)
        throw Error(translate("Publish", "the page would take %1 MiB; the limit is %2")
                        .arg((page.size() >> 20) + 1, limits::fileBytes >> 20));
    return page;
}

} // namespace gloam
