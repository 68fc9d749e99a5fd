#include "core/sim/sight.h"

#include "core/base/angles.h"

namespace gloam {
namespace {

/// Sutherland-Hodgman clipping to the half-plane that lies clockwise of the ray from `origin` along `way`.
Points clockwisePart(const Points& outline, Vec2 origin, Vec2 way)
{
    Points part;
    for (std::ptrdiff_t k = 0; k < outline.size(); ++k) {
        const Vec2 from = outline[k];
        const Vec2 to = outline[(k + 1) % outline.size()];
        const double fromDepth = cross(way, from - origin);
        const double toDepth = cross(way, to - origin);
        if (fromDepth >= 0)
            part.append(from);
        if ((fromDepth >= 0) != (toDepth >= 0))
            part.append(lerp(from, to, fromDepth / (fromDepth - toDepth)));
    }
    return part;
}

} // namespace

bool SightCone::sees(Vec2 target, const Obstacles& obstacles) const
{
    const Vec2 offset = target - eye;
    if (length(offset) > sight.radius)
        return false;
    const double aside = offset == Vec2{} ? 0 : std::abs(wrapDegrees(angleOf(offset) - facing + 180) - 180);
    return aside <= sight.spread / 2 && obstacles.sees(eye, target);
}

/// Half a cone spans at most 180 degrees, so it is where two half-planes meet.
std::array<Points, 2> SightCone::halves(const Obstacles& obstacles) const
{
    if (sight.radius == 0 || sight.spread == 0)
        return {};
    const Points around = cutToDisc(obstacles.visibility(eye, sight.radius), eye, sight.radius);
    const auto between = [&](double from, double to) {
        return clockwisePart(clockwisePart(around, eye, heading(from)), eye, -heading(to));
    };
    return {between(facing - sight.spread / 2, facing), between(facing, facing + sight.spread / 2)};
}

} // namespace gloam
