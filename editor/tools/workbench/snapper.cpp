#include "editor/tools/workbench/snapper.h"

#include "core/authoring/edit/outlines.h"
#include "core/authoring/edit/point_set.h"
#include "core/authoring/edit/transform.h"
#include "core/base/angles.h"
#include "core/geometry/wall_index.h"
#include "editor/canvas/canvas.h"
#include "editor/canvas/overlay.h"
#include "editor/document/document.h"
#include "editor/ui/theme.h"

#include <QPainterPath>

namespace gloam {
namespace {

constexpr double snapReach = 8; // screen pixels
constexpr double angleStep = 15;
constexpr double anglePull = 3; // degrees

double nearestRoundAngle(double degrees)
{
    return std::round(degrees / angleStep) * angleStep;
}

/// The point of the line through `from` along `way` that is level with `mark` on the axis that the line follows most.
Vec2 levelWith(Vec2 from, Vec2 way, Vec2 mark)
{
    const double steps = std::abs(way.x) >= std::abs(way.y) ? (mark.x - from.x) / way.x : (mark.y - from.y) / way.y;
    return roundedTo(from + way * steps, 1e4);
}

QPainterPath figureOf(SnapKind kind)
{
    QPainterPath figure;
    const auto addLine = [&](QPointF end) {
        figure.moveTo(-end);
        figure.lineTo(end);
    };
    if (kind == SnapKind::Vertex) {
        figure.addRect(-6, -6, 12, 12);
    } else if (kind == SnapKind::Crossing) {
        addLine({6, 6});
        addLine({6, -6});
    } else if (kind == SnapKind::Midpoint) {
        figure.addPolygon(QPolygonF({{0, -7}, {7, 5}, {-7, 5}, {0, -7}}));
    } else if (kind == SnapKind::Edge) {
        figure.addEllipse(QPointF(), 5, 5);
    } else if (kind == SnapKind::Angle) {
        figure.addPolygon(QPolygonF({{0, -7}, {7, 0}, {0, 7}, {-7, 0}, {0, -7}}));
    } else if (kind == SnapKind::Grid) {
        addLine({5, 0});
        addLine({0, 5});
    } else {
        figure.addEllipse(QPointF(), 1, 1);
    }
    return figure;
}

} // namespace

double Snapper::reach() const
{
    return snapReach / m_canvas.zoom();
}

Vec2 Snapper::unsnapped(Vec2 place) const
{
    return roundedTo(place, std::pow(10, std::max(0.0, std::ceil(std::log10(m_canvas.zoom() / 2)))));
}

Vec2 Snapper::rounded(Vec2 place) const
{
    const double step = m_canvas.look().gridSize;
    return usesGrid ? roundedTo(place / step, 1) * step : unsnapped(place);
}

double Snapper::snapAngle(double degrees, Qt::KeyboardModifiers modifiers) const
{
    const double round = nearestRoundAngle(degrees);
    const bool isPulled =
        usesAngles && !modifiers.testFlag(Qt::ControlModifier) && std::abs(round - degrees) <= anglePull;
    return (isPulled || modifiers.testFlag(Qt::ShiftModifier) ? round : std::round(degrees)) + 0.0;
}

Snap Snapper::snap(const Pointer& pointer, const SnapRules& rules) const
{
    if (pointer.has(Qt::ControlModifier))
        return alongAxis(pointer, rules, {}).value_or(Snap{unsnapped(pointer.at)});
    const std::vector<Segment> edges = edgesNear(pointer.at, rules);
    if (rules.from && pointer.has(Qt::ShiftModifier))
        return toAngle(pointer.at, *rules.from, edges);
    if (const auto straight = alongAxis(pointer, rules, edges))
        return *straight;
    if (const auto corner = toCorner(pointer.at, edges, rules.ownVertices))
        return *corner;
    if (const auto onEdge = edges.empty() ? std::nullopt : toEdge(pointer.at, edges.front()))
        return *onEdge;
    if (usesGrid)
        return {rounded(pointer.at), SnapKind::Grid};
    if (usesAngles && rules.from) {
        const double degrees = angleOf(pointer.at - *rules.from);
        const Snap angled = toAngle(pointer.at, *rules.from, {});
        if (std::abs(nearestRoundAngle(degrees) - degrees) <= anglePull && distance(angled.at, pointer.at) <= reach())
            return angled;
    }
    return {unsnapped(pointer.at)};
}

/// The nearest few, nearest first. The arena's border counts.
std::vector<Segment> Snapper::edgesNear(Vec2 place, const SnapRules& rules) const
{
    std::vector<Segment> edges;
    if (!usesWalls || !rules.toWalls)
        return edges;
    const auto consider = [&](const Segment& edge) {
        if (edge.a != edge.b && distance(edge, place) <= reach())
            edges.push_back(edge);
    };
    const Document& document = m_canvas.document();
    document.wallsBeforeDraft().forEachEdge(Box::around(place, reach()), [&](const Edge& edge) {
        if (document.isShown(edge.shape) && !(rules.ignores && rules.ignores(edge)))
            consider(edge);
    });
    const Points border = document.level().arena().corners();
    for (std::ptrdiff_t side = 0; side < border.size(); ++side)
        consider({border[side], border[(side + 1) % border.size()]});
    std::ranges::sort(edges, {}, [&](const Segment& edge) { return distance(edge, place); });
    edges.resize(std::min<std::size_t>(edges.size(), 16));
    return edges;
}

std::optional<Snap> Snapper::toCorner(Vec2 place, const std::vector<Segment>& edges, const Points& ownVertices) const
{
    std::optional<Snap> best;
    const auto consider = [&](Vec2 corner, SnapKind kind) {
        if (distance(corner, place) < (best ? distance(best->at, place) : reach()))
            best = {corner, kind};
    };
    for (const Vec2 vertex : ownVertices)
        consider(vertex, SnapKind::Vertex);
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        consider(edge->a, SnapKind::Vertex);
        consider(edge->b, SnapKind::Vertex);
        for (auto other = edges.begin(); other != edge; ++other) {
            if (const std::optional<Vec2> crossed = crossing(*edge, *other))
                consider(roundedTo(*crossed, 1e4), SnapKind::Crossing);
        }
    }
    return best;
}

/// With the grid on, the stops along an edge are where it crosses grid lines, and its midpoint is one more.
std::optional<Snap> Snapper::toEdge(Vec2 place, const Segment& edge) const
{
    const Vec2 foot = nearestOn(edge, place);
    if (usesGrid && distance(rounded(place), place) < distance(foot, place))
        return {};
    const Vec2 stop = roundedTo(nearestOn(edge, levelWith(edge.a, edge.b - edge.a, rounded(foot))), 1e4);
    const Vec2 middle = roundedTo(lerp(edge.a, edge.b, 0.5), 1e4);
    if (distance(middle, foot) <= (usesGrid ? std::min(reach(), distance(stop, foot)) : reach()))
        return Snap{middle, SnapKind::Midpoint};
    return Snap{stop, SnapKind::Edge};
}

/// Nothing unless the gesture runs straight across or down. Then only what lies on its line catches, or a corner that
/// the pointer has left the line for.
std::optional<Snap> Snapper::alongAxis(const Pointer& pointer, const SnapRules& rules,
                                       const std::vector<Segment>& edges) const
{
    const std::optional<Vec2> start = rules.start ? rules.start : rules.from;
    if (!start)
        return {};
    const Vec2 place = pointer.at;
    const Vec2 moved = place - *start;
    const Vec2 way = std::abs(moved.x) >= std::abs(moved.y) ? Vec2{1, 0} : Vec2{0, 1};
    const auto aside = [&](Vec2 offset) { return std::abs(cross(way, offset)); };
    const auto onLine = [&](Vec2 mark) { return way.x == 1 ? Vec2{mark.x, start->y} : Vec2{start->x, mark.y}; };

    constexpr double steepestSlope = 1.0 / 4;
    const bool isFree = pointer.has(Qt::ControlModifier) || !(usesGrid || usesAngles);
    const double wobble = isFree ? 0.5 / m_canvas.zoom() : reach();
    if (aside(moved) > std::min(wobble, steepestSlope * length(moved)))
        return {};
    if (pointer.has(Qt::ControlModifier))
        return Snap{onLine(unsnapped(place))};

    const std::optional<Snap> corner = toCorner(place, edges, rules.ownVertices);
    if (corner && aside(corner->at - place) <= aside(moved) + touchingDistance)
        return corner;
    const Vec2 foot = onLine(place);
    const Vec2 stop = onLine(rounded(place));
    for (const Segment& edge : edges) {
        const std::optional<Vec2> crossed = crossing({foot - way * reach(), foot + way * reach()}, edge);
        if (crossed && (!usesGrid || distance(*crossed, foot) <= distance(stop, foot) + touchingDistance))
            return Snap{onLine(roundedTo(*crossed, 1e4)), SnapKind::Edge};
        // An edge at a slight slant to the line is being followed, and not the line.
        if (!crossed && cross(way, edge.b - edge.a) != 0 && distance(edge, place) < aside(moved))
            return {};
    }
    return Snap{stop, usesGrid ? SnapKind::Grid : usesAngles ? SnapKind::Angle : SnapKind::Nothing};
}

Snap Snapper::toAngle(Vec2 place, Vec2 from, const std::vector<Segment>& edges) const
{
    const Vec2 way = heading(nearestRoundAngle(angleOf(place - from)));
    const Vec2 foot = from + way * dot(place - from, way);
    for (const Segment& edge : edges) {
        if (const std::optional<Vec2> crossed = crossing({foot - way * reach(), foot + way * reach()}, edge))
            return {roundedTo(*crossed, 1e3), SnapKind::Edge};
    }
    return {levelWith(from, way, rounded(foot)), SnapKind::Angle};
}

void paintSnap(Overlay& overlay, const Snap& snap)
{
    overlay.sign(snap.at, figureOf(snap.kind), theme::accent);
}

} // namespace gloam
