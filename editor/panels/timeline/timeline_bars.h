// Emitters and waves as the timeline sees them: bars from a start to an end.
#pragma once

#include "core/level/phase_start.h"
#include "editor/preview/playhead.h"

namespace gloam {

class Preview;

/// The part of a boss's bar that is one of its phases.
struct PhaseSegment {
    PhaseStart phase;
    QString label;
    TickRange ticks;
};

struct TimelineBar {
    /// The last tick of a bar that has no end.
    static constexpr int endless = std::numeric_limits<int>::max();

    Id id = noId;
    QString label;
    QString iconName;
    int start = 0; // these two are the object's own
    std::optional<int> end;
    bool awaitsTrigger = false; // its times count from when the player enters a region
    bool isWave = false;
    bool isSilent = false;
    /// When it plays in the preview: for a wave, from its first enemy to its last. Empty if it is left out of a phase.
    std::optional<TickRange> ticks;
    List<PhaseSegment> segments;

    /// Whether there is an end to drag. A wave that ends by itself has none.
    bool hasEndGrip() const { return end || (ticks && ticks->last == endless); }
    /// Null if there is none.
    const PhaseSegment* segmentAt(int tick) const;
};

enum class BarPart { Start, Body, End };

/// `level` is the one that `preview` shows.
List<TimelineBar> timelineBars(const Level& level, const Preview& preview);

/// `bar` with `part` moved by `ticks`. An end that reaches `length` becomes open, and an open one starts out there.
TimelineBar moved(TimelineBar bar, BarPart part, int ticks, int length);

/// Gives the times of `bar` to its object.
void retime(Level& level, const TimelineBar& bar);

} // namespace gloam
