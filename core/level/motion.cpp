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

/// It starts with enough chords that none holds two corners of a usual path, and halves them while the middle of any is
/// off the path. A chord that cuts one corner misses its middle by at least half of what it misses the corner by.
std::vector<Pose> trackOf(const Motion& motion, Vec2 pivot, double from, double to)
{
    constexpr double degreesPerChord = 2;
    constexpr double chordsPerLeg = 16;
    constexpr double tolerance = 1.0 / 16;
    constexpr int mostChords = 256;
    const double legs = motion.path.isEmpty() ? 0 : double(motion.path.size() + 1) / motion.period;
    const double wanted = (to - from) * std::max(std::abs(motion.spin) / degreesPerChord, legs * chordsPerLeg);
    const auto poseAfter = [&](double fraction) { return poseAt(motion, pivot, from + (to - from) * fraction); };

    std::vector<Pose> track;
    for (int chords = int(std::clamp(std::ceil(wanted), 1.0, double(mostChords)));; chords *= 2) {
        track.resize(chords + 1);
        for (int knot = 0; knot <= chords; ++knot)
            track[knot] = poseAfter(double(knot) / chords);
        bool isClose = true;
        for (int chord = 0; chord < chords && isClose && legs > 0 && from != to; ++chord) {
            const Vec2 middle = lerp(track[chord].at, track[chord + 1].at, 0.5);
            isClose = distance(middle, poseAfter((chord + 0.5) / chords).at) <= tolerance;
        }
        if (isClose || 2 * chords > mostChords)
            return track;
    }
}

Box rangeOf(const Points& points, const Motion& motion, Vec2 pivot)
{
    Box tour = Box::of(motion.path).united({pivot, pivot});
    if (motion.smooth) // a curve swings wide of a leg by a quarter of its length at most
        tour = tour.grown(length(tour.size()) / 4);
    if (motion.spin == 0) {
        const Box drawn = Box::of(points);
        return {drawn.min + (tour.min - pivot), drawn.max + (tour.max - pivot)};
    }
    double arm = 0;
    for (const Vec2 point : points)
        arm = std::max(arm, distance(point, pivot));
    return tour.grown(arm);
}

} // namespace gloam
