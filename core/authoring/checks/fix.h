// The obvious cure for a problem, as plain data, so that thousands can be applied in one pass.
#pragma once

#include "core/level/level.h"

namespace gloam {

struct Fix {
    enum class Action { Remove, Move, MovePoint, DropRepeatedPoints, AddToken };

    std::string text; // translated; it suits a button and an undo step
    Action action = Action::Remove;
    Id object = noId; // what it changes
    Vec2 to;          // for Move and MovePoint
    int point = 0;    // for MovePoint
    Token token;      // for AddToken
};

/// `level` may be just the part that holds the fixes' objects. Added tokens have no id yet.
void applyFixes(Level& level, const List<Fix>& fixes);

} // namespace gloam
