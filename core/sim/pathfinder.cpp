// Hadlock's algorithm, from the goal outwards: A* on a grid of four neighbours, where a step towards the target costs
// nothing over the estimate and any other costs the same, so that a deque serves for the heap. There is no map. A cell
// is reached by sliding the circle at its centre from the node beside it, and its node is where that slide ends. So
// every step is one that the circle can take, whatever is in the way, and passages need not line up with the grid.
// A cell's diagonal is shorter than the circle is wide, so the circle cannot be in it on both sides of a wall.
#include "core/sim/pathfinder.h"

namespace gloam {

Pathfinder::Pathfinder(Obstacles obstacles, Vec2 goal, double radius)
    : m_obstacles(std::move(obstacles)), m_goal(goal), m_radius(radius), m_side(1.25 * radius)
{
}

Points Pathfinder::pathFrom(Vec2 start, const Budget& budget)
{
    constexpr Work workOfCandidate = 500;
    const Cell target = cellAt(start);
    if (m_nodes.empty())
        addNode(cellAt(m_goal), {m_goal}, target);

    std::optional<int> first = nodeBeside(start);
    while (!first && !m_candidates.empty() && cellsSearched() < mostCells) {
        budget.spend(workOfCandidate);
        const Candidate candidate = m_candidates.front();
        m_candidates.pop_front();
        if (tryCandidate(candidate, target) && distance(m_nodes.back().at, start) < 3 * m_side)
            first = nodeBeside(start);
    }
    if (!first)
        return {};

    Points path;
    for (int node = *first; node != 0; node = m_nodes[node].parent)
        path.append(m_nodes[node].at);
    path.append(m_goal);
    return path;
}

Pathfinder::Cell Pathfinder::cellAt(Vec2 place) const
{
    return {int(std::floor(place.x / m_side)), int(std::floor(place.y / m_side))};
}

void Pathfinder::addNode(Cell cell, const Node& node, Cell target)
{
    const int index = cellsSearched();
    m_nodes.push_back(node);
    m_nodeOfCell.emplace(cell.key(), index);

    // The last to go to the front is tried first. Closing the wider gap keeps the way near the straight line.
    const int right = target.column - cell.column;
    const int down = target.row - cell.row;
    std::array<Cell, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    if (std::abs(right) > std::abs(down))
        std::ranges::reverse(steps);
    for (const Cell step : steps) {
        const Cell next{cell.column + step.column, cell.row + step.row};
        if (m_nodeOfCell.contains(next.key()))
            continue;
        if (step.column * right + step.row * down > 0)
            m_candidates.push_front({next, index});
        else
            m_candidates.push_back({next, index});
    }
}

/// Returns whether it became a node.
bool Pathfinder::tryCandidate(const Candidate& candidate, Cell target)
{
    const Cell cell = candidate.cell;
    if (m_nodeOfCell.contains(cell.key()))
        return false;
    const Vec2 from = m_nodes[candidate.parent].at;
    const Vec2 centre = Vec2{cell.column + 0.5, cell.row + 0.5} * m_side;
    // A slide round a corner falls short, and one along a narrow passage may end in another cell, which does as well.
    constexpr int mostSlides = 4;
    Vec2 reached = from;
    for (int slide = 0; slide < mostSlides; ++slide) {
        const Vec2 before = reached;
        reached = m_obstacles.slideCircle(before, centre - before, m_radius).at;
        if (!m_nodeOfCell.contains(cellAt(reached).key())) {
            addNode(cellAt(reached), {reached, candidate.parent}, target);
            return true;
        }
        if (distance(before, reached) < m_radius / 16)
            break;
    }
    return false;
}

std::optional<int> Pathfinder::nodeBeside(Vec2 place) const
{
    const Cell own = cellAt(place);
    for (const Cell step : {Cell{0, 0}, Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
        const auto found = m_nodeOfCell.find(Cell{own.column + step.column, own.row + step.row}.key());
        if (found == m_nodeOfCell.end())
            continue;
        const Vec2 node = m_nodes[found->second].at;
        if (distance(m_obstacles.slideCircle(place, node - place, m_radius).at, node) < m_radius / 2)
            return found->second;
    }
    return {};
}

Pathfinder& Pathfinders::to(Vec2 goal, double radius, const Obstacles& obstacles)
{
    constexpr std::size_t mostKept = 8;
    const auto found =
        std::ranges::find_if(m_searches, [&](const Pathfinder& each) { return each.isFor(goal, radius); });
    if (found != m_searches.end())
        return *found;
    if (m_searches.size() == mostKept)
        m_searches.pop_back();
    return m_searches.emplace_back(obstacles, goal, radius);
}

} // namespace gloam
