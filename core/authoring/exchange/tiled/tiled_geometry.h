// Where Tiled draws a map's objects, in pixels.
#pragma once

#include "core/authoring/exchange/tiled/tiled_map.h"

namespace gloam {

Vec2 pixelSizeOf(const TiledMap& map);

/// The corners of any shape; a point has one. Curves are followed to within a quarter of a pixel.
/// `offset` is that of the object's layer and groups together.
Points outlineOf(const TiledObject& object, const TiledMap& map, Vec2 offset);

/// The sum, without the stray digits that adding can leave. If either is zero the other keeps every digit.
Vec2 tidySum(Vec2 a, Vec2 b);

} // namespace gloam
