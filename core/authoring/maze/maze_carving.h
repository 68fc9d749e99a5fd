// Decides which sides of a grid are open, so that there is exactly one way between any two places.
#pragma once

#include "core/authoring/maze/maze_grid.h"
#include "core/base/random.h"

#include <QVarLengthArray>

namespace gloam {

/// The places of a maze and how they adjoin. A place is a cell, or a room, which goes by its middle cell.
class MazeGraph {
public:
    struct Link {
        int side;
        int place; // beyond it
    };

    /// It makes up to `rooms` rooms, as far as they fit.
    MazeGraph(const MazeGrid& grid, MazeShape shape, int rooms, Random& random);

    int placeOf(int cell) const { return m_placeOf[cell]; }
    const std::vector<int>& places() const { return m_places; }
    const std::vector<int>& rooms() const { return m_rooms; }
    const QVarLengthArray<Link, 4>& linksOf(int place) const { return m_links[place]; }

private:
    void link(const MazeGrid& grid);
    void addRoom(const MazeGrid& grid, MazeShape shape, Random& random);

    std::vector<int> m_placeOf;
    std::vector<int> m_places;
    std::vector<int> m_rooms;
    std::vector<QVarLengthArray<Link, 4>> m_links;
};

/// For each side of `grid`, whether it is open: those inside rooms, and a tree that joins all places.
std::vector<bool> carveMaze(const MazeGrid& grid, const MazeGraph& graph, MazeAlgorithm algorithm, Random& random);

} // namespace gloam
