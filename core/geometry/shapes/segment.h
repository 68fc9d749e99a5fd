// Segments and outlines, with predicates that are exact on a fine lattice.
#pragma once

#include "core/base/vec2.h"

#include <optional>

namespace gloam {

/// The predicates see each coordinate as the nearest multiple of one pixel divided by this.
constexpr double latticePerPixel = 8192;

/// Gaps this small are rounding, as where a wall was snapped onto a slanted one. Light and bullets see them as closed.
constexpr double weldDistance = 2 / latticePerPixel;

/// The nearest point of the lattice.
constexpr Vec2 onLattice(Vec2 point)
{
    constexpr double large = 0x1.8p52 / latticePerPixel; // the doubles near it are one lattice step apart
    return {point.x + large - large, point.y + large - large};
}

struct Segment {
    Vec2 a;
    Vec2 b;

    constexpr Box box() const { return Box::between(a, b); }
    friend constexpr bool operator==(const Segment&, const Segment&) = default;
};

constexpr Segment onLattice(const Segment& segment)
{
    return {onLattice(segment.a), onLattice(segment.b)};
}

/// 1 if going from `a` by `b` to `c` turns clockwise on screen, -1 if it turns the other way, 0 in a line.
/// Exact for points of the lattice, however far apart.
inline int orientation(Vec2 a, Vec2 b, Vec2 c)
{
    const Vec2 u = b - a;
    const Vec2 v = c - a;
    double left = u.x * v.y;
    double right = u.y * v.x;
    // Rounding keeps order, so only large products that round to the same double need what was rounded away.
    if (left == right && std::abs(left) >= 0x1p53 / (latticePerPixel * latticePerPixel)) {
        left = std::fma(u.x, v.y, -left);
        right = std::fma(u.y, v.x, -right);
    }
    return int(left > right) - int(left < right);
}

inline Vec2 nearestOn(const Segment& segment, Vec2 point)
{
    const Vec2 along = segment.b - segment.a;
    const double reached = dot(point - segment.a, along);
    if (reached <= 0)
        return segment.a;
    return reached >= dot(along, along) ? segment.b : segment.a + along * (reached / dot(along, along));
}

/// `box` must not be empty.
constexpr Vec2 nearestIn(const Box& box, Vec2 point)
{
    return {std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y)};
}

inline double distance(const Segment& segment, Vec2 point)
{
    return distance(nearestOn(segment, point), point);
}

/// Where each passes through the other. Segments that only touch or overlap do not cross.
std::optional<Vec2> crossing(const Segment& first, const Segment& second);

/// The shortest segment from a point of `first` to a point of `second`.
Segment bridgeBetween(const Segment& first, const Segment& second);

inline double gapBetween(const Segment& first, const Segment& second)
{
    const auto [from, to] = bridgeBetween(first, second);
    return distance(from, to);
}

/// The part of `segment` in `box`, if there is any.
std::optional<Segment> clipped(const Segment& segment, const Box& box);

/// Whether the closed `outline` winds round `point`. A point on the outline may fall either way.
bool encloses(const Points& outline, Vec2 point);

/// The area inside a closed outline of either winding that does not cross itself.
double areaOf(const Points& outline);

/// The part within `radius` of a visibility polygon seen from `eye`. Arcs become chords, losing under 0.1% by area.
Points cutToDisc(const Points& polygon, Vec2 eye, double radius);

} // namespace gloam
