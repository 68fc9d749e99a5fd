#include "core/authoring/solver/walkways.h"

#include "core/sim/player_rules.h"

#include <tuple>

namespace gloam {
namespace {

/// Where a fence is so near a wall that the circle's centre cannot pass between them. They do not name the fence.
std::vector<Gap> gapsBesideFences(WallIndex walls, std::span<const Shape> fences, double radius,
                                  const Progress& progress)
{
    if (fences.empty())
        return {};
    walls.update(fences);
    const auto isFence = [&](ShapeId id) { return std::ranges::count(fences, id, &Shape::id) > 0; };
    std::vector<Gap> gaps = findGaps(walls, Blocks::Movement, radius + circleSkin, progress);
    std::erase_if(gaps, [&](const Gap& gap) { return isFence(gap.from) == isFence(gap.to); });
    for (Gap& gap : gaps)
        (isFence(gap.from) ? gap.from : gap.to) = 0;
    return gaps;
}

/// The gaps that the circle cannot pass, each once, naming no shapes but doors.
std::vector<Gap> narrowGaps(const WallIndex& walls, std::span<const Shape> fences, double radius,
                            const Progress& progress)
{
    std::vector<Gap> gaps = findGaps(walls, Blocks::Movement, 2 * radius + circleSkin, progress);
    std::ranges::copy(gapsBesideFences(walls, fences, radius, progress), std::back_inserter(gaps));
    for (Gap& gap : gaps) {
        for (ShapeId* id : {&gap.from, &gap.to}) {
            if (*id != 0 && walls.shape(*id)->kind != ShapeKind::Door)
                *id = 0;
        }
        if (auto& [a, b] = gap.span; std::tie(b.x, b.y) < std::tie(a.x, a.y))
            std::swap(a, b);
    }
    const auto key = [](const Gap& gap) {
        const auto [a, b] = gap.span;
        return std::tuple(a.x, a.y, b.x, b.y, gap.from, gap.to);
    };
    std::ranges::sort(gaps, {}, key);
    gaps.erase(std::ranges::unique(gaps, {}, key).begin(), gaps.end());
    return gaps;
}

WallIndex withPlugs(WallIndex walls, const std::vector<Gap>& gaps, std::span<const Shape> fences)
{
    std::vector<Shape> plugs;
    for (std::ptrdiff_t k = std::ptrdiff_t(gaps.size()) - 1; k >= 0; --k) { // the index takes rising ids fastest
        const auto [a, b] = gaps[k].span;
        // Rounding must not leave an end short of a slanted wall.
        const auto extended = [](Vec2 end, Vec2 other) {
            return onLattice(end) == end ? end : end + normalized(end - other) * (4 * weldDistance);
        };
        plugs.push_back({ShapeId(-1 - k), {extended(a, b), extended(b, a)}, Blocks::Movement, ShapeKind::Door});
    }
    plugs.insert(plugs.end(), fences.begin(), fences.end());
    walls.update(plugs);
    return walls;
}

OpenDoors allDoors(const WallIndex& walls)
{
    OpenDoors doors;
    walls.forEachFace(walls.arena(), [&](const Edge& edge) {
        if (edge.kind == ShapeKind::Door)
            doors.insert(edge.shape);
    });
    return doors;
}

} // namespace

Walkways::Walkways(const WallIndex& walls, double radius, const Progress& progress, std::span<const Shape> fences)
    : m_walls(walls),
      m_radius(collisionRadius(radius)),
      m_gaps(narrowGaps(walls, fences, m_radius, progress)),
      m_plan(withPlugs(walls, m_gaps, fences)),
      m_allDoors(allDoors(walls))
{
}

void Walkways::forEachObstacle(const Opening& opening, const OpenDoors& open,
                               const std::function<void(const Obstacle&)>& visit) const
{
    for (const ShapeId id : opening.doors) {
        const Gap gap = id < 0 ? m_gaps[-1 - id] : Gap{.span = opening.span, .from = id};
        if (open.contains(gap.from) || open.contains(gap.to))
            continue;
        if (gap.from != 0 || gap.to == 0)
            visit({gap.from, gap.span});
        if (gap.to != 0)
            visit({gap.to, gap.span});
    }
}

std::optional<Obstacle> Walkways::worstObstacle(const Opening& opening, const OpenDoors& open) const
{
    std::optional<Obstacle> worst;
    forEachObstacle(opening, open, [&](const Obstacle& obstacle) {
        if (!worst || widthOf(obstacle) < widthOf(*worst))
            worst = obstacle;
    });
    return worst;
}

bool Walkways::isAlwaysShut(const Opening& opening) const
{
    return std::ranges::any_of(
        opening.doors, [&](ShapeId id) { return id < 0 && m_gaps[-1 - id].from == 0 && m_gaps[-1 - id].to == 0; });
}

double Walkways::widthOf(const Obstacle& obstacle) const
{
    return obstacle.door != 0 ? m_radius : distance(obstacle.span.a, obstacle.span.b);
}

Points Walkways::placesIn(const Capsule& target) const
{
    // A room that reaches into the target holds its whole outline, or a stretch that ends at the outline of a wall.
    const auto [a, b] = target.core;
    const Vec2 middle = (a + b) / 2;
    const Vec2 across = (a == b ? Vec2{1, 0} : normalized(perpendicular(b - a))) * target.radius;
    std::vector<Vec2> candidates{middle, middle + across, middle - across};
    appendWallMeetings(target, candidates);
    return placesAmong(candidates, target);
}

Points Walkways::placesTouching(Vec2 token, double tokenRadius) const
{
    // The token is touched from a disc, less the shadows that walls cast from its centre. So the outline that a room
    // reaches across is made of arcs, which placesIn() covers, and of the edges of those shadows.
    const Capsule disc{{token, token}, m_radius + tokenRadius};
    Points places = placesIn(disc) + placesAmong(placesBesideShadows(token, tokenRadius), disc);
    places.removeIf([&](Vec2 place) { return !isUnobstructed(m_walls, m_allDoors, token, place); });
    return places;
}

/// A shadow's edge runs on from the end of a wall, and the circle fits on it no sooner than its radius beyond that end.
/// So only the ends within the token's own circle matter.
std::vector<Vec2> Walkways::placesBesideShadows(Vec2 token, double tokenRadius) const
{
    std::vector<Vec2> ends;
    m_walls.forEachFace(Box::around(token, tokenRadius), [&](const Edge& edge) {
        for (const Vec2 end : {edge.a, edge.b}) {
            if (has(edge.blocks, Blocks::Movement) && end != token && distance(end, token) <= tokenRadius)
                ends.push_back(end);
        }
    });
    std::ranges::sort(ends, {}, [](Vec2 end) { return std::pair(end.x, end.y); });
    ends.erase(std::ranges::unique(ends).begin(), ends.end());

    std::vector<Vec2> places;
    for (const Vec2 end : ends) {
        const Vec2 aside = perpendicular(normalized(end - token)) * (4 * weldDistance);
        for (const Vec2 beside : {end + aside, end - aside}) {
            const Vec2 way = normalized(beside - token);
            if (isUnobstructed(m_walls, m_allDoors, token, beside + way * (m_radius / 2)))
                appendWallMeetings({{beside, token + way * (m_radius + tokenRadius)}, 0}, places);
        }
    }
    return places;
}

/// Adds where the circle's centre is on `outline` while it touches a wall or the border.
void Walkways::appendWallMeetings(const Capsule& outline, std::vector<Vec2>& points) const
{
    const double clear = m_radius + circleSkin;
    for (const Segment& side : sidesOf(m_walls.arena()))
        appendMeetings(outline, {side, clear}, points);
    m_walls.forEachFace(outline.core.box().grown(outline.radius + clear), [&](const Edge& edge) {
        if (has(edge.blocks, Blocks::Movement))
            appendMeetings(outline, {edge, clear}, points);
    });
}

Points Walkways::placesAmong(const std::vector<Vec2>& candidates, const Capsule& target) const
{
    Points places;
    for (const Vec2 place : candidates) {
        if (distance(target.core, place) <= target.radius + circleSkin && m_walls.arena().contains(place) &&
            m_walls.fits(place, m_radius, m_allDoors))
            places.append(place);
    }
    return places;
}

} // namespace gloam
