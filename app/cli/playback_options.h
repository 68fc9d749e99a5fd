// The options that say how a level is played, for the commands that play one.
#pragma once

#include "app/cli/command.h"
#include "core/sim/replays/replay.h"

namespace gloam {

Option fromOption();
/// What --from names, if it is given.
std::optional<PhaseStart> phaseStartOf(const Invocation& invocation, const Level& level);

/// --replay, --from, --difficulty and --seed.
List<Option> playbackOptions();

/// The level at `path`, ready to be played as those options say.
Playback playbackOf(const Invocation& invocation, const std::string& path);

} // namespace gloam
