// Places where a player can stand still through an attack, which a designer seldom means there to be.
#pragma once

#include "core/authoring/solver/solver.h"

namespace gloam {

struct SafeSpots {
    /// Standing still where the run starts is never hit. No other place is then tried.
    bool isStartSafe = false;
    /// Each is within the player's reach, and was stood on for the whole run, on several seeds, with no hit. There is
    /// no more than one in each cell of a grid over the arena, so this samples the safe ground and does not outline it.
    Points places;
};

/// `challenge` is as for a Rater. A run that has an exit to reach has none, since standing still does not win it.
/// Nor has one with attacks that a player who never shoots would not come to.
/// Throws an Error as World does, and BudgetSpent once `progress` is cancelled.
SafeSpots findSafeSpots(Level level, const WallIndex& walls, const Challenge& challenge, Progress& progress);

} // namespace gloam
