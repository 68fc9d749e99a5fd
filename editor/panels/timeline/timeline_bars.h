// Emitters and waves as the timeline sees them: bars from a start to an end.
#pragma once

#include "core/level/level.h"

namespace gloam {

struct TimelineBar {
    Id id = noId;
    QString label;
    QString iconName;
    int start = 0;
    std::optional<int> end;
    bool awaitsTrigger = false; // its times count from when the player enters a region
};

enum class BarPart { Start, Body, End };

List<TimelineBar> timelineBars(const Level& level);

/// `bar` with `part` moved by `ticks`. An end that reaches `length` becomes open, and an open one starts out there.
TimelineBar moved(TimelineBar bar, BarPart part, int ticks, int length);

/// Gives the times of `bar` to its object.
void retime(Level& level, const TimelineBar& bar);

} // namespace gloam
