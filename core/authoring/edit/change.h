// What one edit, undo or redo did to a level, so that whoever shows the level can redo only that much.
#pragma once

#include "core/level/object.h"

namespace gloam {

struct Change {
    // Objects, each in one of the three lists.
    List<Id> added;
    List<Id> removed;
    List<Id> modified;

    bool shapes = false; // a wall or a polygon is among them
    bool patterns = false;
    bool enemies = false;
    bool assets = false;   // sprites and sounds
    bool layers = false;   // the base layer counts
    bool settings = false; // any other field of the level itself: name, size, ambient, rules and so on
    /// Another level took this one's place. Every flag is set, and the lists are empty.
    bool isReset = false;
};

} // namespace gloam
