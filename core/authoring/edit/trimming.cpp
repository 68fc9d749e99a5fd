#include "core/authoring/edit/trimming.h"

#include "core/authoring/edit/point_set.h"
#include "core/authoring/edit/transform.h"
#include "core/authoring/edit/wall_edits.h"

#include <algorithm>

namespace gloam {
namespace {

class Trimmer {
public:
    Trimmer(const WallIndex& walls, const Shape& wall, const std::function<bool(ShapeId)>& counts)
        : m_walls(walls), m_wall(wall), m_counts(counts)
    {
    }

    SegmentParts partsAround(int index, Vec2 place) const
    {
        const std::set<double> cuts = cutsOn(index);
        const double fraction = fractionAt(m_wall.edge(index), place);
        const SegmentPart first = partAt(index, cuts, fraction);
        SegmentParts parts{first};
        for (const int way : {1, -1})
            extend(parts, index, way, first, cuts);
        return parts;
    }

private:
    /// Next to an end it is exactly that end.
    static double fractionAt(const Segment& segment, Vec2 place)
    {
        const Vec2 foot = nearestOn(segment, place);
        if (distance(foot, segment.a) <= touchingDistance)
            return 0;
        if (distance(foot, segment.b) <= touchingDistance)
            return 1;
        return distance(segment.a, foot) / distance(segment.a, segment.b);
    }

    static SegmentPart partAt(int index, std::set<double> cuts, double fraction)
    {
        cuts.insert({0, 1});
        const auto end = fraction < 1 ? cuts.upper_bound(fraction) : std::prev(cuts.end());
        return {index, *std::prev(end), *end};
    }

    /// Goes on from `part` of the segment `index`, forwards or backwards, for as long as nothing stops it.
    void extend(SegmentParts& parts, int index, int way, SegmentPart part, std::set<double> cuts) const
    {
        const double farEnd = way > 0 ? 1 : 0;
        while ((way > 0 ? part.to : part.from) == farEnd && !cuts.contains(farEnd)) {
            const int next = neighbourOf(index, way);
            if (next < 0 || isCorner(m_wall.edge(index), m_wall.edge(next)))
                return;
            index = next;
            cuts = cutsOn(index);
            part = partAt(index, cuts, 1 - farEnd);
            if (!parts.insert(part).second)
                return;
        }
    }

    /// -1 past an end.
    int neighbourOf(int index, int way) const
    {
        const int count = m_wall.edgeCount();
        if (isLoop(m_wall.points))
            return (index + way + count) % count;
        return index + way < count ? index + way : -1;
    }

    static bool isCorner(const Segment& one, const Segment& other)
    {
        constexpr double cosineOfGentleBend = 0.85; // 32°: the smallest circle that the editor draws turns by 30°
        const Vec2 u = one.b - one.a;
        const Vec2 v = other.b - other.a;
        return dot(u, v) < cosineOfGentleBend * length(u) * length(v);
    }

    /// The fractions at which other edges cross or touch a segment.
    std::set<double> cutsOn(int index) const
    {
        const Edge edge = m_wall.edge(index);
        const double toFace = m_wall.thickness / 2 + touchingDistance;
        std::set<double> cuts;
        m_walls.forEachEdge(edge.box().grown(toFace), [&](const Edge& other) {
            const bool isOwn = other.shape == edge.shape;
            const bool isNeighbour = other.index == neighbourOf(index, 1) || other.index == neighbourOf(index, -1);
            if (isOwn ? other.index == index || isNeighbour : !m_counts(other.shape))
                return;
            if (const std::optional<Vec2> point = crossing(edge, other)) {
                cuts.insert(fractionAt(edge, *point));
                return;
            }
            const Points& chain = m_walls.shape(other.shape)->points;
            for (const Vec2 point : {other.a, other.b}) {
                const bool mayEndOnFace = !isOwn && (point == chain.first() || point == chain.last());
                if (distance(edge, point) <= (mayEndOnFace ? toFace : touchingDistance))
                    cuts.insert(fractionAt(edge, point));
            }
            for (const Vec2 point : {edge.a, edge.b}) {
                if (distance(other, point) <= touchingDistance)
                    cuts.insert(fractionAt(edge, point));
            }
        });
        return cuts;
    }

    const WallIndex& m_walls;
    const Shape& m_wall;
    const std::function<bool(ShapeId)>& m_counts;
};

} // namespace

Segment SegmentPart::on(const Points& chain) const
{
    const auto at = [&](double fraction) {
        if (fraction == 0 || fraction == 1)
            return chain[index + int(fraction)];
        return roundedTo(lerp(chain[index], chain[index + 1], fraction), 1e4);
    };
    return {at(from), at(to)};
}

SegmentParts partsBetweenCrossings(const WallIndex& walls, const Edge& edge, Vec2 place,
                                   const std::function<bool(ShapeId)>& counts)
{
    return Trimmer(walls, *walls.shape(edge.shape), counts).partsAround(edge.index, place);
}

List<Wall> withoutParts(Wall wall, const SegmentParts& parts)
{
    pinPivot(wall);
    // Each part gets a vertex at both ends, which makes it a segment.
    const Points chain = std::exchange(wall.points, {});
    const auto reach = [&](Vec2 point) {
        if (wall.points.isEmpty() || wall.points.last() != point)
            wall.points.append(point);
    };
    std::set<int> segments;
    auto part = parts.begin();
    for (int index = 0; index < chain.size(); ++index) {
        reach(chain[index]);
        for (; part != parts.end() && part->index == index; ++part) {
            const Segment span = part->on(chain);
            reach(span.a);
            if (span.a != span.b)
                segments.insert(int(wall.points.size()) - 1);
            reach(span.b);
        }
    }
    return withoutSegments(wall, segments);
}

} // namespace gloam
