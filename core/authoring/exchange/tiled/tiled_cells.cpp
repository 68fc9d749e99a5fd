#include "core/authoring/exchange/tiled/tiled_cells.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "core/level/tile_grid.h"

#include <QtEndian>

#include <zlib.h>
#include <zstd.h>

#include <charconv>
#include <span>
#include <unordered_map>

namespace gloam {
namespace {

std::int64_t cellCountOf(const QRect& box)
{
    return std::int64_t{box.width()} * box.height();
}

Error mismatchedTiles()
{
    return Error(translate("Tiled", "its tiles do not match its width and height"));
}

Error noTileNumber(std::string_view text)
{
    return Error(translate("Tiled", "\"%1\" is not the number of a tile").arg(shortened(text, 40)));
}

/// Whether `packed` is whole, and fills `bytes` exactly.
bool inflateInto(std::span<std::byte> bytes, QByteArray& packed)
{
    z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                    .avail_in = uInt(packed.size()),
                    .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                    .avail_out = uInt(bytes.size())};
    constexpr int eitherHeader = MAX_WBITS + 32;
    const bool isWhole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
    inflateEnd(&stream);
    return isWhole && stream.avail_out == 0;
}

/// Round its tiles. Null if it has none.
QRect filledBoxOf(const CellNumbers& chunk)
{
    const auto isTile = [](Gid gid) { return gid != 0; };
    QRect filled;
    for (int y = 0; y < chunk.box.height(); ++y) {
        const std::span row = std::span(chunk.numbers).subspan(std::size_t(y) * chunk.box.width(), chunk.box.width());
        const auto first = std::ranges::find_if(row, isTile);
        const auto end = std::find_if(row.rbegin(), std::make_reverse_iterator(first), isTile).base();
        if (first != end)
            filled |= QRect(chunk.box.x() + int(first - row.begin()), chunk.box.y() + y, int(end - first), 1);
    }
    return filled;
}

TiledCells withPalette(CellNumbers gids)
{
    TiledCells cells{std::move(gids)};
    std::unordered_map<Gid, std::uint32_t> places;
    for (std::uint32_t& number : cells.numbers) {
        if (number == 0)
            continue;
        std::uint32_t& place = places[number];
        if (place == 0) {
            if (std::ssize(cells.palette) > Tile::lastNumber)
                throw Error(
                    translate("Tiled", "a layer has more different tiles than the limit of %1").arg(Tile::lastNumber));
            cells.palette.push_back({number});
            place = std::uint32_t(cells.palette.size());
        }
        ++cells.palette[place - 1].cellCount;
        number = place;
    }
    return cells;
}

} // namespace

Gid TiledCellReader::gidOf(double number)
{
    if (number < std::numeric_limits<int>::min() || number > std::numeric_limits<Gid>::max() ||
        number != std::floor(number))
        throw noTileNumber(Message{"%1"}.arg(number));
    return Gid(std::int64_t(number));
}

QRect TiledCellReader::claim(const Frame& frame)
{
    constexpr int farthest = 1 << 24;
    if (frame.width < 0 || frame.height < 0)
        throw mismatchedTiles();
    m_budget.spendOnCells(
        std::max<std::int64_t>({std::int64_t{frame.width} * frame.height, frame.width, frame.height}));
    if (!Box::around({}, farthest).contains({double(frame.x), double(frame.y)}))
        throw Error(tr("its tiles lie more than %1 cells from the origin").arg(farthest));
    return {frame.x, frame.y, frame.width, frame.height};
}

void TiledCellReader::add(const Frame& frame, std::vector<Gid> gids)
{
    const QRect box = claim(frame);
    if (std::ssize(gids) != cellCountOf(box))
        throw mismatchedTiles();
    m_chunks.push_back({box, std::move(gids)});
}

void TiledCellReader::addCsv(const Frame& frame, std::string_view text)
{
    const auto separates = [](char letter) { return letter == ',' || std::uint8_t(letter) <= ' '; };
    std::vector<Gid> gids;
    gids.reserve(std::size_t(std::ranges::count(text, ',')) + 1);
    const char* const end = std::to_address(text.end());
    const char* start = std::find_if_not(std::to_address(text.begin()), end, separates);
    while (start != end) {
        const char* const stop = std::find_if(start, end, separates);
        std::int64_t number = 0;
        if (const auto read = std::from_chars(start, stop, number); read.ptr != stop || read.ec != std::errc())
            throw noTileNumber({start, stop});
        gids.push_back(gidOf(double(number)));
        start = std::find_if_not(stop, end, separates);
    }
    add(frame, std::move(gids));
}

void TiledCellReader::addBase64(const Frame& frame, std::string_view text, const std::string& compression)
{
    const QRect box = claim(frame);
    QByteArray packed = QByteArray::fromBase64(borrowedBytes(text));
    std::vector<Gid> gids(std::size_t(cellCountOf(box)));
    const std::span<std::byte> bytes = std::as_writable_bytes(std::span(gids));
    bool isWhole = true;
    if (compression == "zlib" || compression == "gzip")
        isWhole = inflateInto(bytes, packed);
    else if (compression == "zstd")
        isWhole = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == bytes.size();
    else if (!compression.empty())
        throw Error(tr("its tiles are packed with \"%1\", which is not zlib, gzip or zstd").arg(compression));
    else if (packed.size() == std::ssize(bytes))
        std::ranges::copy(std::as_bytes(std::span(packed.constData(), bytes.size())), bytes.begin());
    else
        throw mismatchedTiles();
    if (!isWhole)
        throw Error(tr("its packed tiles are damaged"));
    for (Gid& gid : gids)
        gid = qFromLittleEndian(gid);
    m_chunks.push_back({box, std::move(gids)});
}

TiledCells TiledCellReader::cells()
{
    CellNumbers all;
    std::int64_t spent = 0;
    for (const CellNumbers& chunk : m_chunks) {
        spent += cellCountOf(chunk.box);
        all.box |= filledBoxOf(chunk);
    }
    if (all.box.isNull())
        return {};
    if (m_chunks.size() == 1 && m_chunks.front().box == all.box)
        return withPalette(std::move(m_chunks.front()));
    m_budget.spendOnCells(std::max<std::int64_t>(0, cellCountOf(all.box) - spent));
    all.numbers.resize(std::size_t(cellCountOf(all.box)));
    for (const CellNumbers& chunk : m_chunks)
        chunk.forEachTile([&](QPoint cell, Gid gid) { all.numbers[all.indexOf(cell)] = gid; });
    return withPalette(std::move(all));
}

} // namespace gloam
