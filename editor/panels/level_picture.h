// Small pictures of levels, for lists and the minimap.
#pragma once

#include "core/level/level.h"
#include "core/render/renderer.h"

namespace gloam {

class WallIndex;

/// `level` as the preview shows it at `tick`. It is blank if the level cannot be run that far.
QImage pictureOf(const Level& level, const WallIndex& walls, const Camera& camera, RenderOptions options = {},
                 int tick = 0);

} // namespace gloam
