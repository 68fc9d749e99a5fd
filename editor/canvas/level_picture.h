// Small pictures of levels, for prefabs and the minimap.
#pragma once

#include "core/level/level.h"
#include "core/render/renderer.h"
#include "core/sim/world.h"

#include <QImage>

namespace gloam {

class WallIndex;

/// `level` as it begins. It is blank if the level cannot be run.
QImage pictureOf(const Level& level, const WallIndex& walls, const Camera& camera, RenderOptions options = {});

} // namespace gloam
