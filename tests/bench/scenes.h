// Levels of any size for the benchmarks. Everything in them has an id, and equal arguments give equal levels.
#pragma once

#include "core/level/level.h"

namespace gloam::bench {

/// A square maze of 32 px cells with no loops. Each of its `walls`, or a few more, is one side of a cell.
Level mazeScene(int walls);

/// A square with a polygon of three to seven corners in each 100 px cell, with about `edges` in all.
Level polygonScene(int edges);

/// Walls of up to `longest` pixels, thrown into the arena so that they cross.
Level soupScene(int walls, Vec2 size, double longest = 200);

/// Adds polygons of three to six corners and up to 40 px across, which turn and go to and fro in `region` at under 2 px
/// a tick. None turns back in the first 100 ticks.
void addMovers(Level& level, int count, const Box& region);

} // namespace gloam::bench
