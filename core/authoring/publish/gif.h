// A stretch of a run as a looping GIF, at its true speed.
#pragma once

#include "core/render/renderer.h"
#include "core/sim/replays/replay.h"

namespace gloam {

struct GifOptions {
    static constexpr int longestSide = 4096;

    int firstTick = 0;
    int lastTick = 0; // it is shown too
    double scale = 1;
    /// Follows the player, and shows what they see, fog and all. If not, it shows the whole arena.
    bool showsPlayersView = false;
    /// 50 frames a second, which is the most that browsers play at their true speed. If not, 25.
    bool isSmooth = true;
    Shading shading = Shading::Lit;
};

/// The file's bytes. `playback` has not passed the first tick, and is left at the last frame. Throws an Error if the
/// picture or the file would be too large, or as Playback does; and BudgetSpent once `progress` is cancelled.
std::string gifOf(Playback& playback, const GifOptions& options, Progress& progress);

} // namespace gloam
