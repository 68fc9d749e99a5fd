#include "core/authoring/exchange/tiled/tiled_geometry.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/angles.h"

#include <numbers>

namespace gloam {
namespace {

/// Isometric maps measure both axes in tile heights, along the edges of the diamond. This leaves out the origin.
Vec2 projectedByTiled(Vec2 vector, const TiledMap& map)
{
    if (map.isIsometric())
        return {(vector.x - vector.y) * map.tileSize.x / map.tileSize.y / 2, (vector.x + vector.y) / 2};
    return vector + Vec2{vector.y * map.skew.x / map.tileSize.y, vector.x * map.skew.y / map.tileSize.x};
}

Vec2 originInTiled(const TiledMap& map)
{
    return {map.isIsometric() ? std::floor(map.cells.y * map.tileSize.x / 2) : 0, 0};
}

/// The measures of a staggered or hexagonal grid. Tiled makes its tiles' sides even.
struct HexGrid {
    explicit HexGrid(const TiledMap& map)
        : tile(Vec2{std::floor(map.tileSize.x / 2), std::floor(map.tileSize.y / 2)} * 2),
          side(map.staggersX ? Vec2{map.hexSide, 0} : Vec2{0, map.hexSide}),
          slant{std::trunc((tile.x - side.x) / 2), std::trunc((tile.y - side.y) / 2)},
          pitch(map.staggersX ? Vec2{slant.x + side.x, tile.y} : Vec2{tile.x, slant.y + side.y}),
          shift(map.staggersX ? Vec2{0, slant.y} : Vec2{slant.x, 0})
    {
    }

    Vec2 tile;
    Vec2 side;  // the length of the level and the upright sides
    Vec2 slant; // how far each of the others runs
    Vec2 pitch; // from cell to cell
    Vec2 shift; // of every other row or column
};

/// `frame` is what the tile is stretched over, or fitted into.
Box boxOfTileIn(const Box& frame, const TileUse& tile)
{
    const Vec2 size = tile.size();
    if (size.x <= 0 || size.y <= 0)
        return frame;
    Vec2 scale{frame.size().x / size.x, frame.size().y / size.y};
    if (tile.set->fillMode == "preserve-aspect-fit")
        scale.x = scale.y = std::min(scale.x, scale.y);
    const Vec2 centre = frame.centre() + Vec2{tile.set->offset.x * scale.x, tile.set->offset.y * scale.y};
    const Vec2 half = Vec2{size.x * scale.x, size.y * scale.y} / 2;
    return {centre - half, centre + half};
}

/// A box whose corners are quarters of an ellipse. `stretch` is the most that drawing will enlarge it.
Points roundedBox(Vec2 size, Vec2 radii, double stretch)
{
    // A chord across the angle t lies about r t^2 / 8 inside its arc.
    constexpr double tolerance = 0.25;
    const double reach = std::max(std::abs(radii.x), std::abs(radii.y)) * stretch;
    const double wanted = std::ceil(std::numbers::pi / 2 * std::sqrt(reach / (8 * tolerance)));
    const int chords = int(std::min(1024.0, std::max(2.0, wanted)));
    const Vec2 centres[]{size - radii, {radii.x, size.y - radii.y}, radii, {size.x - radii.x, radii.y}};
    Points points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        for (int step = 0; step <= chords; ++step) {
            const Vec2 outward = heading(90 * (quarter + double(step) / chords));
            const Vec2 point = tidied(centres[quarter] + Vec2{outward.x * radii.x, outward.y * radii.y});
            if (points.isEmpty() || (point != points.last() && point != points.first()))
                points.append(point);
        }
    }
    return points;
}

/// From the object's own x and y, before it is projected and turned.
Points localOutlineOf(const TiledObject& object, const TiledMap& map)
{
    const Vec2 size = object.size;
    if (object.shape == TiledShape::Polygon || object.shape == TiledShape::Polyline)
        return object.points;
    if (object.shape == TiledShape::Point || size == Vec2{})
        return {Vec2{}};
    if (object.tile)
        return boxOfTileObject(object, *object.tile, map).corners();
    const double stretch = map.isIsometric() ? std::max(1.0, map.tileSize.x / map.tileSize.y) : 1;
    const double shortSide = std::min(size.x, size.y);
    switch (object.shape) {
    case TiledShape::Ellipse:
        return roundedBox(size, size / 2, stretch);
    case TiledShape::Capsule:
        return roundedBox(size, Vec2{shortSide, shortSide} / 2, stretch);
    default:
        return Box{{}, size}.corners();
    }
}

} // namespace

QTransform cellsToPixels(const TiledMap& map)
{
    if (map.isStaggered())
        return QTransform::fromScale(HexGrid(map).pitch.x, HexGrid(map).pitch.y);
    const Vec2 across = projectedByTiled({map.isIsometric() ? map.tileSize.y : map.tileSize.x, 0}, map);
    const Vec2 down = projectedByTiled({0, map.tileSize.y}, map);
    return {across.x, across.y, down.x, down.y, originInTiled(map).x, 0};
}

Vec2 cornerOfCell(QPoint cell, const TiledMap& map)
{
    if (!map.isStaggered()) {
        const QTransform toPixels = cellsToPixels(map);
        return map.isIsometric() ? fromQt(toPixels.map(QPointF(cell))) + Vec2{-map.tileSize.x / 2, map.tileSize.y}
                                 : fromQt(toPixels.map(cell + QPointF(0, 1)));
    }
    const HexGrid grid(map);
    const bool isShifted = ((map.staggersX ? cell.x() : cell.y()) % 2 != 0) != map.staggersEven;
    return Vec2{cell.x() * grid.pitch.x, cell.y() * grid.pitch.y + grid.tile.y} + (isShifted ? grid.shift : Vec2{});
}

Points outlineOfCell(QPoint cell, const TiledMap& map)
{
    Points outline;
    if (!map.isStaggered()) {
        const QTransform toPixels = cellsToPixels(map);
        for (const Vec2 corner : Box{{0, 0}, {1, 1}}.corners())
            outline.append(fromQt(toPixels.map(cell + toQt(corner))));
        return outline;
    }
    const HexGrid grid(map);
    const Vec2 near = grid.slant;
    const Vec2 far = grid.slant + grid.side;
    const Vec2 end = far + grid.slant;
    outline = map.staggersX
                  ? Points{{0, near.y}, {near.x, 0}, {far.x, 0}, {end.x, near.y}, {far.x, end.y}, {near.x, end.y}}
                  : Points{{near.x, 0}, {end.x, near.y}, {end.x, far.y}, {near.x, end.y}, {0, far.y}, {0, near.y}};
    const Vec2 topLeft = cornerOfCell(cell, map) - Vec2{0, grid.tile.y};
    for (Vec2& point : outline)
        point += topLeft;
    return outline;
}

Box boxOfCells(const QRect& cells, const TiledMap& map)
{
    // The outermost two rows and columns hold the extremes, whichever are shifted.
    Box box;
    for (const int y : {cells.top(), cells.top() + 1, cells.bottom() - 1, cells.bottom()}) {
        for (const int x : {cells.left(), cells.left() + 1, cells.right() - 1, cells.right()}) {
            if (!cells.isEmpty() && cells.contains(x, y))
                box = box.united(Box::of(outlineOfCell({x, y}, map)));
        }
    }
    return box;
}

double widthOfCell(const TiledMap& map)
{
    const Vec2 size = map.tileSize;
    const bool isDiamond = map.isIsometric() || map.orientation == TiledOrientation::Staggered;
    return isDiamond ? size.x * size.y / length(size) : std::min(size.x, size.y);
}

Box boxOfTile(const TileUse& tile, const TiledMap& map)
{
    const Vec2 size = tile.set->renderSize == "grid" || tile.size() == Vec2{} ? map.tileSize : tile.size();
    return boxOfTileIn({{0, -size.y}, {size.x, 0}}, tile);
}

Box boxOfTileObject(const TiledObject& object, const TileUse& tile, const TiledMap& map)
{
    std::string_view alignment = tile.set->objectAlignment;
    if (alignment.empty() || alignment == "unspecified")
        alignment = map.isIsometric() ? "bottom" : "bottomleft";
    const double across = alignment.ends_with("left") ? 0 : alignment.ends_with("right") ? 1 : 0.5;
    const double down = alignment.starts_with("top") ? 0 : alignment.starts_with("bottom") ? 1 : 0.5;
    const Vec2 corner{-across * object.size.x, -down * object.size.y};
    return boxOfTileIn({corner, corner + object.size}, tile);
}

QTransform tileToBox(const TileUse& tile, const Box& box, bool isHexagonal)
{
    const bool hasSize = tile.size().x > 0 && tile.size().y > 0;
    const Vec2 size = hasSize ? tile.size() : box.size();
    const Vec2 scale = hasSize ? Vec2{box.size().x / size.x, box.size().y / size.y} : Vec2{1, 1};
    const QTransform flips = QTransform::fromScale(tile.flips.flipsX ? -1 : 1, tile.flips.flipsY ? -1 : 1);
    const QTransform centred = translation(-size / 2) * QTransform::fromScale(scale.x, scale.y);
    if (isHexagonal) {
        const double turn = 60 * tile.flips.flipsDiagonally + 120 * tile.flips.turns120;
        return centred * flips * rotationAbout({}, turn) * translation(box.centre());
    }
    if (!tile.flips.flipsDiagonally)
        return centred * flips * translation(box.centre());
    // On its side, it keeps its bottom left corner.
    const double shift = (box.size().y - box.size().x) / 2;
    return centred * QTransform(0, 1, 1, 0, 0, 0) * flips * translation(box.centre() + Vec2{shift, shift});
}

Vec2 placeOf(const TiledObject& object, const TiledMap& map, Vec2 offset)
{
    return tidySum(projectedByTiled(object.at, map), offset + originInTiled(map));
}

Points outlineOf(const TiledObject& object, const TiledMap& map, Vec2 offset)
{
    const Vec2 origin = placeOf(object, map, offset);
    const bool standsUpright = object.shape == TiledShape::Tile || object.shape == TiledShape::Text;
    Points outline = localOutlineOf(object, map);
    for (Vec2& point : outline) {
        if (!standsUpright)
            point = projectedByTiled(point, map);
        point = tidySum(origin, object.rotation == 0 ? point : tidied(rotated(point, object.rotation)));
    }
    return outline;
}

Vec2 tidySum(Vec2 a, Vec2 b)
{
    return a == Vec2{} || b == Vec2{} ? a + b : tidied(a + b);
}

} // namespace gloam
