// Travel along a chain of points.
#pragma once

#include "core/base/vec2.h"
#include "core/pattern/easing.h"

namespace gloam {

/// The default is straight legs at an even pace.
struct PathStyle {
    bool smooth = false;
    Easing easing = Easing::Linear; // of each leg
    double rest = 0;                // the fraction of the whole time that is spent at the end of each leg
};

/// The place after `fraction` of the time that it takes from `start`, through each of `through`, to `end`.
/// Each leg takes time in step with the distance between its ends. Rests leave at least a tenth of the time for that.
Vec2 alongPath(Vec2 start, const Points& through, Vec2 end, double fraction, const PathStyle& style = {});

} // namespace gloam
