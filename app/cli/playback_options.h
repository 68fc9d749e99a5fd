// The options that say how a level is played, for the commands that play one.
#pragma once

#include "app/cli/command.h"
#include "core/authoring/solver/solver.h"

namespace gloam {

Option fromOption();
/// What --from names, if it is given.
std::optional<PhaseStart> phaseStartOf(const Invocation& invocation, const Level& level);

/// --replay, --from, --difficulty and --seed.
List<Option> playbackOptions();

/// The level at `path`, ready to be played as those options say.
Playback playbackOf(const Invocation& invocation, const std::string& path);

/// --difficulty, --seed, --from, --alone and --ticks.
List<Option> challengeOptions();
Challenge challengeOf(const Invocation& invocation, const Level& level);

} // namespace gloam
