#include "core/authoring/exchange/tiled/tiled_geometry.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/base/angles.h"

#include <numbers>

namespace gloam {
namespace {

/// Isometric maps measure both axes in tile heights, along the edges of the diamond. This leaves out the origin.
Vec2 projectedByTiled(Vec2 vector, const TiledMap& map)
{
    if (!map.isIsometric())
        return vector;
    return {(vector.x - vector.y) * map.tileSize.x / map.tileSize.y / 2, (vector.x + vector.y) / 2};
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
    const double stretch = map.isIsometric() ? std::max(1.0, map.tileSize.x / map.tileSize.y) : 1;
    const double shortSide = std::min(size.x, size.y);
    switch (object.shape) {
    case TiledShape::Ellipse:
        return roundedBox(size, size / 2, stretch);
    case TiledShape::Capsule:
        return roundedBox(size, Vec2{shortSide, shortSide} / 2, stretch);
    case TiledShape::Tile: // it stands on its x and y
        return rectangleOutline(map.isIsometric() ? Box{{-size.x / 2, -size.y}, {size.x / 2, 0}}
                                                  : Box{{0, -size.y}, {size.x, 0}});
    default:
        return rectangleOutline({{}, size});
    }
}

} // namespace

Vec2 pixelSizeOf(const TiledMap& map)
{
    if (map.isIsometric())
        return map.tileSize * ((map.cells.x + map.cells.y) / 2);
    if (!map.isStaggered())
        return {map.cells.x * map.tileSize.x, map.cells.y * map.tileSize.y};
    // Along the staggered axis the tiles overlap; across it every other one juts out by half.
    const double side = map.orientation == "hexagonal" ? map.hexSide : 0;
    const auto along = [&](double cells, double tile) { return (cells * (tile + side) + tile - side) / 2; };
    const auto across = [](double cells, double tile) { return (cells + 0.5) * tile; };
    if (map.staggersX)
        return {along(map.cells.x, map.tileSize.x), across(map.cells.y, map.tileSize.y)};
    return {across(map.cells.x, map.tileSize.x), along(map.cells.y, map.tileSize.y)};
}

Points outlineOf(const TiledObject& object, const TiledMap& map, Vec2 offset)
{
    if (map.isIsometric())
        offset.x += map.cells.y * map.tileSize.x / 2;
    const Vec2 origin = tidySum(projectedByTiled(object.at, map), offset);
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
