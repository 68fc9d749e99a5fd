#include "core/authoring/exchange/svg/svg_art.h"

#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/angles.h"
#include "core/files/field_json.h"

#include <ranges>

namespace gloam {
namespace {

constexpr Color noSvgTint{0xff, 0xff, 0xff};

Vec2 cellExtentOf(const Sprite& sprite)
{
    return {double(sprite.cellSize().width), double(sprite.cellSize().height)};
}

int firstCellOf(const Sprite& sprite)
{
    return Animation(sprite).cellAt(0);
}

Color tintByWearer(const Sprite& sprite, Color color)
{
    return sprite.tinted ? color : noSvgTint;
}

/// In a format that any viewer of SVG reads.
Picture pictureOfCell(const Sprite& sprite, int cell, Color tint)
{
    if (!sprite.cell && tint == noSvgTint && sprite.image.format() == "png")
        return sprite.image;
    const QRect place(toQt(sprite.cornerOf(cell)).toPoint(), toQt(sprite.cellSize()));
    QImage image = toQt(sprite.image.pixels()).copy(place).convertToFormat(QImage::Format_ARGB32);
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / sizeof(QRgb))) {
        pixel = qRgba(qRed(pixel) * tint.red / 255, qGreen(pixel) * tint.green / 255, qBlue(pixel) * tint.blue / 255,
                      qAlpha(pixel));
    }
    return encodePicture(image);
}

} // namespace

std::string SvgArt::imageOf(const Sprite& sprite, int cell, Color tint)
{
    std::string& id = m_images[{&sprite, cell % sprite.cellCount(), tint.pixel()}];
    if (!id.empty())
        return id;
    id = "image" + std::to_string(m_images.size());
    const Picture picture = pictureOfCell(sprite, cell, tint);
    m_svg.begin("defs", {});
    m_svg.writeElement("image", {{"id", id},
                                 {"width", svgNumber(sprite.cellSize().width)},
                                 {"height", svgNumber(sprite.cellSize().height)},
                                 {"image-rendering", sprite.crisp ? "optimizeSpeed" : ""},
                                 {"style", sprite.crisp ? "image-rendering:pixelated" : ""},
                                 {"xlink:href", picture.isNull() ? "" : dataUrlOf(picture)}});
    m_svg.end();
    return id;
}

std::string SvgArt::paintOf(const std::string& texture, Color color)
{
    const Sprite* sprite = m_sprites.find(texture);
    if (!sprite)
        return {};
    const std::string image = imageOf(*sprite, firstCellOf(*sprite), tintByWearer(*sprite, color));
    std::string& paint = m_paints[image];
    if (paint.empty()) {
        const std::string id = "texture" + std::to_string(m_paints.size());
        paint = "url(#" + id + ')';
        m_svg.begin("pattern", {{"id", id},
                                {"patternUnits", "userSpaceOnUse"},
                                {"width", svgNumber(sprite->cellSize().width)},
                                {"height", svgNumber(sprite->cellSize().height)},
                                {"patternTransform", svgTransform("scale", {sprite->scale, sprite->scale})}});
        m_svg.writeElement("use", {{"xlink:href", '#' + image}});
        m_svg.end();
    }
    return paint;
}

void SvgArt::writeCell(const Sprite& sprite, int cell, Color tint, const std::string& transform,
                       const std::string& title)
{
    m_svg.writeElement("use",
                       {{"xlink:href", '#' + imageOf(sprite, cell, tint)},
                        {"transform", transform},
                        {"style", sprite.additive ? "mix-blend-mode:screen" : ""}},
                       title);
}

bool SvgArt::writeSprite(const Token& token)
{
    const Sprite* sprite = m_sprites.find(token.sprite);
    if (!sprite)
        return false;
    const double scale = token.radius / radiusOf(*sprite);
    writeCell(*sprite, firstCellOf(*sprite), tintByWearer(*sprite, colorOf(token)),
              svgTransform("translate", token.at) + svgTransform("scale", {scale, scale}) +
                  svgTransform("translate", -originOf(*sprite)),
              token.name);
    return true;
}

bool SvgArt::writeSprite(const Wall& door)
{
    const Sprite* sprite = m_sprites.find(door.skin->sprite);
    if (!sprite || !door.door)
        return false;
    const Vec2 along = door.points.last() - door.points.first();
    const Vec2 size = cellExtentOf(*sprite);
    const double facing = sprite->facing.value_or(0);
    const double stretch =
        length(along) / (std::abs(heading(facing).x) * size.x + std::abs(heading(facing).y) * size.y);
    const double across = door.solid ? door.width / 2 / radiusOf(*sprite) : stretch;
    writeCell(*sprite, firstCellOf(*sprite), tintByWearer(*sprite, keyColor(door.door->key)),
              svgTransform("translate", door.points.first() + along / 2) + svgRotation(angleOf(along)) +
                  svgTransform("scale", {stretch, across}) + svgRotation(-facing) +
                  svgTransform("translate", -size / 2),
              door.name);
    return true;
}

void SvgArt::write(const Prop& prop)
{
    m_svg.begin("g", {{"transform", svgTransform("translate", prop.at) + svgRotation(prop.angle) +
                                        svgTransform("scale", prop.scale)},
                      {"opacity", prop.opacity < 1 ? svgNumber(prop.opacity) : ""}});
    m_svg.writeTitle(prop.name);
    if (prop.tiles) {
        writeTiles(*prop.tiles, prop.color);
    } else if (prop.sprite.empty()) {
        writeLines(prop);
    } else if (const Sprite* sprite = m_sprites.find(prop.sprite)) {
        writeCell(*sprite, prop.cell.value_or(firstCellOf(*sprite)), prop.color,
                  svgTransform("scale", {sprite->scale, sprite->scale}) +
                      svgTransform("translate", -originOf(*sprite)));
    }
    m_svg.end();
}

void SvgArt::writeLines(const Prop& prop)
{
    // In ems, of a usual sans-serif face.
    constexpr double lineHeight = 1.17;
    constexpr double middleToBaseline = 0.35;
    double line = -double(std::ranges::count(prop.text, '\n')) / 2;
    for (const auto words : std::views::split(prop.text, '\n')) {
        m_svg.begin("text", {{"y", svgNumber(std::round((line * lineHeight + middleToBaseline) * prop.textSize))},
                             {"font-family", "sans-serif"},
                             {"font-weight", "bold"},
                             {"font-size", svgNumber(prop.textSize)},
                             {"text-anchor", "middle"},
                             {"xml:space", "preserve"},
                             {"fill", prop.color.name()}});
        m_svg.writeText({words.begin(), words.end()});
        m_svg.end();
        line += 1;
    }
}

void SvgArt::writeTiles(const TileGrid& grid, Color color)
{
    constexpr std::int64_t mostCells = 1'000'000; // in all: each tile is an element, and viewers give up on many more
    if (m_tileCells + grid.cells.size().area() > mostCells) {
        m_omissions.add(translate("Svg", "tile layers past a million cells"));
        return;
    }
    m_tileCells += grid.cells.size().area();
    const Image cells = grid.cells.pixels();
    const int passes = grid.oddColumns == Vec2() ? 1 : 2;
    const int firstParity = grid.oddColumns.y < 0 ? 1 : 0; // the columns that lie lower come last
    for (int row = 0; row < cells.height(); ++row) {
        for (int pass = 0; pass < passes; ++pass) {
            for (int column = (firstParity + pass) % passes; column < cells.width(); column += passes)
                writeTile(grid, Tile::of(cells.at(column, row)), grid.placeOf(column, row), color);
        }
    }
}

void SvgArt::writeTile(const TileGrid& grid, Tile tile, Vec2 place, Color color)
{
    const Tileset* set = nullptr;
    for (const Tileset& each : grid.tilesets) {
        if (each.first <= tile.number && (!set || each.first > set->first))
            set = &each;
    }
    const Sprite* sprite = set && tile.number != 0 ? m_sprites.find(set->sprite) : nullptr;
    if (!sprite)
        return;

    // It is flipped and turned about its middle. One that is laid on its side keeps its bottom left corner.
    const Vec2 cell = cellExtentOf(*sprite);
    Vec2 size{cell.x * set->scale.x, cell.y * set->scale.y};
    double angle = grid.hexagonal ? 60.0 * tile.flipsDiagonally + 120.0 * tile.turns120 : 0;
    if (tile.flipsDiagonally && !grid.hexagonal) {
        angle = 90;
        std::swap(size.x, size.y);
        tile.flipsY = !std::exchange(tile.flipsX, tile.flipsY);
    }
    const Vec2 scale{tile.flipsX ? -set->scale.x : set->scale.x, tile.flipsY ? -set->scale.y : set->scale.y};
    const Vec2 middle = place + set->offset + Vec2{size.x, -size.y} / 2;
    writeCell(*sprite, set->animated ? firstCellOf(*sprite) : tile.number - set->first, color,
              angle == 0 && scale == Vec2{1, 1}
                  ? svgTransform("translate", middle - cell / 2)
                  : svgTransform("translate", middle) + svgRotation(angle) + svgTransform("scale", scale) +
                        svgTransform("translate", -cell / 2));
}

} // namespace gloam
