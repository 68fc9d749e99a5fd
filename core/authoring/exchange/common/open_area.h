// Finds a start for the player in a map that names none.
#pragma once

#include "core/level/level.h"

#include <functional>

namespace gloam {

/// Whether there is any ground at a place, for a map that covers only a part of its arena.
using HasGround = std::function<bool(Vec2)>;

/// A roomy place in the largest area that a player of this radius can walk about in, among the level's walls and
/// polygons. If they fit nowhere, it is the roomiest place. It takes some hundredths of a second, whatever the size.
Vec2 startInLargestOpenArea(const Level& level, double radius, const HasGround& hasGround = {});

} // namespace gloam
