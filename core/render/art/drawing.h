// Vector art as data: paths, and what they are filled or stroked with.
#pragma once

#include "core/base/color.h"
#include "core/base/vec2.h"

#include <vector>

namespace gloam {

/// A chain of cubic Bézier curves: its start, and then two control points and an end for each curve.
/// It is closed if it ends where it starts.
using Contour = std::vector<Vec2>;
using Path = std::vector<Contour>;

/// A colour, or a gradient that runs from 0 at `from` to 1 at `to`.
struct Paint {
    struct Stop {
        float at = 0;
        Pixel color = 0; // premultiplied
    };

    Paint(Pixel color) : stops{{0, color}} {}
    Paint(Vec2 start, Vec2 end, std::vector<Stop> colors) : from(start), to(end), stops(std::move(colors)) {}

    Vec2 from;
    Vec2 to{1, 0};
    std::vector<Stop> stops; // in rising order
    bool isRadial = false;   // round `from`
};

struct PaintedPath {
    Path path;
    Paint paint;
    double strokeWidth = 0; // with round ends and joins; at 0 the path is filled, and must be closed
};

/// From the bottom up.
using Drawing = std::vector<PaintedPath>;

} // namespace gloam
