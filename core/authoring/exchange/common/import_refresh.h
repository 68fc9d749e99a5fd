// Brings an imported level up to date with a later version of its map.
#pragma once

#include "core/base/error.h"
#include "core/level/level.h"

namespace gloam {

/// `level` with what has changed in its map, of which `fresh` is a new import. What was added, removed or edited in
/// Gloam stays so, unless the map has changed the same object's place, outline or art. Throws an Error if a picture or
/// a tileset that the level came from can no longer be read, as all that it gave would be lost.
Level refreshedFrom(const Level& fresh, const Level& level, Warnings& warnings);

} // namespace gloam
