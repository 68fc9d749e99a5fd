// Which ticks a timeline shows, and where.
#pragma once

#include <algorithm>
#include <cmath>

namespace gloam {

struct TimeScale {
    double firstTick = 0;
    double ticks = 1; // how many are shown
    double left = 0;  // the x of firstTick
    double width = 1;

    double xOf(double tick) const { return left + (tick - firstTick) * width / ticks; }
    double exactTickAt(double x) const { return firstTick + (x - left) * ticks / width; }
    int tickAt(double x) const { return int(std::lround(exactTickAt(x))); }

    /// Brings the shown ticks inside 0 to `length`.
    void confine(int length)
    {
        constexpr double fewestTicks = 30;
        ticks = std::min(std::max(ticks, fewestTicks), double(length));
        firstTick = std::clamp(firstTick, 0.0, length - ticks);
    }

    /// Magnifies by `factor`, keeping `tick` where it is.
    void zoom(double factor, double tick)
    {
        firstTick = tick - (tick - firstTick) / factor;
        ticks /= factor;
    }
};

} // namespace gloam
