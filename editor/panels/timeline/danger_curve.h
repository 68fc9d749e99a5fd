// The danger that simulated players met over time, as the timeline shows it.
#pragma once

#include "core/base/list.h"
#include "editor/preview/playhead.h"

namespace gloam {

struct DangerCurve {
    struct Piece {
        TickRange ticks;
        List<double> hitsPerSecond; // spread evenly over those ticks; near misses count as fractions
        bool isCurrent = true;

        friend bool operator==(const Piece&, const Piece&) = default;
    };

    bool isShown = false; // it then has its band, even while there are no pieces
    List<Piece> pieces;

    friend bool operator==(const DangerCurve&, const DangerCurve&) = default;
};

} // namespace gloam
