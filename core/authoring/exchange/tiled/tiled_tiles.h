// Turns a tile layer into shapes, so that a maze painted with tiles can be walls.
#pragma once

#include "core/authoring/exchange/tiled/tiled_map.h"

namespace gloam {

/// Rectangles with the layer's class and properties that together cover its filled cells. It spends from the
/// map's budget. Throws Error.
List<TiledObject> rectanglesCovering(const TiledLayer& layer, TiledMap& map);

} // namespace gloam
