// Small pictures of levels, for the start page, the level select, prefabs and the minimap.
#pragma once

#include "core/level/level.h"
#include "core/render/renderer.h"
#include "core/sim/world.h"

#include <QImage>

namespace gloam {

class WallIndex;

/// `level` as it begins. It is blank if the level cannot be run.
QImage pictureOf(const Level& level, const WallIndex& walls, const Camera& camera, RenderOptions options = {});

/// `level` a few seconds in, when its patterns have unfolded, or as far as a moment's work takes it. It is only to be
/// drawn. Throws an Error if it cannot be run that far.
World unfolded(const Level& level, const WallIndex& walls, Progress* progress = nullptr);

/// What the player sees of `world`, cropped to the shape of `size` so as to keep any boss.
QImage thumbnailOf(const World& world, QSize size);

/// Shows the part of `box` that is nearest to `focus`, and nothing outside it.
Camera cameraFilling(const Box& box, Vec2 focus, QSize size);

} // namespace gloam
