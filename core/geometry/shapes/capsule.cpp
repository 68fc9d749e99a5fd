#include "core/geometry/shapes/capsule.h"

namespace gloam {
namespace {

struct OutlineLine {
    Vec2 through;
    Vec2 along; // of unit length, or zero for a capsule that is only a disc
};

struct OutlineCircle {
    Vec2 centre;
    double radius = 0;
};

std::array<OutlineLine, 2> linesOf(const Capsule& capsule)
{
    const Vec2 along = normalized(capsule.core.b - capsule.core.a);
    const Vec2 offset = perpendicular(along) * capsule.radius;
    return {{{capsule.core.a + offset, along}, {capsule.core.a - offset, along}}};
}

std::array<OutlineCircle, 2> circlesOf(const Capsule& capsule)
{
    return {{{capsule.core.a, capsule.radius}, {capsule.core.b, capsule.radius}}};
}

void meet(const OutlineLine& first, const OutlineLine& second, std::vector<Vec2>& points)
{
    if (const double sine = cross(first.along, second.along); std::abs(sine) > 1e-12)
        points.push_back(first.through + first.along * (cross(second.through - first.through, second.along) / sine));
}

void meet(const OutlineLine& line, const OutlineCircle& circle, std::vector<Vec2>& points)
{
    const Vec2 foot = line.through + line.along * dot(circle.centre - line.through, line.along);
    const double halfChordSquared = circle.radius * circle.radius - dot(foot - circle.centre, foot - circle.centre);
    if (halfChordSquared < 0 || line.along == Vec2{})
        return;
    const Vec2 halfChord = line.along * std::sqrt(halfChordSquared);
    points.insert(points.end(), {foot - halfChord, foot + halfChord});
}

void meet(const OutlineCircle& first, const OutlineCircle& second, std::vector<Vec2>& points)
{
    const double apart = distance(first.centre, second.centre);
    if (apart == 0)
        return;
    const Vec2 toward = (second.centre - first.centre) / apart;
    const double toChord = (apart + (first.radius * first.radius - second.radius * second.radius) / apart) / 2;
    meet(OutlineLine{first.centre + toward * toChord, perpendicular(toward)}, first, points);
}

double fractionToEnterDisc(Vec2 centre, double radius, Vec2 from, Vec2 move)
{
    const double approach = dot(centre - from, move);
    const double miss = cross(centre - from, move);
    const double depthSquared = radius * radius * dot(move, move) - miss * miss;
    if (approach <= 0 || depthSquared <= 0)
        return Box::far;
    return std::max(0.0, (approach - std::sqrt(depthSquared)) / dot(move, move));
}

} // namespace

/// A ray cast. A capsule is a rectangle and two discs, and the discs hide the ends of the rectangle. So a ray enters by
/// the long side that faces it, or else by a disc.
double fractionToEnter(const Capsule& capsule, Vec2 from, Vec2 move)
{
    const auto [a, b] = capsule.core;
    const Vec2 along = normalized(b - a);
    const double offset = cross(along, from - a);
    const double closing = offset > 0 ? -cross(along, move) : cross(along, move);
    if (closing > 0 && std::abs(offset) >= capsule.radius) {
        const double fraction = (std::abs(offset) - capsule.radius) / closing;
        const Vec2 at = from + move * fraction;
        if (dot(at - a, along) >= 0 && dot(at - b, along) <= 0)
            return fraction;
    }
    return std::min(fractionToEnterDisc(a, capsule.radius, from, move),
                    fractionToEnterDisc(b, capsule.radius, from, move));
}

void appendMeetings(const Capsule& first, const Capsule& second, std::vector<Vec2>& points)
{
    for (int k = 0; k < 4; ++k) {
        meet(linesOf(first)[k / 2], linesOf(second)[k % 2], points);
        meet(linesOf(first)[k / 2], circlesOf(second)[k % 2], points);
        meet(linesOf(second)[k / 2], circlesOf(first)[k % 2], points);
        meet(circlesOf(first)[k / 2], circlesOf(second)[k % 2], points);
    }
}

} // namespace gloam
