// Fireworks. What one looks like follows from its launcher, seed and age alone, so it can be drawn at any moment.
#pragma once

#include "core/level/launcher.h"

#include <cstdint>

namespace gloam {

struct Firework {
    Launcher launcher;      // its place and look; the fields that say when it goes off play no part
    std::uint64_t seed = 0; // picks the colours, and the place within the launcher's scatter
    double age = 0;         // ticks since it went off
};

/// The age from which nothing of a firework shows any more.
int fireworkTicks(const Launcher& launcher);

} // namespace gloam
