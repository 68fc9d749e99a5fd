// The game's sound effects, synthesised from a few tones each.
#pragma once

#include "core/level/sound.h"
#include "core/sim/event.h"

#include <optional>
#include <vector>

namespace gloam {

constexpr int soundRate = 44'100; // samples a second

/// Mono samples from -1 to 1 that begin and end in silence.
std::vector<float> synthesise(Occasion sound);

/// The beam has none: it fires four times a second from start to end.
std::optional<Occasion> soundOf(const Event& event);

} // namespace gloam
