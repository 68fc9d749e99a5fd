#include "core/level/motion.h"

#include "core/base/angles.h"
#include "core/level/path.h"

namespace gloam {

Vec2 Pose::carry(Vec2 point) const
{
    return at + rotated(point - pivot, angle);
}

Points Pose::carry(const Points& points) const
{
    Points carried(points.size());
    std::ranges::transform(points, carried.begin(), [this](Vec2 point) { return carry(point); });
    return carried;
}

Pose poseAt(const Motion& motion, Vec2 pivot, double ticks)
{
    const double tours = ticks / motion.period + motion.phase;
    const PathStyle style{motion.smooth, motion.easing, double(motion.rest) / motion.period};
    return {pivot, alongPath(pivot, motion.path, pivot, tours - std::floor(tours), style), motion.spin * ticks};
}

int chordsPerTick(const Motion& motion)
{
    constexpr double degreesPerChord = 2;
    constexpr double chordsPerLeg = 16;
    constexpr double most = 256;
    const double legs = motion.path.isEmpty() ? 0 : double(motion.path.size() + 1) / motion.period;
    return int(
        std::clamp(std::ceil(std::max(std::abs(motion.spin) / degreesPerChord, legs * chordsPerLeg)), 1.0, most));
}

} // namespace gloam
