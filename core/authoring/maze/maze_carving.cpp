#include "core/authoring/maze/maze_carving.h"

#include <numeric>

namespace gloam {
namespace {

class MazeCarver {
    using Link = MazeGraph::Link;

public:
    MazeCarver(const MazeGrid& grid, const MazeGraph& graph, Random& random)
        : m_grid(grid), m_graph(graph), m_random(random), m_isReached(std::size_t(grid.centres.size()))
    {
        for (const MazeGrid::Side& side : grid.sides) {
            const auto [near, far] = side.cells;
            m_isOpen.push_back(far != MazeGrid::outside && graph.placeOf(near) == graph.placeOf(far));
        }
    }

    std::vector<bool> carve(MazeAlgorithm algorithm)
    {
        const int start = pick(m_graph.places());
        m_isReached[start] = true;
        if (algorithm == MazeAlgorithm::Branching)
            growFromFrontier(start);
        else if (algorithm == MazeAlgorithm::Even)
            joinRandomWalks();
        else
            digDepthFirst(start, algorithm == MazeAlgorithm::Straight ? 0.7 : 0);
        return m_isOpen;
    }

private:
    template <class List> List::value_type pick(const List& list) { return list[m_random.below(int(list.size()))]; }

    /// `persistence` is the chance of taking the straightest way on, and not a random one.
    void digDepthFirst(int start, double persistence)
    {
        const auto direction = [this](int from, int to) {
            return normalized(m_grid.centres[to] - m_grid.centres[from]);
        };
        for (std::vector<int> trail{start}; !trail.empty();) {
            const int place = trail.back();
            QVarLengthArray<Link, 8> fresh;
            std::ranges::copy_if(m_graph.linksOf(place), std::back_inserter(fresh),
                                 [this](Link link) { return !m_isReached[link.place]; });
            if (fresh.isEmpty()) {
                trail.pop_back();
                continue;
            }
            Link next = pick(fresh);
            if (trail.size() > 1 && m_random.unit() < persistence) {
                const Vec2 ahead = direction(trail[trail.size() - 2], place);
                next = std::ranges::max(fresh, {}, [&](Link link) { return dot(ahead, direction(place, link.place)); });
            }
            m_isOpen[next.side] = m_isReached[next.place] = true;
            trail.push_back(next.place);
        }
    }

    void growFromFrontier(int start)
    {
        std::vector<Link> frontier(m_graph.linksOf(start).begin(), m_graph.linksOf(start).end());
        while (!frontier.empty()) {
            const Link next = std::exchange(frontier[m_random.below(int(frontier.size()))], Link(frontier.back()));
            frontier.pop_back();
            if (m_isReached[next.place])
                continue;
            m_isOpen[next.side] = m_isReached[next.place] = true;
            std::ranges::copy(m_graph.linksOf(next.place), std::back_inserter(frontier));
        }
    }

    /// Each walk keeps only the way by which it last left a place, which erases its loops.
    void joinRandomWalks()
    {
        std::vector<Link> lastLeftBy(m_isReached.size());
        for (const int start : m_graph.places()) {
            for (int place = start; !m_isReached[place]; place = lastLeftBy[place].place)
                lastLeftBy[place] = pick(m_graph.linksOf(place));
            for (int place = start; !m_isReached[place]; place = lastLeftBy[place].place)
                m_isOpen[lastLeftBy[place].side] = m_isReached[place] = true;
        }
    }

    const MazeGrid& m_grid;
    const MazeGraph& m_graph;
    Random& m_random;
    std::vector<bool> m_isReached; // by place
    std::vector<bool> m_isOpen;    // by side
};

} // namespace

MazeGraph::MazeGraph(const MazeGrid& grid, MazeShape shape, int rooms, Random& random)
    : m_placeOf(std::size_t(grid.centres.size()))
{
    std::iota(m_placeOf.begin(), m_placeOf.end(), 0);
    link(grid);
    constexpr int triesForEach = 30;
    for (int tries = rooms * triesForEach; tries > 0 && std::ssize(m_rooms) < rooms; --tries)
        addRoom(grid, shape, random);
    if (!m_rooms.empty())
        link(grid);
    for (int cell = 0; cell < std::ssize(m_placeOf); ++cell) {
        if (m_placeOf[cell] == cell)
            m_places.push_back(cell);
    }
}

void MazeGraph::link(const MazeGrid& grid)
{
    m_links.assign(m_placeOf.size(), {});
    for (int side = 0; side < std::ssize(grid.sides); ++side) {
        const auto [near, far] = grid.sides[side].cells;
        if (far == MazeGrid::outside || placeOf(near) == placeOf(far))
            continue;
        m_links[placeOf(near)].append({side, placeOf(far)});
        m_links[placeOf(far)].append({side, placeOf(near)});
    }
}

/// Adds nothing if the room would touch another, or take up half the maze.
void MazeGraph::addRoom(const MazeGrid& grid, MazeShape shape, Random& random)
{
    const int middle = random.below(int(m_placeOf.size()));
    const Vec2 reach = Vec2{random.between(1.1, 2.3), random.between(1.1, 1.9)} * grid.pitch;
    const auto isInside = [&](int cell) {
        const Vec2 away = grid.centres[cell] - grid.centres[middle];
        return shape == MazeShape::Square ? Box{Vec2{} - reach, reach}.contains(away) : length(away) <= reach.y;
    };
    std::vector<int> cells{middle};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        for (const auto [side, neighbour] : m_links[cells[next]]) {
            if (m_placeOf[neighbour] != neighbour)
                return;
            if (isInside(neighbour) && std::ranges::find(cells, neighbour) == cells.end())
                cells.push_back(neighbour);
        }
    }
    if (cells.size() < 2 || 2 * cells.size() > m_placeOf.size())
        return;
    for (const int cell : cells)
        m_placeOf[cell] = middle;
    m_rooms.push_back(middle);
}

std::vector<bool> carveMaze(const MazeGrid& grid, const MazeGraph& graph, MazeAlgorithm algorithm, Random& random)
{
    return MazeCarver(grid, graph, random).carve(algorithm);
}

} // namespace gloam
