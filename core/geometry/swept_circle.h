// The parts of swept_circle.cpp that pushed_circle.cpp builds on.
#pragma once

#include "core/geometry/wall_index.h"

namespace gloam {

/// A segment of a mover, where it stands, and half its thickness.
struct Bar {
    Edge edge;
    double radius = 0;
};

/// WallIndex::slideCircle() among `bars` too, with no pushOut(). It can leave a bar that it overlaps, but go no deeper.
Slide slideAmong(const WallIndex& walls, const OpenDoors& open, std::span<const Bar> bars, Vec2 from, Vec2 move,
                 double radius);

/// Places within `reach` of `centre` that touch one wall or bar squarely or two at once, nearest first.
/// The nearest place where the circle fits is always of that kind.
std::vector<Vec2> escapes(const WallIndex& walls, const OpenDoors& open, std::span<const Bar> bars, Vec2 centre,
                          double radius, double reach);

} // namespace gloam
