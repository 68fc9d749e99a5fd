// Universal VTT maps, as Dungeondraft and similar tools write them. docs/other-tools.md says what carries over.
#pragma once

#include "core/formats/json.h"
#include "core/level/level.h"

namespace gloam {

/// The pixels of a level to one cell of a map's grid.
constexpr double universalVttCell = 64;

bool isUniversalVtt(Json root);
Level levelFromUniversalVtt(Json root, Warnings& warnings);

} // namespace gloam
