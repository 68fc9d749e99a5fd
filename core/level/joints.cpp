#include "core/level/joints.h"

#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/level/transform.h"

namespace gloam {
namespace {

bool meet(const Segment& first, const Segment& second)
{
    return liesOn(first, second.a) || liesOn(first, second.b) || liesOn(second, first.a) || liesOn(second, first.b) ||
           crossing(first, second);
}

QList<Id> eachOnce(QList<Id> ids)
{
    std::ranges::sort(ids);
    ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
    return ids;
}

Points endsOf(const std::vector<Segment>& segments)
{
    Points ends;
    for (const Segment& segment : segments)
        ends << segment.a << segment.b;
    return ends;
}

/// The vertices of any shape that lie on one of `segments`, and the segments' own ends.
Points verticesAlong(const WallIndex& index, const std::vector<Segment>& segments)
{
    Points vertices = endsOf(segments);
    Points nearby;
    index.forEachEdge(Box::of(vertices).grown(touchingDistance), [&](const Edge& edge) { nearby << edge.a << edge.b; });
    const PointSet candidates(nearby);
    for (const Segment& segment : segments)
        vertices += candidates.on(segment);
    return vertices;
}

/// The points of `shape` as `corner` gives them, with what `inserted` gives for each edge between its two.
Points withInsertions(const Shape& shape, const std::function<Vec2(Vec2)>& corner,
                      const std::function<Points(const Segment&)>& inserted)
{
    Points points;
    for (int index = 0; index < shape.points.size(); ++index) {
        points.append(corner(shape.points[index]));
        if (index < shape.edgeCount())
            points += inserted(shape.edge(index));
    }
    return points;
}

} // namespace

Points verticesOf(const Level& level)
{
    Points vertices;
    forEachShape(level, [&](const auto& shape) { vertices += shape.points; });
    return vertices;
}

std::vector<Segment> segmentsOf(const Level& level)
{
    std::vector<Segment> segments;
    forEachShape(level, [&](const auto& object) {
        const Shape shape = shapeOf(object);
        for (int index = 0; index < shape.edgeCount(); ++index)
            segments.push_back({shape.edge(index).a, shape.edge(index).b});
    });
    return segments;
}

Points segmentEnds(const Level& level, const Box& box)
{
    Points ends;
    forEachShape(level, [&](const auto& object) {
        const Shape shape = shapeOf(object);
        for (int index = 0; index < shape.edgeCount(); ++index) {
            if (const Edge edge = shape.edge(index); edge.box().touches(box))
                ends << edge.a << edge.b;
        }
    });
    return ends;
}

QList<Points> straightSides(const Shape& shape)
{
    QList<Points> sides;
    for (int index = 0; index < shape.edgeCount(); ++index) {
        const Edge edge = shape.edge(index);
        if (!sides.isEmpty() && liesOn({sides.last().first(), edge.b}, edge.a))
            sides.last().append(edge.b);
        else
            sides.append({edge.a, edge.b});
    }
    return sides;
}

Joints::Joints(const WallIndex& index, const std::vector<Segment>& moving,
               const std::function<bool(const Edge&)>& canFollow)
{
    if (moving.empty())
        return;
    const Points ends = endsOf(moving);
    std::vector<Edge> nearby;
    index.forEachEdge(Box::of(ends).grown(touchingDistance), [&](const Edge& edge) {
        if (canFollow(edge))
            nearby.push_back(edge);
    });
    m_carried = PointSet(nearby.empty() ? ends : verticesAlong(index, moving));

    std::vector<Segment> changing;
    for (const Edge& edge : nearby) {
        if (!m_carried.on(edge).isEmpty()) {
            changing.push_back({edge.a, edge.b});
            m_followers.append(edge.shape);
        }
    }
    m_followers = eachOnce(std::move(m_followers));
    m_marks = changing.empty() ? m_carried : PointSet(m_carried.points() + verticesAlong(index, changing));
}

Vec2 Joints::placeAfter(Vec2 place, const QTransform& transform) const
{
    return m_carried.contains(place) ? transformed(place, transform) : place;
}

/// The vertices that `edge` needs between its ends to keep the Ts on it.
Points Joints::bendsAfter(const Segment& edge, const QTransform& transform) const
{
    Points tees = m_marks.within(edge);
    for (Vec2& tee : tees)
        tee = placeAfter(tee, transform);

    // Light sees a gap narrower than the weld distance as closed.
    const auto isInLine = [](const Segment& line, Vec2 place) { return distance(line, place) <= weldDistance / 2; };
    const Segment straight{placeAfter(edge.a, transform), placeAfter(edge.b, transform)};
    if (m_carried.on(edge).isEmpty() || std::ranges::all_of(tees, [&](Vec2 tee) { return isInLine(straight, tee); }))
        return {};
    Points bends;
    for (qsizetype index = 0; index < tees.size(); ++index) {
        const Segment shortcut{bends.isEmpty() ? straight.a : bends.last(), tees.value(index + 1, straight.b)};
        if (!isInLine(shortcut, tees[index]))
            bends.append(tees[index]);
    }
    return bends;
}

Points Joints::pointsAfter(const Shape& shape, const QTransform& transform) const
{
    return withInsertions(
        shape, [&](Vec2 corner) { return placeAfter(corner, transform); },
        [&](const Segment& edge) { return bendsAfter(edge, transform); });
}

void transformWithJoints(Level& level, const QList<Id>& moving, const Joints& joints, const QTransform& transform)
{
    forEachObject(level, [&](auto& object) {
        const bool isMoving = std::ranges::binary_search(moving, object.id);
        if constexpr (requires { object.points; }) {
            // Turning and scaling round each point by itself, which can open a T between two shapes that both move.
            const bool needsJoints = isMoving ? transform.isScaling() && joints.movesAnEndOf(shapeOf(object).edge(0))
                                              : std::ranges::binary_search(joints.followers(), object.id);
            if (needsJoints) {
                object.points = joints.pointsAfter(shapeOf(object), transform);
                return;
            }
        }
        if (isMoving)
            transformObject(Record::of(object), transform);
    });
}

QList<Id> shapesThrough(const WallIndex& index, const Points& places)
{
    QList<Id> shapes;
    for (const Vec2 place : places) {
        index.forEachEdge(Box::around(place, touchingDistance), [&](const Edge& edge) {
            if (liesOn(edge, place))
                shapes.append(edge.shape);
        });
    }
    return eachOnce(std::move(shapes));
}

Points verticesOn(const WallIndex& index, const Points& chain)
{
    Points vertices;
    for (qsizetype end = 1; end < chain.size(); ++end) {
        const Segment segment{chain[end - 1], chain[end]};
        index.forEachEdge(segment.box().grown(touchingDistance), [&](const Edge& edge) {
            for (const Vec2 vertex : {edge.a, edge.b}) {
                if (liesOn(segment, vertex))
                    vertices.append(vertex);
            }
        });
    }
    return vertices;
}

QSet<int> coveredSegments(const WallIndex& index, const Points& chain, const std::function<bool(const Edge&)>& counts)
{
    QSet<int> covered;
    for (int start = 0; start + 1 < chain.size(); ++start) {
        index.forEachEdge(Box::around(chain[start], touchingDistance), [&](const Edge& edge) {
            if (liesOn(edge, chain[start]) && liesOn(edge, chain[start + 1]) && counts(edge))
                covered.insert(start);
        });
    }
    return covered;
}

void weld(Level& level, const Points& places)
{
    const PointSet joints(places);
    forEachShape(level, [&](auto& object) {
        object.points =
            withInsertions(shapeOf(object), std::identity(), [&](const Segment& edge) { return joints.within(edge); });
    });
}

QList<Id> connectedShapes(const WallIndex& index, QList<Id> shapes, const std::function<bool(Id)>& counts)
{
    QSet<Id> seen(shapes.cbegin(), shapes.cend());
    for (qsizetype next = 0; next < shapes.size(); ++next) {
        const Shape* shape = index.shape(shapes[next]);
        for (int number = 0; shape && number < shape->edgeCount(); ++number) {
            const Edge own = shape->edge(number);
            index.forEachEdge(own.box().grown(touchingDistance), [&](const Edge& other) {
                if (!seen.contains(other.shape) && meet(own, other) && counts(other.shape)) {
                    seen.insert(other.shape);
                    shapes.append(other.shape);
                }
            });
        }
    }
    return shapes;
}

} // namespace gloam
