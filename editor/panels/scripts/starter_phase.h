// The phases that the Enemies panel adds.
#pragma once

#include "core/level/enemy.h"

namespace gloam {

/// It begins at half the health of the phase that begins last so far, and goes on with that one's fire and repeats. An
/// enemy that would die before then gets more health.
void appendHealthPhase(EnemyType& type);

/// A card that takes the enemy to the top of an `arena` of that size, and fires. The first makes a boss of the enemy.
void appendSpellCard(EnemyType& type, Vec2 arena);

Strings namesOfPhases(const List<Phase>& phases);

} // namespace gloam
