// Universal VTT maps, as Dungeondraft and similar tools write them. docs/other-tools.md says what carries over.
#pragma once

#include "core/authoring/exchange/common/draw_level.h"
#include "core/base/error.h"
#include "core/files/json.h"

namespace gloam {

/// The pixels of a level to one cell of a map's grid.
constexpr double universalVttCell = 64;

bool isUniversalVtt(Json root);
Level levelFromUniversalVtt(Json root, Warnings& warnings);

std::string levelToUniversalVtt(const Level& level, const DrawLevel& draw, Warnings& warnings);

} // namespace gloam
