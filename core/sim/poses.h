// Where an object's own motion has taken it in a run.
#pragma once

#include "core/sim/world.h"

namespace gloam {

/// `fraction` of the way through the last tick. While a tick is being played, it is through that one.
template <class T> Pose motionPoseOf(const T& object, const World& world, double fraction = 1)
{
    return poseAt(object.motion.read(), pivotOf(object), world.clockOf(object, fraction));
}

/// Through the last tick, or the one that is being played.
template <class T> std::vector<Pose> trackOf(const T& object, const World& world)
{
    return trackOf(object.motion.read(), pivotOf(object), world.clockOf(object, 0), world.clockOf(object, 1));
}

/// For an object that is `at` a place.
template <class T> Vec2 placeOf(const T& object, const World& world, double fraction = 1)
{
    return object.motion->isMoving() ? motionPoseOf(object, world, fraction).carry(object.at) : object.at;
}

} // namespace gloam
