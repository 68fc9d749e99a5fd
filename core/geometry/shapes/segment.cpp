#include "core/geometry/shapes/segment.h"

#include "core/base/angles.h"

namespace gloam {
namespace {

constexpr double chordDegrees = 4;

/// Adds the points strictly between the directions `from` and `to`, clockwise and at most half a turn apart.
void appendArc(Points& outline, Vec2 centre, double radius, Vec2 from, Vec2 to)
{
    const double turn = angleOf({dot(from, to), std::abs(cross(from, to))});
    const int chords = int(std::ceil(turn / chordDegrees));
    for (int k = 1; k < chords; ++k)
        outline.append(centre + rotated(normalized(from), turn * k / chords) * radius);
}

/// The part of `side` within `radius` of the origin.
std::optional<Segment> withinDisc(const Segment& side, double radius)
{
    const Vec2 along = normalized(side.b - side.a);
    const double offset = cross(side.a, along);
    const double halfChord = std::sqrt(std::max(0.0, radius * radius - offset * offset));
    const double foot = -dot(side.a, along);
    const double whole = distance(side.a, side.b);
    const double enter = std::max(0.0, foot - halfChord);
    const double leave = std::min(whole, foot + halfChord);
    if (enter >= leave)
        return {};
    return Segment{side.a + along * enter, leave == whole ? side.b : side.a + along * leave};
}

} // namespace

std::optional<Vec2> crossing(const Segment& first, const Segment& second)
{
    const auto [a, b] = onLattice(first);
    const auto [c, d] = onLattice(second);
    if (orientation(a, b, c) * orientation(a, b, d) >= 0 || orientation(c, d, a) * orientation(c, d, b) >= 0)
        return {};
    const double fromA = std::abs(cross(d - c, a - c));
    const double fromB = std::abs(cross(d - c, b - c));
    return lerp(a, b, fromA > 0 ? fromA / (fromA + fromB) : 0);
}

/// Liang and Barsky's method: the segment is in the box while it is between the sides on both axes.
Segment bridgeBetween(const Segment& first, const Segment& second)
{
    if (const std::optional<Vec2> met = crossing(first, second))
        return {*met, *met};
    return std::ranges::min(
        {Segment{nearestOn(first, second.a), second.a}, Segment{nearestOn(first, second.b), second.b},
         Segment{first.a, nearestOn(second, first.a)}, Segment{first.b, nearestOn(second, first.b)}},
        {}, [](const Segment& bridge) { return dot(bridge.b - bridge.a, bridge.b - bridge.a); });
}

std::optional<Segment> clipped(const Segment& segment, const Box& box)
{
    if (!box.touches(segment.box()))
        return {};
    const Vec2 along = segment.b - segment.a;
    double enter = 0;
    double leave = 1;
    for (const auto axis : {&Vec2::x, &Vec2::y}) {
        if (along.*axis == 0)
            continue;
        const double atMin = (box.min.*axis - segment.a.*axis) / along.*axis;
        const double atMax = (box.max.*axis - segment.a.*axis) / along.*axis;
        enter = std::max(enter, std::min(atMin, atMax));
        leave = std::min(leave, std::max(atMin, atMax));
    }
    if (enter > leave)
        return {};
    return Segment{nearestIn(box, segment.a + along * enter),
                   nearestIn(box, leave == 1 ? segment.b : segment.a + along * leave)};
}

/// The winding number: the sides that cross a level ray from the point, each counted by whether it rises or falls. A
/// corner on the ray counts as above it, so the two sides that meet there are never both counted for one crossing.
bool encloses(const Points& outline, Vec2 point)
{
    if (outline.isEmpty())
        return false;
    point = onLattice(point);
    int winding = 0;
    Vec2 from = onLattice(outline.last());
    for (const Vec2 corner : outline) {
        const Vec2 to = onLattice(corner);
        const int rise = int(to.y > point.y) - int(from.y > point.y);
        if (rise != 0 && orientation(from, to, point) == rise)
            winding += rise;
        from = to;
    }
    return winding != 0;
}

double areaOf(const Points& outline)
{
    double twice = 0;
    for (std::ptrdiff_t k = 2; k < outline.size(); ++k)
        twice += cross(outline[k - 1] - outline[0], outline[k] - outline[0]);
    return std::abs(twice) / 2;
}

Points cutToDisc(const Points& polygon, Vec2 eye, double radius)
{
    Points cut;
    const auto appendCorner = [&](Vec2 offset) {
        const double away = length(offset);
        cut.append(eye + (away > radius ? offset * (radius / away) : offset));
    };
    for (std::ptrdiff_t k = 0; k < polygon.size(); ++k) {
        const Segment side{polygon[k] - eye, polygon[(k + 1) % polygon.size()] - eye};
        appendCorner(side.a);
        const std::optional<Segment> inside = withinDisc(side, radius);
        if (!inside) {
            appendArc(cut, eye, radius, side.a, side.b);
            continue;
        }
        if (inside->a != side.a) {
            appendArc(cut, eye, radius, side.a, inside->a);
            appendCorner(inside->a);
        }
        if (inside->b != side.b) {
            appendCorner(inside->b);
            appendArc(cut, eye, radius, inside->b, side.b);
        }
    }
    return cut;
}

} // namespace gloam
