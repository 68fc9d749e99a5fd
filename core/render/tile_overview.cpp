#include "core/render/tile_overview.h"

#include "core/render/raster/scaling.h"
#include "core/render/raster/texture_kernels.h"

namespace gloam {
namespace {

/// The picture is made this many rows of cells at a time, and its window's sides are multiples of it.
constexpr int stripCells = 64;

double longerSideOf(const Affine& cell)
{
    return std::max(length(cell.x), length(cell.y));
}

Box roundedOutwards(const Box& box, double step)
{
    constexpr double slack = 1e-6;
    return {Vec2{std::floor(box.min.x / step + slack), std::floor(box.min.y / step + slack)} * step,
            Vec2{std::ceil(box.max.x / step - slack), std::ceil(box.max.y / step - slack)} * step};
}

Size sizeOf(const Box& box, double density = 1)
{
    return {int(box.size().x * density), int(box.size().y * density)};
}

/// The "disjoint over" of Porter and Duff: two tiles that share a pixel are taken to overlap as little as they can, so
/// that no seam shows where they meet.
Pixel besideOrOver(Pixel source, Pixel ground)
{
    const int room = 255 - alphaOf(source);
    if (room == 0 || ground == clearPixel)
        return source;
    const int kept = alphaOf(ground) <= room ? 256 : room * 256 / alphaOf(ground) + 1;
    const auto channel = [&](int shift) {
        return std::min(int(source >> shift & 255) + (int(ground >> shift & 255) * kept >> 8), 255);
    };
    return pixelOf(channel(16), channel(8), channel(0), channel(24));
}

/// Puts together small copies of the tiles, each the average of the area that its texels cover.
class Mosaic {
public:
    Mosaic(const TileLayout& layout, int density) : m_layout(layout), m_density(density) {}

    /// `window` is in whole cells.
    Image imageOf(const Box& window)
    {
        Image image(sizeOf(window, m_density));
        const int oddRows = m_layout.grid().oddRows != Vec2();
        const int oddColumns = m_layout.grid().oddColumns != Vec2();
        m_layout.forEachTile(m_layout.cellsFor(window), [&](int column, int row, Pixel tile) {
            const Piece& piece = pieceFor(tile, column & oddColumns, row & oddRows);
            const int left = (column - int(window.min.x)) * m_density + piece.left;
            const int top = (row - int(window.min.y)) * m_density + piece.top;
            const int right = std::min(left + piece.image.width(), image.width());
            const int bottom = std::min(top + piece.image.height(), image.height());
            for (int y = std::max(top, 0); y < bottom; ++y) {
                for (int x = std::max(left, 0); x < right; ++x) {
                    if (const Pixel source = piece.image.at(x - left, y - top); source != clearPixel)
                        image.row(y)[x] = besideOrOver(source, image.at(x, y));
                }
            }
        });
        return image;
    }

private:
    struct Piece {
        Image image;
        int left = 0; // in texels, from its cell's column and row
        int top = 0;
    };

    const Piece& pieceFor(Pixel tile, int column, int row)
    {
        constexpr std::int64_t mostBytes = 64 << 20;
        constexpr int bytesOfEntry = 160; // about, apart from its texels
        if (m_bytes > mostBytes) {
            m_pieces.clear();
            m_bytes = 0;
        }
        const auto [entry, isNew] = m_pieces.try_emplace(tile << 2 | Pixel(column << 1 | row));
        if (isNew) {
            entry->second = pieceOf(Tile::of(tile), column, row);
            m_bytes += bytesOfEntry + entry->second.image.size().area() * std::int64_t{sizeof(Pixel)};
        }
        return entry->second;
    }

    Piece pieceOf(Tile tile, int column, int row) const
    {
        const std::optional<TileLayout::Look> look = m_layout.lookOf(tile);
        if (!look)
            return {};
        const Vec2 stagger = m_layout.grid().oddColumns * column + m_layout.grid().oddRows * row;
        const Affine toTexel =
            Affine::scaling(m_density) * m_layout.toOwn().inverse() * Affine::shift(stagger) * look->fromPlace;
        const Box box = roundedOutwards(toTexel(look->costume->box()), 1);
        if (toTexel.isFlat() || sizeOf(box).isEmpty())
            return {};
        const double fineness = 16.0 / m_density;
        const Affine toFine = Affine::scaling(fineness) * Affine::shift(-box.min) * toTexel;
        const Decal decal(look->costume->brush(look->cell, toFine, whitePixel));
        return {scaledTo(gloam::imageOf(decal, sizeOf(box, fineness)), sizeOf(box)), int(box.min.x), int(box.min.y)};
    }

    const TileLayout& m_layout;
    int m_density;
    std::unordered_map<Pixel, Piece> m_pieces;
    std::int64_t m_bytes = 0; // that they take
};

Image overviewOf(const TileLayout& layout, const Box& window, double density)
{
    Mosaic mosaic(layout, std::max(int(density), 1));
    Image whole(sizeOf(window, density));
    for (int row = 0; row < sizeOf(window).height; row += stripCells) {
        const Vec2 corner = window.min + Vec2{0, double(row)};
        const Box strip{corner, corner + Vec2{window.size().x, stripCells}};
        const Image part = scaledTo(mosaic.imageOf(strip), sizeOf(strip, density));
        std::copy_n(part.row(0), part.size().area(), whole.row(int(row * density)));
    }
    return whole;
}

} // namespace

bool TileOverview::suits(const TileLayout& layout, const Affine& toImage)
{
    constexpr double largestCell = 5.6;  // in the image
    constexpr double largestTile = 32;   // in cells
    constexpr double furthestTile = 1e6; // in cells, from its own
    const Box& reach = layout.reach();
    return longerSideOf(toImage) < largestCell && std::max(reach.size().x, reach.size().y) <= largestTile &&
           length(reach.centre()) < furthestTile;
}

std::optional<Brush> TileOverview::brush(const TileLayout& layout, const Sprites& sprites, const Affine& toImage,
                                         const Box& image, double mostTexels)
{
    const Box all{layout.reach().min, layout.reach().max + extentOf(layout.cells().size()) - Vec2{1, 1}};
    const Box shown = toImage.inverse()(image.grown(2)).intersected(all);
    const Box window = roundedOutwards(shown, stripCells);
    if (shown.isEmpty() || sizeOf(window).isEmpty())
        return {};
    double density = std::max(std::ldexp(1, std::ilogb(1.4 * longerSideOf(toImage))), 1.0 / stripCells);
    while (double(sizeOf(window, density).area()) > mostTexels && density * stripCells > 1)
        density /= 2;

    if (density != m_density || m_window.united(window) != m_window || layout.grid() != m_grid ||
        sprites != m_sprites) {
        m_picture = Texture(overviewOf(layout, window, density));
        m_grid = layout.grid();
        m_sprites = sprites;
        m_window = window;
        m_density = density;
    }
    return m_picture.brush(toImage * Affine::shift(m_window.min) * Affine::scaling(1 / density));
}

} // namespace gloam
