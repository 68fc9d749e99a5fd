#include "core/geometry/shapes/body.h"

#include "core/base/angles.h"
#include "core/geometry/shapes/faces.h"

namespace gloam {
namespace {

/// 0 unless it turns the same way at every corner and goes round once.
int windingOfConvex(const Points& outline)
{
    bool turnsClockwise = false;
    bool turnsBack = false;
    int lowPoints = 0;
    for (std::ptrdiff_t k = 0; k < outline.size(); ++k) {
        const Vec2 corner = outline[(k + 1) % outline.size()];
        const Vec2 in = corner - outline[k];
        const Vec2 out = outline[(k + 2) % outline.size()] - corner;
        if (cross(in, out) == 0 && dot(in, out) <= 0) // a spike or a doubled point hides its turn
            return 0;
        turnsClockwise |= cross(in, out) > 0;
        turnsBack |= cross(in, out) < 0;
        lowPoints += int(in.y > 0 && out.y <= 0);
    }
    return lowPoints == 1 ? int(turnsClockwise) - int(turnsBack) : 0;
}

/// Its own sides if it is convex and has few enough, and else an octagon that lies along its longest one.
Hull hullOf(const Body& body)
{
    Hull hull;
    if (body.faces.empty())
        return hull;
    const auto wayOf = [](const Segment& face) { return face.a == face.b ? Vec2{1, 0} : normalized(face.b - face.a); };
    const Vec2 longest =
        wayOf(std::ranges::max(body.faces, {}, [](const Edge& face) { return distance(face.a, face.b); }));
    const bool hasOwnSides = body.winding != 0 && body.faces.size() <= hull.offset.size();
    const double rounding = Hull::paddingFor(body.reach);
    for (std::size_t k = 0; k < hull.offset.size(); ++k) {
        const Vec2 normal = hasOwnSides ? perpendicular(wayOf(body.faces[k % body.faces.size()])) * -body.winding
                                        : rotated(longest, 45 * double(k));
        double furthest = -Box::far;
        for (const Vec2 point : body.shape.points)
            furthest = std::max(furthest, dot(normal, point));
        hull.normalX[k] = float(normal.x);
        hull.normalY[k] = float(normal.y);
        hull.offset[k] = float(furthest + body.shape.thickness / 2 + rounding);
    }
    return hull;
}

} // namespace

Placement Placement::of(Vec2 at, double angle)
{
    return angle == 0 ? Placement{at} : Placement{at, angle, heading(angle)};
}

Box Placement::toLevel(const Box& box) const
{
    const Vec2 half = box.size() / 2;
    const Vec2 extent{std::abs(axis.x) * half.x + std::abs(axis.y) * half.y,
                      std::abs(axis.y) * half.x + std::abs(axis.x) * half.y};
    const Vec2 centre = toLevel(box.centre());
    return {centre - extent, centre + extent};
}

Body::Body(const Shape& drawn, Vec2 pivot) : shape(drawn)
{
    for (Vec2& point : shape.points) {
        point -= pivot;
        reach = std::max(reach, length(point) + shape.thickness / 2);
    }
    faces = facesOf(shape);
    if (shape.kind == ShapeKind::Solid || shape.isThick())
        outline = cornersOf(faces);
    winding = windingOfConvex(outline);
    box = Box::of(shape.points).grown(shape.thickness / 2);
    hull = hullOf(*this);
}

/// Two segments that do not cross are nearest at an end of one of them.
double Body::gapTo(const Segment& way) const
{
    double least = Box::far;
    const auto consider = [&](const Segment& segment, Vec2 point) {
        const Vec2 apart = point - nearestOn(segment, point);
        least = std::min(least, dot(apart, apart));
    };
    for (int k = 0; k < shape.edgeCount(); ++k) {
        const Segment side = shape.edge(k);
        consider(side, way.b);
        if (way.a == way.b)
            continue;
        consider(side, way.a);
        consider(way, side.a);
        consider(way, side.b);
        if (side.box().touches(way.box()) && crossing(side, way))
            least = 0;
    }
    const bool isInside = shape.kind == ShapeKind::Solid && contains(way.b);
    return (isInside ? -std::sqrt(least) : std::sqrt(least)) - shape.thickness / 2;
}

} // namespace gloam
