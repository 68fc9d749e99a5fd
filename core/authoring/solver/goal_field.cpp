#include "core/authoring/solver/goal_field.h"

#include <queue>
#include <ranges>
#include <utility>

namespace gloam {
namespace {

constexpr double costOfWaiting = 20; // for a timer to run out

/// The part of an opening that keeps `margin` from its ends.
Segment middlePart(const Segment& span, double margin)
{
    const double fraction = std::min(0.5, margin / distance(span.a, span.b));
    return {lerp(span.a, span.b, fraction), lerp(span.b, span.a, fraction)};
}

} // namespace

/// A stage's distances rest on those of the stages that it leads to, itself included if it has teleporters. So they are
/// worked out over and over until none changes, as in the Bellman-Ford algorithm.
GoalField::GoalField(Course course, const std::vector<Facts>& itinerary, const Progress& progress)
    : m_course(std::move(course))
{
    Facts harmless(m_course.facts().size(), true);
    for (const Facts& facts : std::views::reverse(itinerary)) {
        harmless = harmlessAt(facts, harmless);
        addStage(facts, harmless);
    }
    std::ranges::stable_sort(m_stages, std::greater(),
                             [](const Stage& stage) { return std::ranges::count(stage.situation.facts, 1); });

    // Distances that are interpolated can go on shifting a little, but each pass settles one more leg of the route.
    const std::size_t mostPasses = itinerary.size() + m_course.teleporterCount() + 2;
    bool hasChanged = true;
    for (std::size_t pass = 0; pass < mostPasses && hasChanged; ++pass) {
        hasChanged = false;
        for (int stage = 0; stage < std::ssize(m_stages) && !progress.isCancelled(); ++stage) {
            std::vector<Outlet> outlets = outletsOf(stage);
            if (outlets == m_stages[stage].outlets)
                continue;
            m_stages[stage].outlets = std::move(outlets);
            m_stages[stage].ways = waysIn(stage);
            hasChanged = true;
        }
    }
}

/// Which facts may hold besides `facts`: all but the switches that shut a way, now or before the itinerary needs them.
/// `later` is the answer for the next step.
Facts GoalField::harmlessAt(const Facts& facts, Facts later) const
{
    const Course::Situation situation = m_course.situationWith(facts);
    for (std::size_t fact = 0; fact < facts.size(); ++fact) {
        const Course::Fact::Kind kind = m_course.facts()[fact].kind;
        if (kind != Course::Fact::Kind::Latch && kind != Course::Fact::Kind::Toggle)
            continue;
        Facts more = facts;
        more[fact] = true;
        later[fact] = facts[fact] || (later[fact] && !m_course.isWorse(m_course.situationWith(more), situation));
    }
    return later;
}

/// With those that it becomes as its timers run out.
void GoalField::addStage(const Facts& facts, const Facts& harmless)
{
    constexpr int mostTimers = 4; // whose every subset gets a stage
    if (std::ranges::any_of(m_stages, [&](const Stage& stage) { return stage.situation.facts == facts; }))
        return;
    m_stages.push_back({m_course.situationWith(facts), harmless});
    std::vector<std::size_t> timers;
    for (std::size_t fact = 0; fact < facts.size(); ++fact) {
        if (m_course.isTicking(facts, fact))
            timers.push_back(fact);
    }
    timers.resize(timers.size() > mostTimers ? 1 : timers.size());
    for (const std::size_t timer : timers) {
        Facts later = facts;
        later[timer] = false;
        addStage(later, harmless);
    }
}

std::optional<int> GoalField::stageWith(const Facts& facts) const
{
    const auto found = std::ranges::find_if(m_stages, [&](const Stage& stage) {
        for (std::size_t fact = 0; fact < facts.size(); ++fact) {
            if (facts[fact] != stage.situation.facts[fact] && !(facts[fact] && stage.harmless[fact]))
                return false;
        }
        return true;
    });
    return found == m_stages.end() ? std::nullopt : std::optional(int(found - m_stages.begin()));
}

const GoalField::WayOn& GoalField::wayOn(int stage, int triangle) const
{
    static constexpr WayOn none;
    return m_stages[stage].ways.empty() ? none : m_stages[stage].ways[triangle];
}

double GoalField::distance(int stage, Vec2 at) const
{
    return wayOn(stage, m_course.plan().triangleAt(at)).from(at);
}

double GoalField::distanceAfter(int stage, const Segment& move) const
{
    const Course::Situation& situation = m_stages[stage].situation;
    double least = Box::far;
    for (const auto& [facts, teleport] : m_course.move(situation, move)) {
        if (const std::optional<int> next = facts == situation.facts ? stage : stageWith(facts))
            least = std::min(least, distance(*next, teleport.value_or(move.b)));
    }
    return least;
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

GoalField::Outlet GoalField::outletAcross(const Segment& span, int triangle, const WayOn& beyond) const
{
    const Segment middle = middlePart(span, m_course.playerRadius());
    const WayOn way{middle, beyond.from(middle.a), beyond.from(middle.b)};
    return {triangle, way, way.fromA < Box::far ? way.from(m_course.middleOf(triangle)) : Box::far};
}

std::vector<GoalField::Outlet> GoalField::outletsOf(int stage) const
{
    const Course::Situation& situation = m_stages[stage].situation;
    const auto nextStageWith = [&](std::size_t flipped) {
        Facts facts = situation.facts;
        facts[flipped] = !facts[flipped];
        const std::optional<int> next = stageWith(facts);
        return next == stage ? std::nullopt : next;
    };
    std::vector<Outlet> outlets;
    for (const Course::Target& target : m_course.targets()) {
        if (!m_course.canTouch(situation, target))
            continue;
        const std::optional<int> next = target.fact ? nextStageWith(*target.fact) : std::nullopt;
        const double left = next ? distance(*next, target.at) : target.fact ? Box::far : 0;
        outlets.push_back({m_course.plan().triangleAt(target.at), {{target.at, target.at}, left, left}, left});
    }
    for (const Course::Link& link : m_course.links()) {
        const Segment& span = link.opening.span;
        for (const auto& [facts, teleport] : m_course.cross(situation, link)) {
            const std::optional<int> next = stageWith(facts);
            if (next && teleport) {
                const double left = distance(*next, *teleport);
                outlets.push_back(outletAcross(span, link.from, {span, left, left}));
            } else if (next && next != stage) {
                outlets.push_back(outletAcross(span, link.from, wayOn(*next, link.opening.neighbour)));
            }
        }
    }
    for (std::size_t fact = 0; fact < situation.facts.size(); ++fact) {
        const std::optional<int> next = m_course.isTicking(situation.facts, fact) ? nextStageWith(fact) : std::nullopt;
        for (int triangle = 0; next && triangle < m_course.plan().triangleCount(); ++triangle) {
            const auto [span, fromA, fromB] = wayOn(*next, triangle);
            const WayOn way{span, fromA + costOfWaiting, fromB + costOfWaiting};
            outlets.push_back({triangle, way, way.from(m_course.middleOf(triangle))});
        }
    }
    std::erase_if(outlets, [](const Outlet& outlet) { return !(outlet.rank < Box::far); });
    return outlets;
}

/// Dijkstra's algorithm over the triangles, from the outlets. Each keeps the opening that is best as seen from its
/// middle. Distances are interpolated along openings, as in Field D*, so walks cross them at any angle.
std::vector<GoalField::WayOn> GoalField::waysIn(int stage) const
{
    std::vector<WayOn> ways(m_course.plan().triangleCount());
    std::vector<double> best(ways.size(), Box::far);
    std::vector<bool> isSettled(ways.size());
    using Entry = std::pair<double, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const auto offer = [&](const Outlet& outlet) {
        if (outlet.rank >= best[outlet.triangle])
            return;
        best[outlet.triangle] = outlet.rank;
        ways[outlet.triangle] = outlet.way;
        queue.emplace(outlet.rank, outlet.triangle);
    };
    std::ranges::for_each(m_stages[stage].outlets, offer);

    const auto staysInStage = [&](const Course::Result& result) {
        return !result.teleport && stageWith(result.facts) == stage;
    };
    while (!queue.empty()) {
        const int triangle = queue.top().second;
        queue.pop();
        if (isSettled[triangle])
            continue;
        isSettled[triangle] = true;
        m_course.plan().forEachOpening(triangle, [&](const Opening& opening) {
            if (isSettled[opening.neighbour])
                return;
            const Course::Link inwards{opening.neighbour, {triangle, opening.span, opening.doors}};
            if (opening.doors.empty() ||
                std::ranges::any_of(m_course.cross(m_stages[stage].situation, inwards), staysInStage))
                offer(outletAcross(opening.span, opening.neighbour, ways[triangle]));
        });
    }
    return ways;
}

} // namespace gloam
