// Finds ways round the obstacles, as they stand on one tick, for the enemies that chase.
#pragma once

#include "core/base/budget.h"
#include "core/geometry/obstacles.h"

#include <deque>
#include <unordered_map>

namespace gloam {

/// The ways of a circle to one goal. Those who ask after the first share the search that has been done.
class Pathfinder {
public:
    /// It gives up past this many cells, which for a radius of 9 pixels are 5,000 pixels square.
    static constexpr int mostCells = 200'000;

    Pathfinder(Obstacles obstacles, Vec2 goal, double radius);

    bool isFor(Vec2 goal, double radius) const { return goal == m_goal && radius == m_radius; }
    /// The places to slide through from `start`, the last of them the goal. Empty if it finds no way.
    Points pathFrom(Vec2 start, const Budget& budget);
    int cellsSearched() const { return int(m_nodes.size()); }

private:
    struct Cell {
        int column = 0;
        int row = 0;

        std::int64_t key() const { return std::int64_t{row} * (std::int64_t{1} << 32) + column; }
    };
    struct Node {
        Vec2 at;
        int parent = 0; // one step nearer to the goal, which is node 0
    };
    struct Candidate {
        Cell cell;
        int parent = 0;
    };

    Cell cellAt(Vec2 place) const;
    void addNode(Cell cell, const Node& node, Cell target);
    bool tryCandidate(const Candidate& candidate, Cell target);
    std::optional<int> nodeBeside(Vec2 place) const;

    Obstacles m_obstacles;
    Vec2 m_goal;
    double m_radius;
    double m_side; // of a cell
    std::vector<Node> m_nodes;
    std::unordered_map<std::int64_t, int> m_nodeOfCell;
    std::deque<Candidate> m_candidates;
};

/// The searches of one tick.
class Pathfinders {
public:
    /// Good until the next call.
    Pathfinder& to(Vec2 goal, double radius, const Obstacles& obstacles);

private:
    std::vector<Pathfinder> m_searches;
};

} // namespace gloam
