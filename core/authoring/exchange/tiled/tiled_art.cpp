#include "core/authoring/exchange/tiled/tiled_art.h"

#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/tiled/tiled_geometry.h"
#include "core/authoring/qt/conversions.h"
#include "core/authoring/qt/encoding.h"
#include "core/base/angles.h"
#include "core/base/limits.h"

#include <QBuffer>
#include <QFontMetricsF>
#include <QPainter>

#include <numeric>
#include <span>

namespace gloam {
namespace {

bool addsLight(const TiledLook& look)
{
    return look.blendMode == "add";
}

std::string nameOfFile(const std::string& path)
{
    return baseNameOf(withoutFolder(path));
}

void spendOnPixels(Vec2 size, std::int64_t& spent)
{
    if (std::max(size.x, size.y) > limits::imageSide || double(spent) + size.x * size.y > limits::allImagePixels)
        throw Error(translate("Tiled", "the map's pictures are past the limit of %1 a side, or %2 megapixels together")
                        .arg(limits::imageSide, limits::allImagePixels / 1'000'000));
    spent += std::int64_t(size.x * size.y);
}

/// The picture that holds a grid's tiles. It is packed the quick way, as it can have millions.
Picture pictureOfCells(const QImage& cells)
{
    QBuffer buffer;
    cells.save(&buffer, "png", cells.sizeInBytes() > 1 << 18 ? 80 : -1);
    return Picture(buffer.data().toStdString());
}

/// Lays a layer's cells out in a TileGrid so that its rows and columns run in the order in which Tiled draws them.
class GridLayout {
public:
    /// Where tiles stay within their cells the order does not show, and the layer keeps its own rows.
    GridLayout(const TiledMap& map, const QRect& cells, const Box& tiles) : m_map(map)
    {
        const bool isWide = tiles.size().x > map.tileSize.x;
        const bool overlaps = isWide || tiles.size().y > map.tileSize.y;
        m_runsAcrossDiamonds = map.isIsometric() && isWide;
        if (overlaps && !map.isIsometric() && !map.isStaggered())
            m_steps = {map.renderOrder.starts_with("left") ? -1 : 1, map.renderOrder.ends_with("up") ? -1 : 1};
        for (const QPoint corner : {cells.topLeft(), cells.topRight(), cells.bottomLeft(), cells.bottomRight()})
            m_box |= QRect(inOrder(corner), QSize(1, 1));
        // It is the odd rows or columns of a grid that are shifted.
        const auto first = [&](int number) {
            return number - ((number ^ int(map.staggersEven && map.isStaggered())) & 1);
        };
        if (map.isStaggered() && map.staggersX)
            m_box.setLeft(first(m_box.left()));
        else if (map.isStaggered() || m_runsAcrossDiamonds)
            m_box.setTop(first(m_box.top()));
    }

    QSize size() const { return m_box.size(); }
    QPoint placeInGrid(QPoint cell) const { return inOrder(cell) - m_box.topLeft(); }
    /// The corner of the cell at that place in the grid.
    Vec2 cornerAt(int column, int row) const
    {
        const QPoint place = m_box.topLeft() + QPoint(column, row);
        const int x = place.x() + ((place.y() + 1) >> 1);
        return cornerOfCell(m_runsAcrossDiamonds ? QPoint(x, place.y() - x) : mirrored(place), m_map);
    }

    void describe(TileGrid& grid) const
    {
        const Vec2 origin = cornerAt(0, 0);
        grid.across = tidied((cornerAt(2, 0) - origin) / 2);
        grid.down = tidied((cornerAt(0, 2) - origin) / 2);
        grid.oddColumns = tidied(cornerAt(1, 0) - origin - grid.across);
        grid.oddRows = tidied(cornerAt(0, 1) - origin - grid.down);
        grid.hexagonal = m_map.isHexagonal();
    }

private:
    QPoint mirrored(QPoint cell) const { return {cell.x() * m_steps.x(), cell.y() * m_steps.y()}; }
    QPoint inOrder(QPoint cell) const
    {
        return m_runsAcrossDiamonds ? QPoint((cell.x() - cell.y()) >> 1, cell.x() + cell.y()) : mirrored(cell);
    }

    const TiledMap& m_map;
    bool m_runsAcrossDiamonds = false; // its rows are level lines through an isometric map
    QPoint m_steps{1, 1};
    QRect m_box;
};

/// Gives `sprite` frames that show each of `cells` for its time. All frames last alike, so a long one is repeated.
void setFrames(Sprite& sprite, const List<TiledFrame>& cells)
{
    constexpr double ticksPerMillisecond = 0.06;
    std::vector<int> ticks;
    for (const TiledFrame& frame : cells)
        ticks.push_back(int(std::clamp(std::round(frame.milliseconds * ticksPerMillisecond), 1.0, 1e5)));
    const int total = std::reduce(ticks.begin(), ticks.end());
    sprite.ticks =
        std::max(std::accumulate(ticks.begin(), ticks.end(), 0, std::gcd<int, int>), 2 * total / (limits::frames / 2));
    Strings frames;
    for (std::ptrdiff_t index = 0; index < cells.size(); ++index)
        frames += Strings(std::max(1, ticks[index] / sprite.ticks), std::to_string(cells[index].tile));
    sprite.frames = joined(frames, ", ");
}

/// Breaks each line between words, where it would be wider than `width`.
QString wrappedText(const QString& text, const QFontMetricsF& metrics, double width)
{
    QStringList lines;
    for (const QString& paragraph : text.split('\n')) {
        const qsizetype first = lines.size();
        for (const QString& word : paragraph.split(' ')) {
            if (lines.size() > first && metrics.horizontalAdvance(lines.last() + ' ' + word) <= width)
                lines.last() += ' ' + word;
            else
                lines.append(word);
        }
    }
    return lines.join('\n');
}

} // namespace

TiledArt::TiledArt(const TiledMap& map, Sprites& sprites, TiledFiles& files, Omissions& omissions)
    : m_map(map), m_sprites(sprites), m_files(files), m_omissions(omissions)
{
}

Picture TiledArt::pictureOf(const TiledImage& image)
{
    const QRgb transparent = image.transparent.isValid() ? image.transparent.rgb() : 0;
    const auto [entry, isNew] = m_pictures.try_emplace({image.picture, transparent});
    if (!isNew || image.picture.isNull())
        return entry->second;
    spendOnPixels(image.size, m_pixels);
    if (image.picture.pixels().isNull()) {
        m_files.leaveOutPicture(image.name, tr("its data is damaged"));
    } else if (transparent == 0) {
        entry->second = image.picture;
    } else {
        QImage pixels = toQt(image.picture.pixels()).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        for (int y = 0; y < pixels.height(); ++y)
            std::ranges::replace(std::span(reinterpret_cast<QRgb*>(pixels.scanLine(y)), pixels.width()), transparent,
                                 0);
        entry->second = encodePicture(pixels);
    }
    return entry->second;
}

Picture TiledArt::pictureToTrace(const TiledImage& image)
{
    Picture picture = pictureOf(image);
    if (!picture.isNull())
        spendOnPixels(image.size, m_tracedPixels);
    return picture;
}

std::optional<Sprite> TiledArt::sheetOf(const TiledTileset& set)
{
    const Sprite sheet{pictureOf(set.image), set.tileSize, set.margin, set.spacing};
    if (sheet.image.isNull())
        return {};
    const auto [least, most] =
        std::minmax({set.tileSize.x - 1, set.tileSize.y - 1, 1.0 * set.margin, 1.0 * set.spacing});
    return least >= 0 && most < limits::imageSide && sheet.cellCount() > 0 ? std::optional(sheet) : std::nullopt;
}

QImage TiledArt::imageOf(const TiledTile& tile)
{
    QImage whole = toQt(pictureOf(tile.image).pixels());
    const QRect part =
        toQt(Box{tile.partCorner, tile.partCorner + tile.partSize}.intersected({{}, tile.image.size})).toRect();
    if (whole.isNull() || tile.partSize == Vec2{} || part == whole.rect())
        return whole;
    spendOnPixels(fromQt(QRectF(part)).size(), m_pixels);
    return part.isEmpty() ? QImage() : whole.copy(part);
}

std::optional<Sprite> TiledArt::animationOf(const TileUse& tile)
{
    List<TiledFrame> frames = tile.tile().frames.mid(0, limits::frames / 2);
    if (!tile.set->image.name.empty()) {
        std::optional<Sprite> sheet = sheetOf(*tile.set);
        frames.removeIf([&](TiledFrame frame) { return !sheet || frame.tile < 0 || frame.tile >= sheet->cellCount(); });
        if (!sheet || frames.isEmpty())
            return {};
        setFrames(*sheet, frames);
        return sheet;
    }
    // The images of a collection are put on one sheet. Tiled stretches each to the size of the tile that plays them.
    const Vec2 size = tile.size();
    const int columns = int(std::ceil(std::sqrt(double(frames.size()))));
    const int rows = (int(frames.size()) + columns - 1) / columns;
    if (size.x < 1 || size.y < 1 || pictureOf(tile.tile().image).isNull())
        return {};
    spendOnPixels({size.x * columns, size.y * rows}, m_pixels);
    QImage sheet(int(size.x) * columns, int(size.y) * rows, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(Qt::transparent);
    QPainter painter(&sheet);
    for (int cell = 0; cell < frames.size(); ++cell) {
        const std::div_t place = std::div(cell, columns);
        painter.drawImage(QRectF(place.rem * size.x, place.quot * size.y, size.x, size.y),
                          imageOf(TileUse{tile.set, frames[cell].tile}.tile()));
        frames[cell].tile = cell;
    }
    painter.end();
    Sprite sprite{encodePicture(sheet), size};
    setFrames(sprite, frames);
    return sprite;
}

std::optional<Sprite> TiledArt::spriteOf(const TileUse& tile)
{
    if (!tile.tile().frames.isEmpty())
        return animationOf(tile);
    if (!tile.set->image.name.empty())
        return sheetOf(*tile.set);
    const QImage image = imageOf(tile.tile());
    const Picture whole = pictureOf(tile.tile().image);
    if (image.isNull())
        return {};
    return Sprite{fromQt(image.size()) == whole.size() ? whole : encodePicture(image)};
}

std::string TiledArt::add(const std::string& name, Sprite sprite, bool isAdditive)
{
    const std::string plain = trimmed(name).empty() ? "tiles" : std::string(trimmed(shortened(name, 80)));
    std::string free = plain;
    while (m_sprites.contains(free))
        free = plain + ' ' + std::to_string(++m_timesNamed[plain] + 1);
    sprite.crisp = true;
    sprite.additive = isAdditive;
    m_sprites[free] = std::move(sprite);
    return free;
}

TiledArt::Shown TiledArt::shownAs(const TileUse& tile, bool isAdditive)
{
    const TiledTileset& set = *tile.set;
    const bool isOnSheet = !set.image.name.empty();
    const bool isCell = isOnSheet && tile.tile().frames.isEmpty();
    const auto [entry, isNew] = m_names.try_emplace({&set, isCell ? -1 : tile.id, isAdditive});
    if (const std::optional<Sprite> sprite = isNew ? spriteOf(tile) : std::nullopt) {
        const std::string setName = nameOfFile(set.name + ".tsx");
        const std::string own =
            isOnSheet ? setName + " #" + std::to_string(tile.id) : nameOfFile(tile.tile().image.name);
        entry->second = add(isCell ? setName : own, *sprite, isAdditive);
    }
    const Sprite* sprite = m_sprites.find(entry->second);
    if (sprite && (!isCell || tile.id < sprite->cellCount()))
        return {entry->second, isCell ? std::optional(tile.id) : std::nullopt};
    const TiledImage& image = isOnSheet ? set.image : tile.tile().image;
    const bool isReported = set.isMissing || (!image.name.empty() && pictureOf(image).isNull());
    if (!isReported)
        m_omissions.add(tr("tiles that are in no tileset"));
    return {};
}

Prop TiledArt::propWith(const TiledLook& look, double opacity)
{
    Prop prop{.at = look.offset, .opacity = look.opacity * opacity};
    if (look.tint.isValid()) {
        prop.color = fromQt(look.tint);
        prop.opacity *= look.tint.alpha() / 255.0;
    }
    prop.opacity = std::clamp(std::round(prop.opacity * 1e4) / 1e4, 0.0, 1.0);
    return prop;
}

std::optional<Prop> TiledArt::ofTiles(const TiledCells& cells, const TiledLook& look)
{
    TileGrid grid;
    Box anyTile;
    Dictionary<int> firsts;
    int nextFirst = 1;
    const auto pixelOf = [&](Gid gid) {
        const TileUse tile = m_map.tilesets.useOf(gid);
        const Shown shown = shownAs(tile, addsLight(look));
        if (shown.sprite.empty())
            return Tile().pixel();
        if (!firsts.contains(shown.sprite)) {
            const Sprite& sprite = *m_sprites.find(shown.sprite);
            const Box box = boxOfTile(tile, m_map);
            anyTile = anyTile.united(box);
            grid.tilesets.append({.sprite = shown.sprite,
                                  .first = nextFirst,
                                  .animated = !sprite.frames.empty(),
                                  .offset = tidied({box.min.x, box.max.y}),
                                  .scale = {box.size().x / tile.size().x, box.size().y / tile.size().y}});
            firsts[shown.sprite] = nextFirst;
            nextFirst += shown.cell ? sprite.cellCount() : 1;
            if (nextFirst - 1 > Tile::lastNumber)
                throw Error(tr("a layer's tilesets have more tiles than the limit of %1").arg(Tile::lastNumber));
        }
        Tile placed = tile.flips;
        placed.number = firsts.value(shown.sprite) + shown.cell.value_or(0);
        placed.turns120 = placed.turns120 && m_map.isHexagonal();
        return placed.pixel();
    };
    QList<QRgb> palette{Tile().pixel()};
    for (const TiledCells::Entry& entry : cells.palette)
        palette.append(pixelOf(entry.gid));
    if (grid.tilesets.isEmpty())
        return {};

    const GridLayout layout(m_map, cells.box, anyTile);
    spendOnPixels({double(layout.size().width()), double(layout.size().height())}, m_pixels);
    // Most layers have few different tiles, and a byte for each cell is then far quicker to pack and unpack.
    const bool isIndexed = palette.size() <= 256;
    QImage pixels(layout.size(), isIndexed ? QImage::Format_Indexed8 : QImage::Format_RGB32);
    if (pixels.isNull())
        throw std::bad_alloc();
    if (isIndexed)
        pixels.setColorTable(palette);
    pixels.fill(isIndexed ? 0 : palette.first());
    cells.forEachTile([&, bits = pixels.bits(), stride = pixels.bytesPerLine()](QPoint cell, std::uint32_t number) {
        const QPoint place = layout.placeInGrid(cell);
        uchar* const row = bits + place.y() * stride;
        if (isIndexed)
            row[place.x()] = uchar(number);
        else
            reinterpret_cast<QRgb*>(row)[place.x()] = palette.at(number);
    });
    grid.cells = pictureOfCells(pixels);
    layout.describe(grid);
    Prop prop = propWith(look);
    prop.at = tidySum(prop.at, layout.cornerAt(0, 0));
    prop.tiles = std::move(grid);
    return prop;
}

std::optional<Prop> TiledArt::ofImage(const TiledLayer& layer, const TiledLook& look, const Box& arena)
{
    const Picture picture = pictureOf(layer.image);
    if (picture.isNull())
        return {};
    const std::string sprite = add(nameOfFile(layer.image.name), {picture}, addsLight(look));
    const Vec2 size = layer.image.size;
    Prop prop = propWith(look);
    if ((!layer.repeatsX && !layer.repeatsY) || arena.isEmpty()) {
        prop.at += size / 2;
        prop.sprite = sprite;
        return prop;
    }
    // It becomes a grid with the image as its one tile.
    const auto cover = [](bool repeats, double& start, double step, double low, double high) {
        if (repeats)
            start += std::floor((low - start) / step) * step;
        return repeats ? std::clamp(std::ceil((high - start) / step), 1.0, 1e9) : 1;
    };
    const Vec2 count{cover(layer.repeatsX, prop.at.x, size.x, arena.min.x, arena.max.x),
                     cover(layer.repeatsY, prop.at.y, size.y, arena.min.y, arena.max.y)};
    spendOnPixels(count, m_pixels);
    QImage cells(int(count.x), int(count.y), QImage::Format_RGB32);
    cells.fill(Tile{1}.pixel());
    prop.at.y += size.y;
    prop.tiles = {.cells = pictureOfCells(cells), .across = {size.x, 0}, .down = {0, size.y}, .tilesets = {{sprite}}};
    return prop;
}

Prop TiledArt::ofText(const TiledObject& object, const TiledLook& look)
{
    constexpr int mostCharacters = 2000; // that a prop shows
    const TiledText& text = object.text.read();
    const QColor color = text.color.isValid() ? text.color : QColor(Qt::black);
    Prop prop = propWith(look, object.opacity * color.alphaF());
    prop.color = fromQt(color);
    prop.textSize = std::clamp(text.size, 1.0, 1000.0);
    prop.angle = std::fmod(object.rotation, 360);
    prop.text = text.words;

    QFont font;
    font.setPixelSize(int(prop.textSize));
    QString shown = toQt(shortened(text.words, mostCharacters));
    if (text.wraps && object.size.x > 0 && std::ssize(text.words) <= mostCharacters) {
        shown = wrappedText(shown, QFontMetricsF(font), object.size.x);
        prop.text = fromQt(shown);
    }
    font.setBold(true);
    const QSizeF size = QFontMetricsF(font).size(0, shown);
    const Vec2 half = Vec2{size.width(), size.height()} / 2;
    const Vec2 centre{text.across == "center"  ? object.size.x / 2
                      : text.across == "right" ? object.size.x - half.x
                                               : half.x,
                      text.down == "center"   ? object.size.y / 2
                      : text.down == "bottom" ? object.size.y - half.y
                                              : half.y};
    prop.at = roundedTo(placeOf(object, m_map, look.offset) + rotated(centre, object.rotation), 2);
    return prop;
}

std::optional<Prop> TiledArt::ofObject(const TiledObject& object, const TiledLook& look)
{
    if (object.shape == TiledShape::Text)
        return ofText(object, look);
    if (!object.tile)
        return {};
    const TileUse& tile = *object.tile;
    const Shown shown = shownAs(tile, addsLight(look));
    if (shown.sprite.empty())
        return {};
    const Box box = boxOfTileObject(object, tile, m_map);
    Prop prop = propWith(look, object.opacity);
    prop.at = tidied(placeOf(object, m_map, look.offset) + rotated(box.centre(), object.rotation));
    prop.sprite = shown.sprite;
    prop.cell = shown.cell;
    prop.angle = std::fmod(object.rotation, 360);
    prop.scale = roundedTo({box.size().x / tile.size().x * (tile.flips.flipsX ? -1 : 1),
                            box.size().y / tile.size().y * (tile.flips.flipsY ? -1 : 1)},
                           1e6);
    return prop;
}

std::string TiledArt::spriteToWear(const TiledObject& object, const TileUse& tile, double radius)
{
    const Shown shown = shownAs(tile, false);
    if (shown.sprite.empty())
        return {};
    Sprite sprite = m_sprites.value(shown.sprite);
    if (shown.cell)
        sprite.frames = std::to_string(*shown.cell);
    sprite.radius = std::clamp(radius * tile.size().x / std::abs(object.size.x), 0.1, double(limits::imageSide));
    std::string& name = m_worn[{tile.set.get(), tile.id, *sprite.radius}];
    if (name.empty())
        name = add(object.className.empty() ? object.name : object.className, sprite, false);
    return name;
}

} // namespace gloam
