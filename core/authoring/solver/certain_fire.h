// The part of a level's fire that comes the same whatever the player does.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// A level whose bullets are all in each run of `level` too, for as long as the player uses no bomb, opens no door and
/// is moved by nothing but their keys. Its enemies do not hurt by touch. `level` has a player.
Level withCertainFireOnly(Level level);

} // namespace gloam
