// Gives each key a shape of its own, which its doors carry too, so that colour is not the only way to match them.
#pragma once

#include "core/level/level.h"

#include <cstdint>
#include <unordered_map>

namespace gloam {

class Emblems {
public:
    explicit Emblems(const Level& level);
    /// For Figure::emblem. Keys take the shapes in the order in which the level lists them.
    std::uint8_t of(const std::string& key) const;

private:
    std::unordered_map<std::string, int> m_numbers;
};

} // namespace gloam
