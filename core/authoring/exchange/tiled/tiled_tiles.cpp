#include "core/authoring/exchange/tiled/tiled_tiles.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"
#include "core/base/translate.h"

#include <QRect>
#include <QtEndian>

#include <zlib.h>

namespace gloam {
namespace {

class TileCover {
    GLOAM_TRANSLATION_CONTEXT(Tiled)

public:
    static List<TiledObject> of(const TiledLayer& layer, TiledMap& map)
    {
        if (map.isStaggered())
            throw Error(tr("tiles can become walls only on an orthogonal or isometric map"));
        const Vec2 cell = map.isIsometric() ? Vec2{map.tileSize.y, map.tileSize.y} : map.tileSize;
        const auto inPixels = [&](double x, double y) { return Vec2{x * cell.x, y * cell.y}; };
        List<TiledObject> objects;
        for (const TiledChunk& chunk : layer.chunks) {
            if (chunk.size.isEmpty())
                throw Error(tr("its tiles do not match its width and height"));
            map.budget.spendOnCells(chunk.size.area());
            TileCover(chunk, layer.compression).forEachRectangle([&](const QRect& cells) {
                if (objects.size() * 4 >= limits::segments)
                    throw Error(tr("its tiles make more segments than the limit of %1").arg(limits::segments));
                map.budget.spendOn(layer.properties);
                objects.append({.className = layer.className,
                                .at = inPixels(chunk.x, chunk.y) + inPixels(cells.x(), cells.y()),
                                .size = inPixels(cells.width(), cells.height()),
                                .properties = layer.properties});
            });
        }
        return objects;
    }

private:
    static constexpr std::ptrdiff_t bytesPerCell = 4;

    TileCover(const TiledChunk& chunk, const std::string& compression) : m_size(chunk.size), m_isFilled(chunk.isFilled)
    {
        const std::ptrdiff_t cells = m_size.area();
        if (!chunk.base64.empty()) {
            const QByteArray bytes =
                unpacked(QByteArray::fromBase64(borrowedBytes(chunk.base64)), compression, cells * bytesPerCell);
            for (std::ptrdiff_t at = 0; at + bytesPerCell <= bytes.size(); at += bytesPerCell)
                m_isFilled.push_back(qFromUnaligned<quint32>(bytes.constData() + at) != 0);
        }
        if (std::ssize(m_isFilled) != cells)
            throw Error(translate("Tiled", "its tiles do not match its width and height"));
    }

    static QByteArray unpacked(QByteArray packed, const std::string& compression, std::ptrdiff_t size)
    {
        if (compression.empty())
            return packed;
        if (compression != "zlib" && compression != "gzip")
            throw Error(tr("its tiles are packed with %1; in Tiled, choose the layer format CSV, zlib or gzip")
                            .arg(compression));
        QByteArray bytes(size, Qt::Uninitialized);
        z_stream stream{.next_in = reinterpret_cast<Bytef*>(packed.data()),
                        .avail_in = uInt(packed.size()),
                        .next_out = reinterpret_cast<Bytef*>(bytes.data()),
                        .avail_out = uInt(size)};
        constexpr int eitherHeader = MAX_WBITS + 32;
        const bool isWhole = inflateInit2(&stream, eitherHeader) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END;
        inflateEnd(&stream);
        if (!isWhole || stream.avail_out != 0)
            throw Error(tr("its packed tiles are damaged"));
        return bytes;
    }

    /// Each reaches as far right as it can, and then as far down.
    void forEachRectangle(const std::function<void(const QRect&)>& visit)
    {
        for (int y = 0; y < m_size.height; ++y) {
            for (int x = 0; x < m_size.width; ++x) {
                const auto start = cellAt(x, y);
                const int width = int(std::find(start, cellAt(m_size.width, y), false) - start);
                if (width == 0)
                    continue;
                int height = 0;
                while (y + height < m_size.height && takeRun(cellAt(x, y + height), width))
                    ++height;
                visit({x, y, width, height});
            }
        }
    }

    std::vector<bool>::iterator cellAt(int x, int y)
    {
        return m_isFilled.begin() + std::ptrdiff_t{y} * m_size.width + x;
    }

    /// Empties a run of cells, if all of them are filled.
    static bool takeRun(std::vector<bool>::iterator start, int length)
    {
        const bool isFull = std::find(start, start + length, false) == start + length;
        if (isFull)
            std::fill_n(start, length, false);
        return isFull;
    }

    Size m_size;
    std::vector<bool> m_isFilled;
};

} // namespace

List<TiledObject> rectanglesCovering(const TiledLayer& layer, TiledMap& map)
{
    try {
        return TileCover::of(layer, map);
    } catch (const Error& error) {
        throw Error(error.cause(), translate("Tiled", "layer \"%1\"").arg(layer.name));
    }
}

} // namespace gloam
