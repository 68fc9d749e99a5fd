#include "core/render/abutments.h"

#include "core/geometry/shapes/rim.h"
#include "core/render/raster/coverage.h"

namespace gloam {
namespace {

using Stretch = Abutments::Stretch;

struct SolidEdge {
    Stretch stretch;
    bool side; // on which its solid lies
    const Polygon* polygon;
};

/// None if it slants, or has no length.
std::optional<Stretch> stretchBetween(Vec2 a, Vec2 b)
{
    if ((a.x == b.x) == (a.y == b.y))
        return {};
    return a.x == b.x ? Stretch{true, a.x, std::min(a.y, b.y), std::max(a.y, b.y)}
                      : Stretch{false, a.y, std::min(a.x, b.x), std::max(a.x, b.x)};
}

bool shareALine(const Stretch& a, const Stretch& b)
{
    return a.isVertical == b.isVertical && a.place == b.place;
}

/// Those of `sorted` that overlap `edge`.
std::span<const Stretch> overlapping(std::span<const Stretch> sorted, const Stretch& edge)
{
    const auto startOf = [](const Stretch& each) { return std::tuple(each.isVertical, each.place, each.from); };
    const auto endOf = [](const Stretch& each) { return std::tuple(each.isVertical, each.place, each.to); };
    const auto first = std::ranges::upper_bound(sorted, startOf(edge), {}, endOf);
    return {first, std::ranges::lower_bound(first, sorted.end(), endOf(edge), {}, startOf)};
}

/// What `sorted` leave of `edge`, from its start to its end.
std::vector<Segment> partsOutside(const Segment& edge, std::span<const Stretch> sorted)
{
    const std::optional<Stretch> whole = stretchBetween(edge.a, edge.b);
    if (!whole)
        return {edge};
    const auto at = [line = *whole](double along) {
        return line.isVertical ? Vec2{line.place, along} : Vec2{along, line.place};
    };
    const bool isBackwards = edge.a != at(whole->from);
    std::vector<Segment> parts;
    const auto add = [&](double from, double to) {
        if (from < to)
            parts.push_back(isBackwards ? Segment{at(to), at(from)} : Segment{at(from), at(to)});
    };
    double from = whole->from;
    for (const Stretch& gap : overlapping(sorted, *whole))
        add(std::exchange(from, gap.to), gap.from);
    add(from, whole->to);
    if (isBackwards)
        std::ranges::reverse(parts);
    return parts;
}

/// Adds one that starts no earlier than any of `sorted`, and keeps them apart.
void addStretch(std::vector<Stretch>& sorted, const Stretch& stretch)
{
    if (!sorted.empty() && shareALine(sorted.back(), stretch) && sorted.back().to >= stretch.from)
        sorted.back().to = std::max(sorted.back().to, stretch.to);
    else
        sorted.push_back(stretch);
}

void addSolidEdges(std::vector<SolidEdge>& edges, const Polygon& polygon)
{
    const Points& points = polygon.points;
    const bool isClockwise = runsClockwise(points);
    for (std::ptrdiff_t index = 0; index < points.size(); ++index) {
        const Vec2 a = points[index];
        const Vec2 b = points[(index + 1) % points.size()];
        if (const std::optional<Stretch> stretch = stretchBetween(a, b))
            edges.push_back({*stretch, (a.x < b.x || a.y < b.y) == isClockwise, &polygon});
    }
}

bool areAlike(const Polygon& a, const Polygon& b)
{
    return a.color == b.color && a.blocks == b.blocks && a.hurts == b.hurts && a.skin == b.skin;
}

} // namespace

void Abutments::find(const List<Polygon>& all, const std::vector<const Polygon*>& shown)
{
    if (m_all.isSharedWith(all) && m_shown == shown)
        return;
    m_all = all;
    m_shown = shown;
    m_shared.clear();

    std::vector<SolidEdge> edges;
    for (const Polygon* polygon : shown) {
        if (!polygon->motion->isMoving() && !polygon->when.isSet() && !polygon->skin->hidden)
            addSolidEdges(edges, *polygon);
    }
    std::ranges::sort(edges, {}, &SolidEdge::stretch);
    std::array<const SolidEdge*, 2> furthest{}; // along the line so far, on each side of it
    for (const SolidEdge& edge : edges) {
        const Stretch& own = edge.stretch;
        const SolidEdge* other = furthest[!edge.side];
        if (other && shareALine(other->stretch, own) && other->stretch.to > own.from &&
            other->polygon != edge.polygon && areAlike(*other->polygon, *edge.polygon)) {
            for (const Polygon* polygon : {edge.polygon, other->polygon})
                addStretch(m_shared[polygon],
                           {own.isVertical, own.place, own.from, std::min(own.to, other->stretch.to)});
        }
        const SolidEdge*& last = furthest[edge.side];
        if (!last || !shareALine(last->stretch, own) || last->stretch.to < own.to)
            last = &edge;
    }
}

List<Points> Abutments::rimOf(const Polygon& polygon, const Points& points) const
{
    List<Points> whole = gloam::rimOf(points);
    const auto shared = m_shared.find(&polygon);
    if (shared == m_shared.end())
        return whole;
    List<Points> rim;
    for (const Points& chain : whole) {
        for (std::ptrdiff_t end = 1; end < chain.size(); ++end) {
            for (const Segment& part : partsOutside({chain[end - 1], chain[end]}, shared->second)) {
                if (rim.isEmpty() || rim.last().last() != part.a)
                    rim.append({part.a});
                rim.last().append(part.b);
            }
        }
    }
    return rim;
}

Points Abutments::fillOf(const Polygon& polygon, const Points& points, const Camera& camera) const
{
    const auto shared = m_shared.find(&polygon);
    if (shared == m_shared.end())
        return points;
    Points fill = points;
    for (std::ptrdiff_t index = 0; index < points.size(); ++index) {
        const std::ptrdiff_t next = (index + 1) % points.size();
        const std::optional<Stretch> edge = stretchBetween(points[index], points[next]);
        if (!edge || overlapping(shared->second, *edge).empty())
            continue;
        const Vec2 pixel = camera.toImage(points[index]);
        const Vec2 border = camera.toLevel({std::round(pixel.x), std::round(pixel.y)});
        const auto across = edge->isVertical ? &Vec2::x : &Vec2::y;
        fill[index].*across = fill[next].*across = border.*across;
    }
    return fill;
}

} // namespace gloam
