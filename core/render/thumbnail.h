// Small pictures of levels in play, for the start page and the level select.
#pragma once

#include "core/render/renderer.h"
#include "core/sim/world.h"

namespace gloam {

/// `level` a few seconds in, when its patterns have unfolded, or as far as a moment's work takes it. It is only to be
/// drawn. Throws an Error if it cannot be run that far.
World unfolded(const Level& level, const WallIndex& walls, Progress* progress = nullptr);

/// What the player sees of `world`, cropped to the shape of `size` so as to keep any boss.
Image thumbnailOf(const World& world, Size size, const RenderOptions& options = {});

/// Shows the part of `box` that is nearest to `focus`, and nothing outside it.
Camera cameraFilling(const Box& box, Vec2 focus, Size size);

} // namespace gloam
