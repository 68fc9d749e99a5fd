// What can be told of a level's fights without playing them: how the player is armed, and how an enemy's phases go.
#pragma once

#include "core/level/level.h"

namespace gloam {

/// Whether the player has a shot, and the level has its pattern.
bool hasShot(const Level& level);
/// Whether the player can hurt enemies without a bomb.
bool isArmed(const Level& level);

/// Whether the rules or an enemy's drop can give them a spare life.
bool mayHaveLives(const Level& level);
/// Likewise, a bomb.
bool mayHaveBombs(const Level& level);

/// Whether any enemy type has a step of that kind that is not muted.
bool hasEnemyStep(const Level& level, StepKind kind);

/// Whether it is beaten with no hit taken, since each phase that it comes to has a time limit.
bool timesOut(const EnemyType& type);
/// Whether a wave sends such a boss.
bool hasBossThatTimesOut(const Level& level);

/// Nothing ends such a phase.
inline bool isEndless(const Phase& phase)
{
    return phase.survive && !phase.time.isSet();
}

/// The indices of the phases that it goes through, in order, as it takes one hit at a time.
List<int> phasesPlayed(const EnemyType& type, int fullHealth);

} // namespace gloam
