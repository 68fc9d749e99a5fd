// Tells which walls add nothing, because others lie along all of them.
#pragma once

#include "core/geometry/shapes/shape.h"

#include <span>
#include <vector>

namespace gloam {

/// Marks edges that can be left out with no change to where `what` is blocked, whichever doors are open. Of the walls
/// that remain along any one line, no more than two overlap anywhere.
std::vector<bool> findRedundant(std::span<const Edge> edges, Blocks what);

} // namespace gloam
