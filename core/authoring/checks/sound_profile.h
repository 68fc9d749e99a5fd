// What is worth keeping of a decoded sound, which is too large to keep whole.
#pragma once

#include "core/base/audio.h"
#include "core/base/progress.h"

#include <vector>

namespace gloam {

struct SoundProfile {
    std::string fault; // why it cannot be decoded; then the rest is empty
    double seconds = 0;
    std::vector<float> peaks; // from 0 to 1, evenly over its length
};

/// Each file is decoded once in the program's life. Once `progress` is cancelled the result is of no use.
SoundProfile profileOf(const Audio& audio, const Progress& progress);

} // namespace gloam
