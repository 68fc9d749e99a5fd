// The phase that the Enemies panel adds.
#pragma once

namespace gloam {

struct EnemyType;

/// Gives the last of `type`'s phases values with which it plays. It begins at half the health of the phase that begins
/// last so far, and goes on with that one's fire and repeats. An enemy that would die before then gets more health.
void startLastPhase(EnemyType& type);

} // namespace gloam
