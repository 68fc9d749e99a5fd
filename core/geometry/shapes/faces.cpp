// Strokes a chain with round caps and joins: down one side, round the end, and back along the other.
//
// A point within the radius of the chain is nearest to the middle of a segment, and so in that segment's rectangle, or
// nearest to a vertex, and so in the sector on the outside of that bend. The loop is the sum of the outlines of those
// rectangles and sectors, which all turn the same way, so it winds round exactly their union.
#include "core/geometry/shapes/faces.h"

#include "core/base/angles.h"

#include <numbers>

namespace gloam {
namespace {

class Stroker {
public:
    explicit Stroker(const Shape& shape) : m_shape(shape), m_radius(shape.thickness / 2)
    {
        // A chord across the angle t lies at most r t^2 / 8 inside its arc.
        const double chordsAQuarter = std::ceil(std::numbers::pi / 2 * std::sqrt(m_radius / (8 * faceTolerance)));
        m_chordDegrees = 90 / std::max(2.0, chordsAQuarter);
    }

    std::vector<Edge> faces()
    {
        const std::vector<Leg> legs = thereAndBack();
        for (std::size_t k = 0; k < legs.size(); ++k)
            addJoin(legs[k], legs[(k + 1) % legs.size()]);
        for (std::size_t k = 0; k < m_faces.size(); ++k)
            m_faces[k].b = m_faces[(k + 1) % m_faces.size()].a;
        std::erase_if(m_faces, [](const Edge& face) { return face.a == face.b; });
        return std::move(m_faces);
    }

private:
    /// A segment, walked one way.
    struct Leg {
        Vec2 end;
        Vec2 way; // of unit length
        double length = 0;
        int index = 0;

        Vec2 outward() const { return -perpendicular(way); }
    };

    std::vector<Leg> thereAndBack() const
    {
        std::vector<Leg> legs;
        for (int k = 0; k < m_shape.edgeCount(); ++k) {
            const Edge edge = m_shape.edge(k);
            if (const double length = distance(edge.a, edge.b); length > 0)
                legs.push_back({edge.b, (edge.b - edge.a) / length, length, k});
        }
        if (legs.empty()) // a dot
            legs.push_back({m_shape.points.first(), {1, 0}});
        for (auto k = std::ssize(legs) - 1; k >= 0; --k)
            legs.push_back({m_shape.points[legs[k].index], -legs[k].way, legs[k].length, legs[k].index});
        return legs;
    }

    /// The corners from the side of `before` to that of `after`. An end is a bend of half a turn.
    void addJoin(const Leg& before, const Leg& after)
    {
        const Vec2 pivot = before.end;
        const double sine = cross(before.way, after.way);
        const double cosine = dot(before.way, after.way);
        const bool isInside = sine < 0;
        // Inside a bend the two rectangles overlap in a kite. If it is wholly in both, the loop can leave it out once.
        const double shorter = std::min(before.length, after.length);
        if (isInside && cosine > -0.9 && m_radius * -sine / std::min(1.0, 1 + cosine) <= shorter)
            return addCorner(pivot + (before.outward() + after.outward()) * (m_radius / (1 + cosine)), after);

        addCorner(pivot + before.outward() * m_radius, before);
        if (isInside)
            addCorner(pivot, before);
        else
            addArc(before, angleOf({cosine, std::abs(sine)}));
        addCorner(pivot + after.outward() * m_radius, after);
    }

    /// The corners lie in fixed directions, so the arcs of walls that share an end coincide and do not cross.
    void addArc(const Leg& before, double degrees)
    {
        constexpr double rounding = 1e-6;
        const double start = angleOf(before.outward()) / m_chordDegrees;
        const double end = start + degrees / m_chordDegrees;
        for (int step = int(std::floor(start + rounding)) + 1; step < end - rounding; ++step)
            addCorner(before.end + heading(step * m_chordDegrees) * m_radius, before);
    }

    /// Starts a face.
    void addCorner(Vec2 at, const Leg& leg)
    {
        m_faces.push_back(
            {{at, at}, m_shape.id, leg.index, m_shape.blocks, m_shape.kind, EdgeRole::Face, m_shape.hurts});
    }

    const Shape& m_shape;
    double m_radius;
    double m_chordDegrees = 0;
    std::vector<Edge> m_faces;
};

} // namespace

std::vector<Edge> facesOf(const Shape& shape)
{
    if (shape.isThick())
        return Stroker(shape).faces();
    std::vector<Edge> edges;
    edges.reserve(shape.edgeCount());
    for (int k = 0; k < shape.edgeCount(); ++k)
        edges.push_back(shape.edge(k));
    return edges;
}

Points cornersOf(const std::vector<Edge>& faces)
{
    Points corners;
    corners.reserve(std::ssize(faces));
    for (const Edge& face : faces)
        corners.append(face.a);
    return corners;
}

} // namespace gloam
