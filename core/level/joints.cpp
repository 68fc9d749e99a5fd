#include "core/level/joints.h"

#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/level/transform.h"

namespace gloam {
namespace {

std::pair<double, double> jointKey(Vec2 place)
{
    const Vec2 exact = onLattice(place);
    return {exact.x, exact.y};
}

bool liesOn(const Segment& segment, Vec2 place)
{
    return distance(segment, place) <= touchingDistance;
}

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

} // namespace

Points verticesOf(const Level& level)
{
    Points vertices;
    forEachShape(level, [&](const auto& shape) { vertices += shape.points; });
    return vertices;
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

Joints::Joints(const Points& places) : m_extent(Box::of(places).grown(touchingDistance))
{
    std::ranges::transform(places, std::back_inserter(m_places), jointKey);
    std::ranges::sort(m_places);
}

bool Joints::contains(Vec2 place) const
{
    return std::ranges::binary_search(m_places, jointKey(place));
}

QList<Id> Joints::shapesIn(const WallIndex& index) const
{
    QList<Id> shapes;
    if (!m_places.empty()) {
        index.forEachEdge(m_extent, [&](const Edge& edge) {
            if (contains(edge.a) || contains(edge.b))
                shapes.append(edge.shape);
        });
    }
    return eachOnce(std::move(shapes));
}

void Joints::transform(Points& points, const QTransform& transform) const
{
    for (Vec2& point : points) {
        if (contains(point))
            point = transformed(point, transform);
    }
}

void transformWithJoints(Level& level, const QList<Id>& moving, const Joints& joints, const QTransform& transform)
{
    forEachObject(level, [&]<class T>(T& object) {
        if (std::ranges::binary_search(moving, object.id))
            transformObject(Record::of(object), transform);
        else if constexpr (std::is_same_v<T, Wall>)
            joints.transform(object.points, transform);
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
    forEachShape(level, [&](auto& object) {
        Shape shape = shapeOf(object);
        for (const Vec2 place : places) {
            for (int index = 0; index < shape.edgeCount(); ++index) {
                const Edge edge = shape.edge(index);
                if (liesOn(edge, place) &&
                    std::min(distance(edge.a, place), distance(edge.b, place)) > touchingDistance)
                    shape.points.insert(++index, place);
            }
        }
        object.points = shape.points;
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
