// The obvious cure for a problem, as plain data, so that thousands can be applied in one pass.
#pragma once

#include "core/level/level.h"

namespace gloam {

struct Fix {
    enum class Action {
        Remove,
        Move,
        MovePoint,
        DropRepeatedPoints,
        AddToken,
        MoveTeleport,
        MoveCheckpoint,
        SetPeriod,
        Respell,
        Redirect,
        LoopFromStart
    };

    std::string text; // translated; it suits a button and an undo step
    Action action = Action::Remove;
    Id object = noId;     // what it changes
    Vec2 to;              // for those that move something
    int point = 0;        // for MovePoint
    Token token;          // for AddToken
    int ticks = 0;        // for SetPeriod
    std::string misspelt; // for Respell, which changes a name in the object's conditions
    std::string meant;
    Reference kind = Reference::None; // for Redirect, which does the same for a sprite or a sound. With no object it
                                      // changes every use
    std::string sound;                // for LoopFromStart
};

/// `level` may be just the part that holds the fixes' objects. Added tokens have no id yet.
void applyFixes(Level& level, const List<Fix>& fixes);

} // namespace gloam
