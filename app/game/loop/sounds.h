// The game's sound effects, synthesised from a few tones each.
#pragma once

#include "core/level/sound.h"
#include "core/sim/event.h"

#include <optional>

namespace gloam {

/// A WAV file that begins and ends in silence. It is synthesised when it is first asked for.
const Audio& ownSoundOf(Occasion occasion);

/// The beam has none: it fires four times a second from start to end.
std::optional<Occasion> soundOf(const Event& event);

} // namespace gloam
