// Generates mazes. Equal options give an equal maze on every machine.
#pragma once

#include "core/base/image.h"
#include "core/level/level.h"

namespace gloam {

enum class MazeShape { Square, Hexagonal, Circular };

enum class MazeAlgorithm {
    Winding,   // depth first: long passages and few forks
    Straight,  // the same, but it prefers to keep its direction
    Branching, // Prim's: many short dead ends
    Even,      // Wilson's: every possible maze is as likely
};

/// What marks the two ends of the way through.
enum class MazeEnds { Tokens, Openings };

struct MazeOptions {
    MazeShape shape = MazeShape::Square;
    MazeAlgorithm algorithm = MazeAlgorithm::Winding;
    int seed = 1;
    double corridor = 4 * usualGridSize; // the width of the narrowest gap
    double loops = 0;                    // the fraction of dead ends that are opened
    int rooms = 0;
    int keys = 0; // each with a door on the way through; a small maze gets fewer
    int lights = 6;
    MazeEnds ends = MazeEnds::Tokens;
    bool hasTorch = true;
    /// Above 0, straight walls end on the points of a grid of this spacing, and corridors widen to suit it. It is no
    /// field, since it comes from where the maze is put.
    double gridSize = 0;
    Properties properties;

    static const Schema& schema();
};

/// Between a maze that fills an arena and its border, so that the outer wall shows whole.
constexpr double mazeMargin = usualGridSize;

/// The room that this many cells take. A circular maze is as many cells across as the smaller of the two.
Vec2 mazeSize(const MazeOptions& options, Size cells);

/// The objects of the largest maze that fits `region`, stretched to fill it as far as any grid allows, with no ids yet.
/// Throws an Error if not even two cells fit, or if there would be more than the limit.
Fragment generateMaze(const MazeOptions& options, const Box& region);

/// Adds what generateMaze() made. A player, exit or torch that `level` has already is moved, and not doubled.
void addMaze(Level& level, Fragment maze, Id layer);

} // namespace gloam
