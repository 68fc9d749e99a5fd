// How an object moves by itself: it is carried round a path by its pivot, and turns about that.
#pragma once

#include "core/pattern/easing.h"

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

/// Into how many straight pieces one tick of it has to be cut, for them to keep close to its turns and corners.
int chordsPerTick(const Motion& motion);

/// The stated pivot, or else the object's own place, or the centre of its box.
template <class T> Vec2 pivotOf(const T& object)
{
    if (object.motion->pivot)
        return *object.motion->pivot;
    if constexpr (requires { object.at; })
        return object.at;
    else
        return Box::of(object.points).centre();
}

} // namespace gloam
