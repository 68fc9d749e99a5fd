// Sets the scene in which a pattern or a phase is previewed: fired from where, and towards where, its user fires it.
#pragma once

#include "core/level/phase_start.h"
#include "core/sim/input.h"

namespace gloam {

/// A pattern, or one phase of an enemy type.
struct StageSubject {
    Reference kind = Reference::Pattern;
    std::string name;
    int phase = 0;

    friend bool operator==(const StageSubject&, const StageSubject&) = default;
};

struct StageScene {
    Level level;
    Box view;
    Vec2 standIn;
    std::optional<PhaseStart> from;
    Controls held; // by the player, whose shot or bomb the pattern then is
};

/// Of several users, it takes one that is `selected`. The scene has the walls and all else of `level` if `isInLevel`.
StageScene sceneOf(const StageSubject& subject, const Level& level, const List<Id>& selected, bool isInLevel);

} // namespace gloam
