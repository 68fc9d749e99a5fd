#include "core/authoring/exchange/tiled/tiled_areas.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/exchange/common/cell_mask.h"
#include "core/authoring/exchange/common/solids.h"
#include "core/authoring/exchange/common/tidied.h"
#include "core/authoring/exchange/tiled/tiled_geometry.h"
#include "core/authoring/exchange/tiled/tiled_words.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/limits.h"

namespace gloam {
namespace {

bool isCollisionShape(const TiledObject& shape)
{
    const bool hasExtent = shape.points.size() > 1 || (shape.size.x != 0 && shape.size.y != 0);
    return hasExtent && shape.shape != TiledShape::Point && shape.shape != TiledShape::Text &&
           markingOf(shape) != Marking::Passable && !namesTrigger(shape.className) && !namesTrigger(shape.name);
}

Points mappedPoints(Points points, const QTransform& transform)
{
    for (Vec2& point : points) {
        point = tidied(fromQt(transform.map(toQt(point))));
        if (!std::isfinite(point.x + point.y))
            throw Error(translate("Tiled", "a solid lies too far away to be measured"));
    }
    return points;
}

} // namespace

bool hasCollisionShapes(const TiledTile& tile)
{
    return std::ranges::any_of(tile.shapes, isCollisionShape);
}

TiledAreas::Shapes TiledAreas::shapesOf(const TileUse& tile, const QTransform& transform)
{
    // They are objects of a map of one cell, which lies at the foot of the tile.
    const std::optional<Vec2> diamond = tile.set->diamond;
    const TiledMap cell{.orientation = diamond ? TiledOrientation::Isometric : TiledOrientation::Orthogonal,
                        .cells = {1, 1},
                        .tileSize = diamond.value_or(Vec2{1, 1})};
    const Vec2 offset{0, diamond ? tile.size().y - diamond->y : 0};
    Shapes shapes;
    std::ptrdiff_t points = 0;
    for (const TiledObject& shape : tile.tile().shapes) {
        if (!isCollisionShape(shape))
            continue;
        const Points outline = mappedPoints(outlineOf(shape, cell, offset), transform);
        (shape.shape == TiledShape::Polyline || outline.size() < 3 ? shapes.lines : shapes.outlines).append(outline);
        points += outline.size();
        requireFewEnoughCorners(points);
    }
    return shapes;
}

void TiledAreas::add(const Shapes& shapes, Vec2 offset)
{
    constexpr int cornersPerSegment = 4; // merging removes most
    const QTransform move = translation(offset);
    for (const Points& outline : shapes.outlines)
        m_points += m_outlines.append(mappedPoints(outline, move)).size();
    for (const Points& line : shapes.lines)
        m_points += m_lines.append(mappedPoints(line, move)).size();
    requireFewEnoughCorners(m_points / cornersPerSegment);
}

void TiledAreas::addTiles(const TiledCells& cells, Vec2 offset, const std::function<bool(const TileUse&)>& isWanted)
{
    // Whole cells of a straight grid are traced in a mask, which is far quicker than merging their outlines.
    const Points cellOutline = mappedPoints(outlineOfCell({}, m_map), translation(-cornerOfCell({}, m_map)));
    const auto shapesUnlessWhole = [&](const TiledCells::Entry& entry) -> std::optional<Shapes> {
        const TileUse tile = m_map.tilesets.useOf(entry.gid);
        if (!isWanted(tile))
            return Shapes();
        const Shapes shapes = hasCollisionShapes(tile.tile())
                                  ? shapesOf(tile, tileToBox(tile, boxOfTile(tile, m_map), m_map.isHexagonal()))
                                  : Shapes{{cellOutline}};
        const bool fillsCell = shapes.lines.isEmpty() && shapes.outlines.size() == 1 &&
                               std::ranges::is_permutation(shapes.outlines.first(), cellOutline) &&
                               doubleAreaOf(shapes.outlines.first()) != 0;
        return fillsCell && !m_map.isStaggered() ? std::nullopt : std::optional(shapes);
    };
    std::vector<std::optional<Shapes>> palette;
    std::ranges::transform(cells.palette, std::back_inserter(palette), shapesUnlessWhole);
    const auto addsNothing = [](const std::optional<Shapes>& shapes) {
        return shapes && shapes->outlines.isEmpty() && shapes->lines.isEmpty();
    };
    if (std::ranges::all_of(palette, addsNothing))
        return;
    CellMask mask(fromQt(cells.box.size()));
    cells.forEachTile([&](QPoint cell, std::uint32_t number) {
        const std::optional<Shapes>& shapes = palette[number - 1];
        if (!shapes)
            mask.fill(cell.x() - cells.box.x(), cell.y() - cells.box.y());
        else if (!addsNothing(shapes))
            add(*shapes, cornerOfCell(cell, m_map) + offset);
    });
    const QTransform toLevel =
        translation(fromQt(QPointF(cells.box.topLeft()))) * cellsToPixels(m_map) * translation(offset);
    for (const Points& solid : solidsOf(mask))
        m_merged.append(mappedPoints(solid, toLevel));
}

void TiledAreas::addTileObject(const TiledObject& object, const TileUse& tile, Vec2 offset)
{
    if (!hasCollisionShapes(tile.tile()))
        return add({{outlineOf(object, m_map, offset)}}, {});
    const QTransform transform = tileToBox(tile, boxOfTileObject(object, tile, m_map), false);
    add(shapesOf(tile, transform * rotationAbout({}, object.rotation)), placeOf(object, m_map, offset));
}

void TiledAreas::addImage(const Picture& picture, Vec2 offset)
{
    const Image image = picture.pixels();
    CellMask mask(image.size());
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (alphaOf(image.at(x, y)) >= 128)
                mask.fill(x, y);
        }
    }
    for (const Points& solid : solidsOf(mask))
        m_merged.append(mappedPoints(solid, translation(offset)));
}

List<Points> TiledAreas::polygons() const
{
    return m_outlines.isEmpty() ? m_merged : mergedSolids(m_merged + m_outlines);
}

} // namespace gloam
