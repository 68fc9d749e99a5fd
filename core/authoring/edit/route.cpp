#include "core/authoring/edit/route.h"

#include "core/authoring/edit/outlines.h"
#include "core/geometry/shapes/faces.h"
#include "core/level/path.h"

#include <algorithm>

namespace gloam {
namespace {

/// Finding a place on a curve takes time for each leg. Past this many they are short enough to show as straight.
constexpr std::ptrdiff_t mostCurvedLegs = 200;
constexpr std::ptrdiff_t mostSweptPieces = 2500;

Points woundClockwise(Points outline)
{
    double area = 0;
    for (std::ptrdiff_t index = 0; index < outline.size(); ++index)
        area += cross(outline[index], outline[(index + 1) % outline.size()]);
    if (area < 0)
        std::ranges::reverse(outline);
    return outline;
}

Points discOutline(Vec2 centre, double radius)
{
    return woundClockwise(regularOutline(centre, centre + Vec2{radius, 0}, circleSides(radius)));
}

/// A place that is ever covered is covered at the start, or else an edge passes over it. On one straight move an edge
/// passes over a parallelogram. All are wound the same way, so that none cancels another.
List<Points> sweptAlong(const Shape& shape, const Route& route)
{
    if (shape.edgeCount() * route.legCount() * route.chordsPerLeg() > mostSweptPieces)
        return {};
    const Points chain = route.chain();
    List<Points> pieces;
    if (shape.kind == ShapeKind::Solid)
        pieces.append(woundClockwise(shape.points));
    for (std::ptrdiff_t step = 1; step < chain.size(); ++step) {
        const Vec2 from = chain[step - 1] - chain.first();
        const Vec2 to = chain[step] - chain.first();
        for (int index = 0; index < shape.edgeCount(); ++index) {
            const Edge edge = shape.edge(index);
            pieces.append(woundClockwise({edge.a + from, edge.b + from, edge.b + to, edge.a + to}));
        }
    }
    return pieces;
}

} // namespace

Vec2 Route::along(std::ptrdiff_t leg, double fraction) const
{
    if (chordsPerLeg() == 1 || corner(leg) == corner(leg + 1))
        return lerp(corner(leg), corner(leg + 1), fraction);
    double whole = 0;
    double behind = 0;
    for (std::ptrdiff_t each = 0; each < legCount(); ++each) {
        const double span = distance(corner(each), corner(each + 1));
        if (each == leg)
            behind = whole + span * fraction;
        whole += span;
    }
    return alongPath(start, path.mid(0, legCount() - 1), corner(legCount()), behind / whole, {.smooth = true});
}

Points Route::chain() const
{
    const int chords = chordsPerLeg();
    Points points{start};
    for (std::ptrdiff_t leg = 0; leg < legCount(); ++leg) {
        for (int chord = 1; chord < chords; ++chord)
            points.append(along(leg, double(chord) / chords));
        points.append(corner(leg + 1));
    }
    return points;
}

int Route::chordsPerLeg() const
{
    return smooth && legCount() <= mostCurvedLegs ? 16 : 1;
}

Box Route::bounds() const
{
    const Box corners = Box::of(path).united({start, start});
    return smooth ? corners.grown(length(corners.size()) / 2) : corners;
}

Shape footprintOf(const Shape& shape)
{
    return shape.isThick() ? Shape{.points = cornersOf(facesOf(shape)), .kind = ShapeKind::Solid} : shape;
}

Box sweptBounds(const Shape& shape, const Motion& motion, Vec2 pivot)
{
    const Box box = Box::of(shape.points);
    const double reach = distance(pivot, box.centre()) + length(box.size()) / 2 + shape.thickness / 2;
    return Route{pivot, motion.path, true, motion.smooth}.bounds().grown(reach);
}

List<Points> sweptBy(const Shape& shape, const Motion& motion, Vec2 pivot)
{
    const Route route{pivot, motion.path, true, motion.smooth};
    if (motion.spin == 0)
        return sweptAlong(footprintOf(shape), route);

    double inner = shape.kind == ShapeKind::Solid && encloses(shape.points, pivot) ? 0 : Box::far;
    double outer = 0;
    for (int index = 0; index < shape.edgeCount(); ++index) {
        const Edge edge = shape.edge(index);
        inner = std::min(inner, distance(edge, pivot) - shape.thickness / 2);
        outer = std::max({outer, distance(edge.a, pivot), distance(edge.b, pivot)});
    }
    const Points disc = discOutline(pivot, outer + shape.thickness / 2);
    List<Points> pieces = sweptAlong({.points = disc, .kind = ShapeKind::Solid}, route);
    if (motion.path.isEmpty() && inner > 0)
        std::ranges::reverse(pieces.append(discOutline(pivot, inner)));
    return pieces;
}

} // namespace gloam
