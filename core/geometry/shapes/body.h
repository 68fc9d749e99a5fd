// A shape that is carried about whole, and where it has been put.
#pragma once

#include "core/geometry/shapes/shape.h"

#include <array>
#include <vector>

namespace gloam {

/// Where a body's pivot is, and how far the body has turned.
struct Placement {
    Vec2 at;
    double angle = 0; // degrees, clockwise
    Vec2 axis{1, 0};  // the heading of that angle

    static Placement of(Vec2 at, double angle);

    Vec2 turned(Vec2 way) const { return axis * way.x + perpendicular(axis) * way.y; }
    Vec2 toLevel(Vec2 point) const { return at + turned(point); }
    Edge toLevel(Edge edge) const
    {
        edge.a = toLevel(edge.a);
        edge.b = toLevel(edge.b);
        return edge;
    }
    /// Round `box` as it is carried.
    Box toLevel(const Box& box) const;
    Vec2 toBody(Vec2 place) const { return {dot(axis, place - at), cross(axis, place - at)}; }
};

/// Eight lines that a body lies wholly behind, in floats.
struct Hull {
    using Sides = std::array<float, 8>;
    Sides normalX{};
    Sides normalY{};
    Sides offset{};

    /// How far the lines stand off a body of that reach, to make up for the rounding of floats.
    static constexpr double paddingFor(double reach) { return 1.0 / 16 + reach * 1e-6; }

    /// If so, the point is further than `gap` from the body. Takes no branch.
    bool isBeyond(Vec2 point, float gap) const
    {
        const auto x = float(point.x);
        const auto y = float(point.y);
        int sides = 0;
        for (std::size_t k = 0; k < offset.size(); ++k)
            sides |= int(normalX[k] * x + normalY[k] * y - offset[k] > gap);
        return sides != 0;
    }
};

/// All its places are measured from its pivot.
struct Body {
    Body(const Shape& drawn, Vec2 pivot);

    bool contains(Vec2 point) const { return box.contains(point) && encloses(outline, point); }
    /// How far `way` stays from it. It is 0 or less if they meet, or if the way ends inside.
    double gapTo(const Segment& way) const;

    Shape shape;
    std::vector<Edge> faces; // see facesOf()
    Points outline;          // empty for a thin wall
    Box box;
    Hull hull;
    double reach = 0; // no part of it is further from the pivot
    /// Of a convex outline, whose far side casts no shadow: 1 if it runs clockwise and -1 if not. Otherwise 0.
    int winding = 0;
};

} // namespace gloam
