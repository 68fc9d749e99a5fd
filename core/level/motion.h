// How an object moves by itself: it is carried round a path by its pivot, and turns about that.
#pragma once

#include "core/pattern/easing.h"

#include <vector>

namespace gloam {

struct Motion {
    std::optional<Vec2> pivot;      // see pivotOf()
    Points path;                    // the pivot goes through these places and back
    int period = 240;               // ticks for one tour, rests included
    double phase = 0;               // the fraction of a tour that is behind it at the start
    bool smooth = false;            // a curve through the places, and not straight legs
    Easing easing = Easing::Linear; // of each leg
    int rest = 0;                   // ticks at each place
    double spin = 0;                // degrees a tick, clockwise
    Expression movesWhen;           // its own clock runs only while this is not 0

    bool isMoving() const { return !path.isEmpty() || spin != 0; }
    friend bool operator==(const Motion&, const Motion&) = default;
};

/// Where an object is at some moment, as a rigid move from where it was drawn.
struct Pose {
    Vec2 pivot;       // as drawn
    Vec2 at;          // where the pivot has gone
    double angle = 0; // degrees that it has turned, clockwise

    /// Where a point of the object has gone.
    Vec2 carry(Vec2 point) const;
    Points carry(const Points& points) const;
    /// The move back.
    Pose inverse() const { return {at, pivot, -angle}; }
    friend bool operator==(const Pose&, const Pose&) = default;
};

/// After `ticks` of its own clock, which may have a fraction.
Pose poseAt(const Motion& motion, Vec2 pivot, double ticks);

/// Two or more poses, evenly spaced between two readings of its clock that are at most a tick apart. There are enough
/// for straight moves from each to the next to keep within 2° of its turn and about 1/8 px of its path.
std::vector<Pose> trackOf(const Motion& motion, Vec2 pivot, double from, double to);

/// A box round all the places that `motion` takes these points to.
Box rangeOf(const Points& points, const Motion& motion, Vec2 pivot);

} // namespace gloam
