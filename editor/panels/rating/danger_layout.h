// Lays the ratings' curves along the timeline.
//
// A boss's phases last differently in each run, and in the preview. So each phase's own curve goes at its bar, and the
// whole level's fills the time between them, less what its runs usually spent on the phases before.
#pragma once

#include "editor/panels/rating/level_ratings.h"
#include "editor/panels/timeline/danger_curve.h"

namespace gloam {

/// A stretch of the timeline, and the runs that it stands for.
struct DangerStretch {
    TickRange ticks;
    std::optional<PhaseStart> phase; // of the part that was rated
    int firstRunTick = 0;
    double pace = 1; // ticks of the runs to one of the timeline; above 1 where a phase outlasts its bar

    int runTickAt(int tick) const { return firstRunTick + int((tick - ticks.first) * pace); }
};

/// In order of time, for what `preview` shows of `level`.
List<DangerStretch> dangerStretchesOf(const LevelRatings& ratings, const Level& level, const Preview& preview);

DangerCurve dangerCurveOf(const LevelRatings& ratings, const List<DangerStretch>& stretches, Difficulty difficulty);

} // namespace gloam
