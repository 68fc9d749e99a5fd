// The points within some distance of a segment: where a circle's centre cannot be, or where it touches something.
#pragma once

#include "core/geometry/shapes/segment.h"

#include <array>
#include <vector>

namespace gloam {

/// Circles keep this far from walls, so a gap of exactly their own width is closed to them.
constexpr double circleSkin = 1e-6;

/// The radius at which a circle meets walls. Even a point needs some, to tell which side it is on.
constexpr double collisionRadius(double radius)
{
    return std::max(radius, 1.0 / 256);
}

struct Capsule {
    Segment core;
    double radius = 0;
};

/// The fraction of `move` after which a point that starts outside at `from` enters `capsule`; infinite if it never
/// does.
double fractionToEnter(const Capsule& capsule, Vec2 from, Vec2 move);

/// Adds the points where the two outlines meet, and some others on the lines and circles that they are made of.
void appendMeetings(const Capsule& first, const Capsule& second, std::vector<Vec2>& points);

constexpr std::array<Segment, 4> sidesOf(const Box& box)
{
    const Vec2 topRight{box.max.x, box.min.y};
    const Vec2 bottomLeft{box.min.x, box.max.y};
    return {{{box.min, topRight}, {topRight, box.max}, {box.max, bottomLeft}, {bottomLeft, box.min}}};
}

} // namespace gloam
