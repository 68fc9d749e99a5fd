// A map from one plane to another that keeps lines straight and parallel.
#pragma once

#include "core/base/angles.h"
#include "core/render/raster/camera.h"

namespace gloam {

struct Affine {
    Vec2 x{1, 0}; // where a step along each axis goes
    Vec2 y{0, 1};
    Vec2 origin;

    static Affine shift(Vec2 by) { return {.origin = by}; }
    static Affine scaling(double across, double down) { return {{across, 0}, {0, down}, {}}; }
    static Affine scaling(double factor) { return scaling(factor, factor); }
    /// Takes the x axis to `way`, which is of unit length.
    static Affine turn(Vec2 way) { return {way, perpendicular(way), {}}; }
    static Affine turn(double degrees) { return turn(heading(degrees)); }
    /// From the level to the image.
    static Affine of(const Camera& camera) { return scaling(camera.scale) * shift(-camera.origin); }

    Vec2 step(Vec2 by) const { return x * by.x + y * by.y; }
    Vec2 operator()(Vec2 point) const { return origin + step(point); }
    /// The box round what `box` becomes.
    Box operator()(const Box& box) const
    {
        const Vec2 corner = (*this)(box.min);
        const Vec2 across = x * box.size().x;
        const Vec2 down = y * box.size().y;
        return Box::between(corner, corner + across + down).united(Box::between(corner + across, corner + down));
    }
    /// `first`, and then `second`.
    friend Affine operator*(const Affine& second, const Affine& first)
    {
        return {second.step(first.x), second.step(first.y), second(first.origin)};
    }

    /// Whether it leaves an area next to nothing. Then it has no inverse, or one that rounding ruins.
    bool isFlat() const { return !(std::abs(cross(x, y)) > 1e-18 + 1e-12 * (dot(x, x) + dot(y, y))); }
    Affine inverse() const
    {
        const double area = cross(x, y);
        const Affine back{Vec2{y.y, -x.y} / area, Vec2{-y.x, x.x} / area, {}};
        return back * shift(-origin);
    }
};

inline Vec2 extentOf(Size size)
{
    return {double(size.width), double(size.height)};
}

} // namespace gloam
