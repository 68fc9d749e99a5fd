// What can be told of a level's conditions and moving objects without playing it. All of it errs towards "anything may
// happen", so proofs can rest on it.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/level.h"
#include "core/level/objects.h"
#include "core/schema/difficulty.h"

namespace gloam {

/// Whether it is always there, and always in one place.
inline bool isFixture(const Object& object)
{
    return !object.when.isSet() && !object.motion->isMoving();
}

inline bool hasCondition(const Object& object)
{
    return object.when.isSet() || object.motion->movesWhen.isSet();
}

// Unlike signalsReadBy(), these two count the signals that a run sets by itself.

/// For an expression outside any step.
bool readsSignals(const Expression& expression);
/// Those that the patterns read, in their steps and in the values that they give their parameters.
Strings allSignalsIn(const Patterns& patterns);

/// Visits each wall and polygon.
template <class Visit> void forEachBarrier(const Fragment& fragment, Visit visit)
{
    std::ranges::for_each(fragment.walls, visit);
    std::ranges::for_each(fragment.polygons, visit);
}

/// Whether a wall or polygon that moves, or comes and goes, blocks any of `what`.
bool hasShiftingBarrier(const Fragment& fragment, Blocks what);

/// A level and its index.
struct IndexedLevel {
    Level level;
    WallIndex walls;
};

/// Decides each condition that comes out the same on every tick of every run on these difficulties, as one does that
/// reads only signals that nothing sets. An object that is never present goes, unless it is the player.
IndexedLevel withConditionsSettled(const Level& level, const WallIndex& walls, const List<Difficulty>& played);

/// A box round all the places that an object's motion takes it to. Of one that is `at` a place, it is the centre's.
template <class T> Box rangeOf(const T& object)
{
    if constexpr (hasTrait<T, Geometry::Point>)
        return rangeOf({object.at}, object.motion.read(), pivotOf(object));
    else if constexpr (std::is_same_v<T, Wall>)
        return rangeOf(object.points, object.motion.read(), pivotOf(object)).grown(object.thickness() / 2);
    else
        return rangeOf(object.points, object.motion.read(), pivotOf(object));
}

/// The furthest that keys and zones together move a player with this token in a tick, teleporters apart.
double longestStrideIn(const Level& level, const Token& player);

} // namespace gloam
