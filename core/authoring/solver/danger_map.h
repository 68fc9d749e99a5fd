// How often each part of the arena is under fire, over a range of ticks.
#pragma once

#include "core/base/progress.h"
#include "core/sim/replays/replay.h"

#include <vector>

namespace gloam {

struct DangerMap {
    double cellSide = 1; // cells start at the arena's top left corner
    int columns = 0;
    int rows = 0;
    /// Row by row: the fraction of the ticks on which a player standing at the cell's centre would be hit.
    std::vector<float> fractions;

    /// The highest fraction.
    float peak() const { return fractions.empty() ? 0 : std::ranges::max(fractions); }
    /// `place` is in the arena.
    float at(Vec2 place) const { return fractions[int(place.y / cellSide) * columns + int(place.x / cellSide)]; }
};

/// Covers the ticks of `run` from `first` up to `end`, or as many as it lasts. Aimed fire is aimed at the run's own
/// player. Cancelling `progress` ends it early. Throws as Playback does.
DangerMap mapDanger(Playback run, int first, int end, Progress& progress);

} // namespace gloam
