#include "core/authoring/solver/goal_field.h"

#include <queue>

namespace gloam {
namespace {

/// The first exit that can be reached, after the keys that the way to it needs, in order. Empty if there is none.
List<const Token*> errands(const Level& level, const Reachability& reach)
{
    std::map<Id, const Token*> tokens;
    for (const Token& token : level.tokens)
        tokens[token.id] = &token;
    List<const Token*> found; // the first of each key, up to the exit
    std::set<std::string> keys;
    for (const Id id : reach.touched()) {
        if (const Token* token = tokens[id]; token->kind == TokenKind::Key && !keys.contains(token->key)) {
            keys.insert(token->key);
            found.append(token);
        } else if (token->kind == TokenKind::Exit) {
            found.append(token);
            break;
        }
    }
    if (found.isEmpty() || found.last()->kind != TokenKind::Exit)
        return {};

    List<const Token*> needed;
    std::set<std::string> keysNeeded;
    std::ranges::reverse(found);
    for (const Token* token : std::as_const(found)) {
        if (!needed.isEmpty() && !keysNeeded.contains(token->key))
            continue;
        needed.prepend(token);
        for (const ShapeId door : reach.doorsBefore(token->id)) {
            if (!reach.keyOf(door).empty())
                keysNeeded.insert(reach.keyOf(door));
        }
    }
    return needed;
}

/// Where to walk to, for `errand` or any token that does as well.
Points targetsFor(const Token& errand, const Level& level, const Reachability& reach)
{
    Points targets;
    for (const Token& token : level.tokens) {
        if (token.kind != errand.kind || (token.kind == TokenKind::Key && token.key != errand.key))
            continue;
        const Points places = reach.placesAt(token);
        const bool isOnlyFromOneRoom = std::ranges::none_of(places, [&](Vec2 place) {
            return reach.walkways().walls().sweepPoint(token.at, place, Blocks::Movement).has_value();
        });
        targets += places.contains(token.at) && isOnlyFromOneRoom ? Points{token.at} : places;
    }
    return targets;
}

/// The part of an opening that keeps `margin` from its ends.
Segment middlePart(const Segment& span, double margin)
{
    const double fraction = std::min(0.5, margin / distance(span.a, span.b));
    return {lerp(span.a, span.b, fraction), lerp(span.b, span.a, fraction)};
}

} // namespace

GoalField::GoalField(const Level& level, const WallIndex& walls, const Progress& progress)
{
    const Token* player = findToken(level, TokenKind::Player);
    if (!player || !findToken(level, TokenKind::Exit))
        return;
    const Reachability reach(level, walls, *player, progress);
    const List<const Token*> route = errands(level, reach);
    m_isReachable = !route.isEmpty() || reach.isStuck(); // a player who is wedged in might yet slide free
    m_plan = reach.walkways().plan();

    std::set<std::string> keysHeld{std::string()};
    for (const Token* errand : route) {
        if (progress.isCancelled())
            return;
        OpenDoors open;
        for (const ShapeId door : reach.doors().ids()) {
            if (keysHeld.contains(reach.keyOf(door)))
                open.insert(door);
        }
        m_stages.push_back({errand->key, waysTo(targetsFor(*errand, level, reach), reach.walkways(), open)});
        keysHeld.insert(errand->key);
    }
    for (std::ptrdiff_t k = route.size() - 2; k >= 0; --k) {
        const Stage& next = m_stages[k + 1];
        double longest = 0;
        for (const Vec2 place : reach.placesAt(*route[k])) {
            if (const double walk = next.ways[m_plan.triangleAt(place)].from(place); walk < Box::far)
                longest = std::max(longest, walk);
        }
        m_stages[k].afterwards = longest + next.afterwards;
    }
}

double GoalField::distance(Vec2 at, const Strings& keysHeld) const
{
    if (m_stages.empty())
        return Box::far;
    const auto stage = std::find_if(m_stages.begin(), m_stages.end() - 1,
                                    [&](const Stage& errand) { return !keysHeld.contains(errand.key); });
    return stage->ways[m_plan.triangleAt(at)].from(at) + stage->afterwards;
}

/// The least, over the points of the span, of the way there and the way on, which is taken to vary evenly along it.
double GoalField::WayOn::from(Vec2 point) const
{
    const double width = gloam::distance(span.a, span.b);
    if (width < 1e-6)
        return fromA + gloam::distance(point, span.a);
    const Vec2 along = (span.b - span.a) / width;
    const double slope = std::clamp((fromB - fromA) / width, -0.999999, 0.999999);
    const double height = std::abs(cross(along, point - span.a));
    const double best = dot(point - span.a, along) - height * slope / std::sqrt(1 - slope * slope);
    const double offset = std::clamp(best, 0.0, width);
    return fromA + slope * offset + gloam::distance(point, span.a + along * offset);
}

/// Dijkstra's algorithm over the triangles, from the targets. Each keeps the opening that is best as seen from its
/// middle. Distances are interpolated along openings, as in Field D*, so walks cross them at any angle.
std::vector<GoalField::WayOn> GoalField::waysTo(const Points& targets, const Walkways& walkways,
                                                const OpenDoors& open) const
{
    std::vector<WayOn> ways(m_plan.triangleCount());
    std::vector<double> best(ways.size(), Box::far);
    std::vector<bool> isSettled(ways.size());
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](int triangle, const WayOn& way, double rank) {
        if (rank >= best[triangle])
            return;
        best[triangle] = rank;
        ways[triangle] = way;
        queue.emplace(rank, triangle);
    };
    for (const Vec2 target : targets)
        offer(m_plan.triangleAt(target), {{target, target}, 0, 0}, 0);

    while (!queue.empty()) {
        const int triangle = queue.top().second;
        queue.pop();
        if (isSettled[triangle])
            continue;
        isSettled[triangle] = true;
        m_plan.forEachOpening(triangle, [&](const Opening& opening) {
            if (isSettled[opening.neighbour] || walkways.worstObstacle(opening, open))
                return;
            const Segment span = middlePart(opening.span, walkways.radius());
            const WayOn way{span, ways[triangle].from(span.a), ways[triangle].from(span.b)};
            const auto [a, b, c] = m_plan.corners(opening.neighbour);
            offer(opening.neighbour, way, way.from((a + b + c) / 3));
        });
    }
    return ways;
}

} // namespace gloam
