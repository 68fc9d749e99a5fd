// A level as a vector drawing, for print or for a drawing program.
#pragma once

#include "core/base/error.h"
#include "core/level/level.h"

namespace gloam {

/// Throws an Error if the level has lights, and walls that cross more often than the limit allows.
std::string levelToSvg(const Level& level, Warnings& warnings);

} // namespace gloam
