// How much time the timeline should span.
#pragma once

#include "core/sim/clock.h"
#include "core/sim/replays/wave_log.h"

namespace gloam {

/// The timeline never grows past this by itself.
constexpr int longestStage = 60 * 60 * ticksPerSecond;

/// As far as the level's own times tell.
int scheduledLengthOf(const Level& level, const WallIndex& walls);

/// The last tick in `log` on which the stage moved on: a wave came, or one that holds up the stage was still there.
/// Waves that recur do not count.
int stageEndIn(const WaveLog& log, const Level& level);

/// The last tick of the phase that the run in `log` starts at.
int phaseEndIn(const WaveLog& log, const Level& level, const PhaseStart& start);

/// Covers scheduledLengthOf() and `stageEnd`, unless the level is over before.
int lengthOf(const Level& level, const WallIndex& walls, int stageEnd);

} // namespace gloam
