// Small pictures of levels in play, for the start page and the level select.
#pragma once

#include "core/render/renderer.h"
#include "core/sim/world.h"

namespace gloam {

/// `level` a few seconds in, when its patterns have unfolded, or as far as a moment's work takes it. It is only to be
/// drawn. Throws an Error if it cannot be run that far.
World unfolded(const Level& level, const WallIndex& walls, Progress* progress = nullptr);

/// What the player sees of `world`, cropped to the shape of `size` so as to keep any boss.
Image thumbnailOf(const World& world, Size size);

/// Likewise, for someone who has yet to play it. A level with fog shows only a close-up of its start: the whole would
/// give its way out away, and the fog itself is a black picture.
Image teaserOf(const World& world, Size size);

/// Shows the part of `box` that is nearest to `focus`, and nothing outside it. At a `zoom` of 1 it shows all that it
/// can.
Camera cameraFilling(const Box& box, Vec2 focus, Size size, double zoom = 1);

} // namespace gloam
