// The groups of checks that findProblems() runs.
#pragma once

#include "core/authoring/checks/problems.h"
#include "core/schema/difficulty.h"

#include <algorithm>
#include <iterator>

namespace gloam {

template <class Test> List<Difficulty> difficultiesWhere(Test test)
{
    List<Difficulty> some;
    std::ranges::copy_if(difficulties, std::back_inserter(some), test);
    return some;
}

/// Such as "Easy, Normal", translated.
std::string labelsOf(const List<Difficulty>& some);

/// Rounded to that many significant digits, for a message.
double withDigits(double number, int digits);

/// Whether it starts a pattern with arguments that can be worked out with no enemy.
bool isGunThatStandsAlone(const Step& step);

/// Where to look for an object.
template <class T> Vec2 pointOn(const T& object)
{
    if constexpr (hasTrait<T, Geometry::Point>)
        return object.at;
    else if constexpr (hasTrait<T, Geometry::Polyline>)
        return (object.points[0] + object.points[1]) / 2;
    else
        return Box::of(object.points).centre();
}

/// A solid door does not count, as it may open.
bool isInSolid(const WallIndex& walls, Vec2 place, Blocks what);

// `fixtures` is the part of the level's index that never moves or goes.

/// The player, the goal, keys for doors, and things inside solids.
List<Problem> checkPlacement(const Level& level, const WallIndex& fixtures);

/// Zones, the places that they put the player in, and paths.
List<Problem> checkMechanisms(const Level& level, const WallIndex& fixtures);

/// Signals that are read and not set, or set and not read.
List<Problem> checkSignals(const Level& level);

/// What the player cannot get to.
List<Problem> checkRoutes(const Level& level, const Reachability& reach);

/// Slips in drawing walls and polygons.
List<Problem> checkWalls(const Level& level, const WallIndex& walls, const Progress& progress);

/// Patterns and enemy types that are in use.
List<Problem> checkPatterns(const Level& level, Progress& progress);

/// Steps that can do nothing for the firer that takes them.
List<Problem> checkSteps(const Level& level);

/// Waves and their enemy types, on each difficulty: numbers and steps that fail, and enemies, phases or endings that
/// never come.
List<Problem> checkWaves(const Level& level, Progress& progress);

/// Embedded images that cannot be decoded.
List<Problem> checkImages(const Level& level);

/// Sprites and sounds that are missing or cannot be played, and props that show nothing.
List<Problem> checkAssets(const Level& level, const Progress& progress);
/// Plays the first second on each difficulty. The level must have a player.
List<Problem> checkOpening(const Level& level, const WallIndex& walls, Progress& progress);

} // namespace gloam
