// Points, vectors and boxes in level space: pixels, y down, degrees clockwise from the right.
#pragma once

#include "core/base/list.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace gloam {

struct Vec2 {
    double x = 0;
    double y = 0;

    friend constexpr bool operator==(Vec2, Vec2) = default;
    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend constexpr Vec2 operator*(Vec2 a, double factor) { return {a.x * factor, a.y * factor}; }
    friend constexpr Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    constexpr Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

using Points = List<Vec2>;

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` lies clockwise of `a` on screen.
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn clockwise on screen.
constexpr Vec2 perpendicular(Vec2 a)
{
    return {-a.y, a.x};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, double fraction)
{
    return from + (to - from) * fraction;
}

inline double length(Vec2 a)
{
    return std::sqrt(dot(a, a));
}

inline double distance(Vec2 a, Vec2 b)
{
    return length(b - a);
}

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 a)
{
    const double size = length(a);
    return size > 0 ? a / size : Vec2{};
}

/// An axis-aligned box that holds its border, so it works for points and straight walls.
/// The default box is empty.
struct Box {
    static constexpr double far = std::numeric_limits<double>::infinity();
    Vec2 min{far, far};
    Vec2 max{-far, -far};

    static constexpr Box around(Vec2 centre, double reach) { return Box{centre, centre}.grown(reach); }
    static constexpr Box between(Vec2 a, Vec2 b) { return Box{a, a}.united({b, b}); }
    static Box of(const Points& points)
    {
        Box box;
        for (const Vec2 point : points)
            box = box.united({point, point});
        return box;
    }

    friend constexpr bool operator==(const Box&, const Box&) = default;
    constexpr bool isEmpty() const { return min.x > max.x || min.y > max.y; }
    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 centre() const { return (min + max) / 2; }
    /// Clockwise from the top left.
    Points corners() const { return {min, {max.x, min.y}, max, {min.x, max.y}}; }
    constexpr Box grown(double by) const { return {min - Vec2{by, by}, max + Vec2{by, by}}; }
    constexpr bool contains(Vec2 p) const { return p.x >= min.x && p.x <= max.x && p.y >= min.y && p.y <= max.y; }
    constexpr bool touches(const Box& other) const { return !intersected(other).isEmpty(); }
    constexpr Box united(const Box& other) const
    {
        return {{std::min(min.x, other.min.x), std::min(min.y, other.min.y)},
                {std::max(max.x, other.max.x), std::max(max.y, other.max.y)}};
    }
    constexpr Box intersected(const Box& other) const
    {
        return {{std::max(min.x, other.min.x), std::max(min.y, other.min.y)},
                {std::min(max.x, other.max.x), std::min(max.y, other.max.y)}};
    }
};

} // namespace gloam
