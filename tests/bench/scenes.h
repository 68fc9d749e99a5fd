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

/// Adds lights in the open parts of `region` until there are `count`. They have no ids yet.
void addLights(Level& level, int count, double radius, const Box& region);

/// Adds the pattern "swarm": slow bullets of four styles and colours, which bounce for good. A grid of `side` × `side`
/// emitters, which have no ids yet, strews them.
void addBullets(Level& level, int count, double radius, int side);

/// A closed room of 3840 × 2160 with 10k short walls, 32 lights and a swarm of `bullets` that are 20 px across.
Level crowdedScene(int bullets);

/// Curvy lasers that start in `region` and circle for good, through any walls.
Pattern circlingLasers(int count, int nodes, const Box& region);

} // namespace gloam::bench
