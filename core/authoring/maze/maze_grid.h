// The cells that a maze is carved from, and the sides between them.
#pragma once

#include "core/authoring/maze/maze.h"

#include <array>
#include <vector>

namespace gloam {

struct MazeGrid {
    static constexpr int outside = -1;

    struct Side {
        std::array<int, 2> cells;   // the second may be `outside`
        std::array<int, 2> corners; // indices into MazeGrid::corners
        Points bend;                // the points between the corners, if it is curved
    };

    Points centres; // of the cells
    Points corners;
    std::vector<Side> sides;
    double pitch = 0; // about how far apart neighbouring centres are

    /// From the corner `sides[side].corners[end]` to the other.
    Points pointsOf(int side, int end = 0) const;
};

/// Throws as generateMaze() does.
MazeGrid mazeGridFilling(const MazeOptions& options, const Box& region);

/// The sides for which `isWall` holds, joined into lines wherever they run on with no sharp turn.
List<Points> joinedSides(const MazeGrid& grid, std::vector<bool> isWall);

} // namespace gloam
