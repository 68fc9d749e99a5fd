#include "core/authoring/edit/joints.h"

#include "core/authoring/edit/transform.h"
#include "core/geometry/shapes/rim.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"

#include <map>

#include <QSet>

namespace gloam {
namespace {

bool meet(const Segment& first, const Segment& second)
{
    return liesOn(first, second.a) || liesOn(first, second.b) || liesOn(second, first.a) || liesOn(second, first.b) ||
           crossing(first, second);
}

List<Id> eachOnce(List<Id> ids)
{
    std::ranges::sort(ids);
    ids.resize(ids.size() - std::ssize(std::ranges::unique(ids)));
    return ids;
}

void appendEnds(Points& ends, const Segment& segment)
{
    ends.append(segment.a);
    ends.append(segment.b);
}

Points endsOf(const std::vector<Segment>& segments)
{
    Points ends;
    for (const Segment& segment : segments)
        appendEnds(ends, segment);
    return ends;
}

/// The vertices of any shape that lie on one of `segments`, and the segments' own ends.
Points verticesAlong(const WallIndex& index, const std::vector<Segment>& segments)
{
    Points vertices = endsOf(segments);
    Points nearby;
    index.forEachEdge(Box::of(vertices).grown(touchingDistance), [&](const Edge& edge) { appendEnds(nearby, edge); });
    const PointSet candidates(nearby);
    for (const Segment& segment : segments)
        vertices += candidates.on(segment);
    return vertices;
}

/// A vertex on the face of a thick wall or inside it, and the nearest point of that wall's centre line.
struct Contact {
    Vec2 vertex;
    Vec2 foot;
    Edge host;
};

/// Those of the thick walls that reach into `box`.
std::vector<Contact> contactsNear(const WallIndex& index, const Box& box)
{
    std::map<std::tuple<Id, double, double>, Contact> nearest;
    const auto consider = [&](Vec2 vertex, const Edge& host, double reach) {
        const Contact contact{vertex, roundedTo(nearestOn(host, vertex), 1e4), host};
        if (distance(host, vertex) > reach)
            return;
        Contact& known = nearest.try_emplace({host.shape, vertex.x, vertex.y}, contact).first->second;
        if (distance(host, vertex) < distance(known.host, vertex))
            known = contact;
    };
    for (const Id id : index.shapesIn(box.grown(touchingDistance))) {
        const Shape& shape = *index.shape(id);
        const double reach = shape.thickness / 2 + touchingDistance;
        for (int number = 0; shape.isThick() && number < shape.edgeCount(); ++number) {
            const Edge host = shape.edge(number);
            if (!host.box().grown(reach).touches(box))
                continue;
            index.forEachEdge(host.box().grown(reach), [&](const Edge& edge) {
                if (edge.shape == id)
                    return;
                consider(edge.a, host, reach);
                consider(edge.b, host, reach);
            });
        }
    }
    std::vector<Contact> contacts;
    for (const auto& [key, contact] : nearest) {
        if (!liesOn(contact.host, contact.vertex))
            contacts.push_back(contact);
    }
    return contacts;
}

Points feetOf(const std::vector<Contact>& contacts)
{
    Points feet;
    for (const Contact& contact : contacts)
        feet.append(contact.foot);
    return feet;
}

/// The vertices and feet of the contacts that go with `moving`: if one of the two moves, so does the other.
Points carriedByContact(const WallIndex& index, const std::vector<Segment>& moving,
                        const std::function<bool(const Edge&)>& canFollow)
{
    const std::vector<Contact> contacts = contactsNear(index, Box::of(endsOf(moving)));
    if (contacts.empty())
        return {};
    const PointSet allFeet(feetOf(contacts));
    const PointSet vertices(verticesAlong(index, moving));
    Points carried;
    for (const Segment& segment : moving)
        carried += allFeet.on(segment);
    for (const Contact& contact : contacts) {
        if (vertices.contains(contact.vertex) && canFollow(contact.host))
            carried.append(contact.foot);
    }
    const PointSet movingFeet(carried);
    for (const Contact& contact : contacts) {
        if (movingFeet.contains(contact.foot))
            carried.append(contact.vertex);
    }
    return carried;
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

/// Where `place` goes under the affine map that takes the outline `before`, which has an area, to `after`. Such a map
/// keeps barycentric coordinates, which are taken in a large triangle of the outline's corners.
Vec2 carriedWithin(Vec2 place, const Points& before, const Points& after)
{
    if (before == after)
        return place;
    const auto cornerWithMost = [&](auto measure) {
        return std::ranges::max_element(before, {}, [&](Vec2 corner) { return measure(corner - before[0]); }) -
               before.begin();
    };
    const std::ptrdiff_t second = cornerWithMost([](Vec2 side) { return length(side); });
    const Vec2 u = before[second] - before[0];
    const std::ptrdiff_t third = cornerWithMost([&](Vec2 side) { return std::abs(cross(u, side)); });
    const Vec2 v = before[third] - before[0];
    const Vec2 offset = place - before[0];
    const Vec2 carried = (after[second] - after[0]) * cross(offset, v) + (after[third] - after[0]) * cross(u, offset);
    return roundedTo(after[0] + carried / cross(u, v), 1e3);
}

} // namespace

Points verticesOf(const Fragment& fragment)
{
    Points vertices;
    forEachObjectWith<Indexed::Yes>(fragment, [&](const auto& shape) { vertices += shape.points; });
    return vertices;
}

std::vector<Segment> segmentsOf(const Fragment& fragment)
{
    std::vector<Segment> segments;
    forEachObjectWith<Indexed::Yes>(fragment, [&](const auto& object) {
        if (!makesJoints(object))
            return;
        const Shape shape = shapeOf(object);
        for (int index = 0; index < shape.edgeCount(); ++index)
            segments.push_back({shape.edge(index).a, shape.edge(index).b});
    });
    return segments;
}

Points segmentEnds(const Fragment& fragment, const Box& box)
{
    Points ends;
    const auto addChain = [&](const Points& chain) {
        for (std::ptrdiff_t end = 1; end < chain.size(); ++end) {
            if (const Segment segment{chain[end - 1], chain[end]}; segment.box().touches(box))
                appendEnds(ends, segment);
        }
    };
    forEachObjectWith<Geometry::Polyline>(fragment, [&](const auto& object) { addChain(object.points); });
    forEachObjectWith<Geometry::Polygon>(fragment, [&](const auto& object) {
        if (extentOf(object).touches(box))
            std::ranges::for_each(rimOf(object.points), addChain);
    });
    return ends;
}

List<Points> straightSides(const Shape& shape)
{
    List<Points> sides;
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
    const Points touching = carriedByContact(index, moving, canFollow);
    const Points ends = endsOf(moving) + touching;
    std::vector<Edge> nearby;
    index.forEachEdge(Box::of(ends).grown(touchingDistance), [&](const Edge& edge) {
        if (canFollow(edge))
            nearby.push_back(edge);
    });
    m_carried = PointSet(nearby.empty() ? ends : verticesAlong(index, moving) + touching);

    std::vector<Segment> changing;
    for (const Edge& edge : nearby) {
        if (!m_carried.on(edge).isEmpty()) {
            changing.push_back({edge.a, edge.b});
            m_followers.append(edge.shape);
        }
    }
    m_followers = eachOnce(std::move(m_followers));
    m_marks = changing.empty() ? m_carried
                               : PointSet(m_carried.points() + verticesAlong(index, changing) +
                                          feetOf(contactsNear(index, Box::of(endsOf(changing)))));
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
    for (std::ptrdiff_t index = 0; index < tees.size(); ++index) {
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

PadLinks::PadLinks(const List<Zone>& zones, const List<Id>& moving, const std::function<bool(Id)>& canFollow)
{
    const auto isMoving = [&](const Zone& zone) { return std::ranges::binary_search(moving, zone.id); };
    List<Zone> pads = zones;
    pads.removeIf([&](const Zone& zone) { return !zone.teleport || !isMoving(zone); });
    for (const Zone& sender : zones) {
        const auto receives = [&](const Zone& zone) { return encloses(zone.points, *sender.teleport); };
        if (!sender.teleport || receives(sender) || !canFollow(sender.id))
            continue;
        const auto pad = std::ranges::find_if(std::as_const(pads), receives);
        if (pad == std::as_const(pads).end())
            continue;
        m_links.append({sender.id, *sender.teleport, pad->id, pad->points});
        if (!isMoving(sender))
            m_followers.append(sender.id);
    }
}

void PadLinks::follow(Fragment& fragment) const
{
    for (const Link& link : m_links) {
        const auto zone = [&](Id id) -> Zone& { return *std::ranges::find(fragment.zones, id, &Zone::id); };
        zone(link.sender).teleport = carriedWithin(link.destination, link.outline, zone(link.pad).points);
    }
}

void transformWithJoints(Fragment& fragment, const List<Id>& moving, const Joints& joints, const QTransform& transform)
{
    const auto isMoving = [&](const Object& object) { return std::ranges::binary_search(moving, object.id); };
    Box moved;
    if (!fragment.zones.isEmpty()) { // nothing else has a destination
        forEachObject(std::as_const(fragment),
                      [&](const auto& object) { moved = isMoving(object) ? moved.united(extentOf(object)) : moved; });
    }
    forEachObject(fragment, [&]<class T>(T& object) {
        if constexpr (hasTrait<T, Indexed::Yes>) {
            // Turning and scaling round each point by itself, which can open a T between two shapes that both move.
            const bool needsJoints = isMoving(object) ? transform.isScaling() && makesJoints(object) &&
                                                            joints.movesAnEndOf(shapeOf(object).edge(0))
                                                      : std::ranges::binary_search(joints.followers(), object.id);
            if (needsJoints) {
                object.points = joints.pointsAfter(shapeOf(object), transform);
                return;
            }
        }
        if (!isMoving(object))
            return;
        if constexpr (hasTrait<T, Indexed::Yes>) {
            if (makesJoints(object) &&
                !object.motion->pivot) { // there can be a million, and these are all their places
                for (Vec2& point : object.points)
                    point = transformed(point, transform);
                return;
            }
        }
        transformObject(Record::of(object), transform, moved);
    });
}

List<Id> shapesThrough(const WallIndex& index, const Points& places)
{
    List<Id> shapes;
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
    for (std::ptrdiff_t end = 1; end < chain.size(); ++end) {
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

std::set<int> coveredSegments(const WallIndex& index, const Points& chain,
                              const std::function<bool(const Edge&)>& counts)
{
    std::set<int> covered;
    for (int start = 0; start + 1 < chain.size(); ++start) {
        index.forEachEdge(Box::around(chain[start], touchingDistance), [&](const Edge& edge) {
            if (liesOn(edge, chain[start]) && liesOn(edge, chain[start + 1]) && counts(edge))
                covered.insert(start);
        });
    }
    return covered;
}

void weld(Fragment& fragment, const Points& places)
{
    const PointSet joints(places);
    forEachObjectWith<Indexed::Yes>(fragment, [&](auto& object) {
        object.points =
            withInsertions(shapeOf(object), std::identity(), [&](const Segment& edge) { return joints.within(edge); });
    });
}

List<Id> connectedShapes(const WallIndex& index, List<Id> shapes, const std::function<bool(Id)>& counts)
{
    QSet<Id> seen(shapes.begin(), shapes.end());
    for (std::ptrdiff_t next = 0; next < shapes.size(); ++next) {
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
