// Where Tiled draws a map's cells, tiles and objects, in pixels.
#pragma once

#include "core/authoring/exchange/tiled/tiled_map.h"

#include <QTransform>

namespace gloam {

/// The bottom left corner of a cell's box, on which its tile stands.
Vec2 cornerOfCell(QPoint cell, const TiledMap& map);
/// A rectangle, a diamond, a parallelogram or a hexagon.
Points outlineOfCell(QPoint cell, const TiledMap& map);
/// Round all of these cells.
Box boxOfCells(const QRect& cells, const TiledMap& map);
/// From cells and fractions of them to pixels. It leaves out the shift of every other row or column of a staggered map.
QTransform cellsToPixels(const TiledMap& map);
/// The diameter of the largest circle in a cell.
double widthOfCell(const TiledMap& map);

/// Where a tile lies before it is flipped, from the corner of its cell.
Box boxOfTile(const TileUse& tile, const TiledMap& map);
/// The same for a tile object, from its place and before it is turned.
Box boxOfTileObject(const TiledObject& object, const TileUse& tile, const TiledMap& map);
/// From the pixels of a tile's picture to `box`, with its flips.
QTransform tileToBox(const TileUse& tile, const Box& box, bool isHexagonal);

// `offset` is that of the object's layer and groups together.

/// The point that the object turns about.
Vec2 placeOf(const TiledObject& object, const TiledMap& map, Vec2 offset);
/// The corners of any shape; a point has one. Curves are followed to within a quarter of a pixel.
Points outlineOf(const TiledObject& object, const TiledMap& map, Vec2 offset);

/// The sum, without the stray digits that adding can leave. If either is zero the other keeps every digit.
Vec2 tidySum(Vec2 a, Vec2 b);

} // namespace gloam
