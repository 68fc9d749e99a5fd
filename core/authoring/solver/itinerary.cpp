// A greedy best-first search over pairs of a room and the facts, which tries what each switch opens. It always goes on
// from where most has been gained, to the nearest thing as the crow flies, and backs out of dead ends. That gathers
// more than is needed, so each gain is then forbidden in turn, and stays so if there is still a way.
#include "core/authoring/solver/itinerary.h"

#include "core/base/progress.h"

#include <queue>

namespace gloam {
namespace {

class ItinerarySearch {
public:
    ItinerarySearch(const Course& course, Errands errands, const Progress& progress)
        : m_course(course), m_errands(errands), m_progress(progress), m_forbidden(course.facts().size())
    {
        for (const Course::Link& link : course.links())
            m_linksOfRoom[course.roomOf(link.from)].push_back(&link);
        for (const Course::Target& target : course.targets())
            m_targetsOfRoom[course.roomAt(target.at)].push_back(&target);
    }

    std::vector<Facts> run()
    {
        constexpr std::size_t mostStops = 400'000; // of the first search, and of the others together
        constexpr std::size_t spareStops = 2000;
        std::vector<Facts> best = search(mostStops);
        if (best.empty() || m_errands == Errands::All)
            return best;
        const std::size_t stopsOfRetry = 4 * m_stops.size() + spareStops;
        Facts isTried(m_forbidden.size());
        for (std::size_t stops = 0, fact = 0; fact < isTried.size() && stops < mostStops;) {
            if (isTried[fact] || !m_course.facts()[fact].isLasting() || !best.back()[fact]) {
                ++fact;
                continue;
            }
            isTried[fact] = m_forbidden[fact] = true;
            if (std::vector<Facts> shorter = search(stopsOfRetry); !shorter.empty())
                best = std::move(shorter);
            else
                m_forbidden[fact] = false;
            stops += m_stops.size();
            fact = 0; // the new way may have gains that the old had not
        }
        return best;
    }

private:
    struct Stop {
        Facts facts;
        int room = 0;
        Vec2 at;
        int previous = -1;
        double walked = 0;
        bool isExit = false;
    };
    /// The least comes first: minus the gains before the stop, what it costs, and its index.
    using Rank = std::tuple<int, double, int>;

    std::vector<Facts> search(std::size_t mostStops)
    {
        const auto [facts, start] = m_course.start();
        m_stops = {{facts, m_course.roomAt(*start), *start}};
        m_queue = {};
        m_queue.emplace(0, 0, 0);
        m_visited.clear();
        while (!m_queue.empty() && m_stops.size() < mostStops && !m_progress.isCancelled()) {
            const int index = std::get<2>(m_queue.top());
            m_queue.pop();
            if (m_stops[index].isExit)
                return factsUpTo(index);
            if (m_visited.emplace(m_stops[index].room, m_stops[index].facts).second)
                goOnFrom(index);
        }
        return {};
    }

    void goOnFrom(int index)
    {
        const Stop here = m_stops[index];
        const Course::Situation& situation = situationWith(here.facts);
        const Course::Target* nearest = nullptr;
        for (const Course::Target* target : m_targetsOfRoom[here.room]) {
            if (!m_course.canTouch(situation, *target) || (target->fact && m_forbidden[*target->fact]))
                continue;
            if (!target->fact)
                offer(index, target->at, {.facts = here.facts, .room = here.room, .at = target->at, .isExit = true});
            else if (!nearest || distance(target->at, here.at) < distance(nearest->at, here.at))
                nearest = target;
        }
        // A token is taken before the room is left, or each subset of them would be tried.
        if (nearest) {
            Facts facts = here.facts;
            facts[*nearest->fact] = true;
            return offer(index, nearest->at, {facts, here.room, nearest->at});
        }
        for (std::size_t fact = 0; fact < here.facts.size(); ++fact) {
            if (!m_course.isTicking(here.facts, fact))
                continue;
            Facts facts = here.facts;
            facts[fact] = false;
            offer(index, here.at, {facts, here.room, here.at});
        }
        for (const Course::Link* link : m_linksOfRoom[here.room]) {
            const Vec2 middle = link->opening.span.box().centre();
            for (const auto& [facts, teleport] : m_course.cross(situation, *link)) {
                const int room = teleport ? m_course.roomAt(*teleport) : m_course.roomOf(link->opening.neighbour);
                offer(index, middle, {facts, room, teleport.value_or(middle)});
            }
        }
    }

    /// `stop` is come to from the one with the index `previous`, by walking to `via`.
    void offer(int previous, Vec2 via, Stop stop)
    {
        constexpr double costOfChange = 50;
        int gains = 0;
        for (std::size_t fact = 0; fact < stop.facts.size(); ++fact) {
            if (stop.facts[fact] && m_forbidden[fact])
                return;
            gains += m_stops[previous].facts[fact] && m_course.facts()[fact].isLasting();
        }
        if (!stop.isExit && m_visited.contains({stop.room, stop.facts}))
            return;
        const Stop& before = m_stops[previous];
        stop.previous = previous;
        stop.walked = before.walked + distance(before.at, via) + (stop.facts == before.facts ? 0 : costOfChange);
        const double costOfExit = m_errands == Errands::All ? Box::far : 0;
        m_queue.emplace(-gains, stop.isExit ? costOfExit : stop.walked, int(m_stops.size()));
        m_stops.push_back(std::move(stop));
    }

    const Course::Situation& situationWith(const Facts& facts)
    {
        auto known = m_situations.find(facts);
        if (known == m_situations.end())
            known = m_situations.emplace(facts, m_course.situationWith(facts)).first;
        return known->second;
    }

    std::vector<Facts> factsUpTo(int index) const
    {
        std::vector<Facts> all;
        for (; index >= 0; index = m_stops[index].previous) {
            if (all.empty() || all.back() != m_stops[index].facts)
                all.push_back(m_stops[index].facts);
        }
        std::ranges::reverse(all);
        return all;
    }

    const Course& m_course;
    Errands m_errands;
    const Progress& m_progress;
    std::map<int, std::vector<const Course::Link*>> m_linksOfRoom;
    std::map<int, std::vector<const Course::Target*>> m_targetsOfRoom;
    std::map<Facts, Course::Situation> m_situations;
    Facts m_forbidden;

    std::vector<Stop> m_stops;
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> m_queue;
    std::set<std::pair<int, Facts>> m_visited;
};

} // namespace

std::vector<Facts> findItinerary(const Course& course, Errands errands, const Progress& progress)
{
    if (progress.isCancelled())
        return {};
    return ItinerarySearch(course, errands, progress).run();
}

} // namespace gloam
