// Brings what was read from an earlier version of a format up to the current one. Every reader calls it.
// Patterns and settings of version 1 need nothing. Scores are keyed by level, and follow one through its Ancestry.
#pragma once

#include "core/sim/replays/replay.h"

namespace gloam {

/// `level` is valid and has its ids.
void migrate(Level& level, int fileVersion);
/// The part of that which an imported map needs, as it can carry enemies. Returns whether any of them had orders.
bool migrateOrders(Level& level);
void migrate(Replay& replay, int fileVersion);

/// For looking up scores and replays. A level that was not migrated, such as an imported map, is taken to be what
/// version 1 knew.
Level withAncestry(Level level);
/// Leaves out the hashes where reading would work them out again, and the whole Ancestry once play has changed
/// unless it could then never be had again.
Level withAncestryAsSaved(Level level);

} // namespace gloam
