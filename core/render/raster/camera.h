// Which part of a level an image shows, and how large.
#pragma once

#include "core/base/image.h"
#include "core/base/vec2.h"

namespace gloam {

struct Camera {
    Size size;        // of the image, in device pixels
    Vec2 origin;      // the place in the level at the image's top left corner
    double scale = 1; // image pixels to one pixel of the level

    static Camera centredOn(Vec2 centre, double scale, Size size)
    {
        return {size, centre - Vec2{double(size.width), double(size.height)} / (2 * scale), scale};
    }

    /// Shows all of `box`, which must have an area, in the middle and as large as fits.
    static Camera fitting(const Box& box, Size size)
    {
        return centredOn(box.centre(), std::min(size.width / box.size().x, size.height / box.size().y), size);
    }

    Vec2 toImage(Vec2 place) const { return (place - origin) * scale; }
    Box toImage(const Box& box) const { return {toImage(box.min), toImage(box.max)}; }
    Vec2 toLevel(Vec2 pixel) const { return origin + pixel / scale; }
    Box imageBox() const { return {{0, 0}, {double(size.width), double(size.height)}}; }
    /// The part of the level that the image shows.
    Box visible() const { return {origin, toLevel(imageBox().max)}; }

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace gloam
