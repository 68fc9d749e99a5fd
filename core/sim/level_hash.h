// The number that scores and replays know a level by.
#pragma once

#include "core/level/level.h"

#include <cstdint>

namespace gloam {

/// Equal for levels that play the same, as far as can be told without playing them. `level` is valid.
std::uint64_t hashOf(const Level& level);

/// The hash that version 1 knew the level by, if it was migrated from there and no edit since has changed its play.
std::optional<std::uint64_t> version1HashOf(const Level& level);

} // namespace gloam
