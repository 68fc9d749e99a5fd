// The number that scores and replays know a level by.
#pragma once

#include "core/level/level.h"

#include <cstdint>

namespace gloam {

/// Equal for levels that play the same, as far as can be told without playing them. `level` is valid.
std::uint64_t hashOf(const Level& level);

struct LevelHashes {
    std::uint64_t current = 0;
    /// Set if the level was migrated from version 1, and no edit since has changed its play.
    std::optional<std::uint64_t> inVersion1;
};

LevelHashes hashesOf(const Level& level);

} // namespace gloam
