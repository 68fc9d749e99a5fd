// The difference between two versions of a level: what an undo step holds.
#pragma once

#include "core/level/level.h"

namespace gloam {

class EditableLevel;

/// Applying a patch turns it into the patch that leads back.
struct Patch {
    Fragment replacements; // objects that trade places with the ones of their ids
    List<Id> removals;
    Fragment insertions;
    List<std::ptrdiff_t> insertionIndexes; // where each ends up in its list; rising within each list
    std::optional<Level> settings;         // all that is no object

    bool isEmpty() const;
    /// Of two patches that lead back, whether this one overwrites all that the later one would restore.
    bool covers(const Patch& later) const;
};

/// What changes all of `current` into `after`. New objects and layers get free ids where they need them.
/// A backdrop keeps its place if the arena changes size.
/// Throws an Error if anything that differs is invalid.
Patch patchOfWhole(const EditableLevel& current, Level after);

/// The same for `before`, which is a part of `current`. Objects that it lacks go to the ends of their lists.
Patch patchOfPart(const EditableLevel& current, const Level& before, Level after);

} // namespace gloam
