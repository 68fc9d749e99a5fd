// Where each bullet of a shape starts, and which way it goes.
#pragma once

#include "core/pattern/pattern.h"

#include <optional>

namespace gloam::script {

/// What rounding left this little short of a whole number counts as that number.
constexpr double countTolerance = 1e-9;

/// The whole part of a count, or 0 if it is negative.
inline double wholeCount(double count)
{
    return std::max(0.0, std::floor(count + countTolerance));
}

/// One bullet, before its shape is turned by the step's angle.
struct Placement {
    double angle = 0;
    double reach = 1;        // scales the speed and the offset, so that an outline keeps its shape as it grows
    Vec2 corner;             // on a star of size 1
    double lineFraction = 0; // from the first speed to the last
    std::optional<Color> color;
};

/// A shape with its numbers worked out.
struct Figure {
    ShotShape shape = ShotShape::Single;
    double count = 1;
    double extent = 0; // the spread, the turns or the number of corners
    double skip = 1;
    const Picture* image = nullptr;

    /// How many places it has.
    double size() const;
    /// Empty for a blank part of an image. A spray's bullets all point straight ahead, and the caller scatters them.
    std::optional<Placement> place(int index) const;
};

} // namespace gloam::script
