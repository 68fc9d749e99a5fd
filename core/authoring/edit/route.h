// The way that a path leads, and the ground that a moving shape covers, for showing them.
#pragma once

#include "core/geometry/shapes/shape.h"
#include "core/level/motion.h"

namespace gloam {

/// A path as it is travelled.
struct Route {
    Vec2 start;
    Points path;
    bool isLoop = false;
    bool smooth = false;

    std::ptrdiff_t legCount() const { return path.isEmpty() ? 0 : path.size() + int(isLoop); }
    /// Leg `index` starts at this corner.
    Vec2 corner(std::ptrdiff_t index) const { return path.value(index - 1, start); }
    /// The place `fraction` of the way along one leg.
    Vec2 along(std::ptrdiff_t leg, double fraction) const;
    /// From the start to the end, in chords that keep close to any curves.
    Points chain() const;
    /// Into how many chords chain() cuts each leg.
    int chordsPerLeg() const;
    /// It holds the whole route, and is quick to find.
    Box bounds() const;
};

/// What `shape` takes up: for a thick wall the solid within its faces, and for any other the shape itself.
Shape footprintOf(const Shape& shape);

/// It holds all that `shape` passes over, and is quick to find.
Box sweptBounds(const Shape& shape, const Motion& motion, Vec2 pivot);

/// Outlines that wind round all that `shape` passes over, by the non-zero rule. It is exact for a shape that only
/// travels or only spins. One that does both counts as the disc that it spins in. There are none if they would
/// be so many as to hold up a drag.
List<Points> sweptBy(const Shape& shape, const Motion& motion, Vec2 pivot);

} // namespace gloam
