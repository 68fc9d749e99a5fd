// Cuts walls apart and puts them together. Of the pieces of a wall, the first keeps its id and the others have none.
#pragma once

#include "core/level/level.h"

#include <set>

namespace gloam {

enum class WallCut { Door, Window, Gap };

/// States the pivot of a shape that moves, so that it moves as before once its outline has changed.
template <class T> void pinPivot(T& shape)
{
    if (shape.motion->isMoving())
        shape.motion.write().pivot = pivotOf(shape);
}

bool isLoop(const Points& chain);

/// How far along `chain` its nearest point to `place` lies.
double distanceAlong(const Points& chain, Vec2 place);

/// The part of `chain` between two distances along it. On a loop that is the shorter way round.
Points stretchOf(const Points& chain, double from, double to);

/// The pieces of `wall` once stretchOf() it has become an opening, which comes last unless it is a gap.
/// A thick wall is cut back further, so that its round ends leave that stretch clear.
List<Wall> withOpening(const Wall& wall, double from, double to, WallCut opening);

/// Two pieces, or just the wall if that is at one of its ends.
List<Wall> splitAt(const Wall& wall, double along);

List<Wall> splitIntoSegments(const Wall& wall);

/// What is left without the segments that start at the points numbered `segments`.
List<Wall> withoutSegments(const Wall& wall, const std::set<int>& segments);

/// Puts what `cut` gives in the place of each wall.
void cutWalls(Fragment& fragment, const std::function<List<Wall>(const Wall&)>& cut);

/// Makes one chain of walls that share an end and differ in nothing but their points.
void joinWalls(Fragment& fragment);

/// Takes the vertices at `place` out of every shape. A loop stays closed, and a shape left with too few points goes.
void removeVertex(Fragment& fragment, Vec2 place);

/// Removes points that repeat the one before, and shapes that are left with too few.
void removeRepeatedPoints(Fragment& fragment);

} // namespace gloam
