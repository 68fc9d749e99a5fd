#include "core/authoring/edit/outlines.h"

#include "core/authoring/edit/transform.h"
#include "core/base/angles.h"

#include <numbers>

namespace gloam {
namespace {

/// `start`, and then more points round `centre`, `step` degrees apart.
Points stepsRound(Vec2 centre, Vec2 start, double step, int count)
{
    Points points{start};
    for (int index = 1; index < count; ++index)
        points.append(transformed(start, rotationAbout(centre, step * index)));
    return points;
}

} // namespace

Points regularOutline(Vec2 centre, Vec2 corner, int sides)
{
    return stepsRound(centre, corner, 360.0 / sides, sides);
}

int circleSides(double radius)
{
    // A chord of n sides lies about radius × (π / n)² / 2 from the circle.
    return 4 * int(std::clamp(std::ceil(std::numbers::pi * std::sqrt(radius) / 4), 3.0, 1e5));
}

Points arcOutline(Vec2 from, Vec2 through, Vec2 to)
{
    const Vec2 toThrough = through - from;
    const Vec2 chord = to - from;
    const double turn = cross(toThrough, chord);
    if (std::abs(turn) <= length(chord) / 2)
        return {from, to};
    const Vec2 centre =
        from + perpendicular(chord * dot(toThrough, toThrough) - toThrough * dot(chord, chord)) / (-2 * turn);
    const double clockwise = wrapDegrees(angleOf(to - centre) - angleOf(from - centre));
    const double sweep = turn > 0 ? clockwise : clockwise - 360;
    const int count = std::max(2, int(std::ceil(circleSides(distance(centre, from)) * std::abs(sweep) / 360)));
    return stepsRound(centre, from, sweep / count, count) + Points{to};
}

} // namespace gloam
