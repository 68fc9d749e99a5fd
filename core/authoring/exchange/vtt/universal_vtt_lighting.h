// Makes the lighting of another tool's map look under Gloam's rules as its author meant.
#pragma once

#include "core/base/error.h"
#include "core/level/level.h"

namespace gloam {

/// `level` has the map's own ambient, lights and walls. `isBaked` says that its picture has the lighting in it.
void adaptVttLighting(Level& level, bool isBaked, Warnings& warnings);

} // namespace gloam
