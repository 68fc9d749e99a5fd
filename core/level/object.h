// What every placed thing in a level has, and the layers that organise them.
#pragma once

#include "core/level/motion.h"
#include "core/schema/schema.h"

#include <tuple>

namespace gloam {

/// Unique among the objects and layers of a level.
using Id = int;
constexpr Id noId = 0;

/// A point is `at` a place. The others have `points`.
enum class Geometry { Point, Polyline, Polygon };
/// Whether it is a shape in the WallIndex, which shapeOf() makes of it.
enum class Indexed { No, Yes };
/// Whether it has a `start`, an `end` and a `trigger`, and so a bar on the timeline.
enum class Scheduled { No, Yes };
/// Whether its `motion` is described, and so can be other than the default.
enum class Movable { No, Yes };
/// Whether it stands in the way, with what it `blocks`. Barriers make joints, and a wire makes a gate of one.
enum class Barrier { No, Yes };
/// Whether it is a picture round its place, and so is measured, picked and marked by its cornersOf().
enum class Pictorial { No, Yes };

/// Each kind of Object states all of these, as its `traits`. Code that treats kinds differently asks them.
using Traits = std::tuple<Geometry, Indexed, Scheduled, Movable, Barrier, Pictorial>;

template <class T, auto Trait> constexpr bool hasTrait = std::get<decltype(Trait)>(T::traits) == Trait;

struct Object {
    Id id = noId;
    Id layer = noId; // noId is the base layer, which lies under the others
    std::string name;
    Properties properties;
    Expression when;            // while this is 0 the object is absent
    CopyOnWrite<Motion> motion; // which costs the many that stand still no memory

    friend bool operator==(const Object&, const Object&) = default;
};

/// The stated pivot, or else the object's own place, or the centre of its box.
template <class T> Vec2 pivotOf(const T& object)
{
    if (object.motion->pivot)
        return *object.motion->pivot;
    if constexpr (hasTrait<T, Geometry::Point>)
        return object.at;
    else
        return Box::of(object.points).centre();
}

/// Hiding and locking are aids to editing; the game plays every layer.
struct Layer {
    Id id = noId;
    std::string name;
    bool hidden = false;
    bool locked = false;
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Layer&, const Layer&) = default;
};

} // namespace gloam
