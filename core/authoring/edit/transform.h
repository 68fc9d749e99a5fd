// Moves, turns, scales and lines up objects. Their field descriptions say what is a place.
#pragma once

#include "core/level/level.h"

#include <QTransform>

namespace gloam {

/// The box round an object's own points or position, without its paths and regions.
template <std::derived_from<Object> T> Box extentOf(const T& object)
{
    if constexpr (hasTrait<T, Geometry::Point>)
        return {object.at, object.at};
    else
        return Box::of(object.points);
}

/// The same, but a prop's is round all that it shows.
template <std::derived_from<Object> T> Box extentOf(const T& object, const Sprites& sprites)
{
    if constexpr (hasTrait<T, Pictorial::Yes>) {
        if (const Points corners = cornersOf(object, sprites); !corners.isEmpty())
            return Box::of(corners);
    }
    return extentOf(object);
}

/// Of all its objects, with all that props show. Empty if it has none.
Box extentOf(const Fragment& fragment);

/// Rounded to a whole number of `parts` of a pixel, so that it is short in a file.
Vec2 roundedTo(Vec2 place, double parts);

QTransform translation(Vec2 by);
QTransform rotationAbout(Vec2 centre, double degrees);
/// A negative factor flips.
QTransform scalingAbout(Vec2 centre, Vec2 factors);

/// `place` after `transform`, without the noise of floating point.
Vec2 transformed(Vec2 place, const QTransform& transform);

/// Every place of the object follows, and so do its heading, its reach, its spin and its push. A destination follows
/// only if it lies in `moved`, the box round all that is transformed.
void transformObject(Record object, const QTransform& transform, const Box& moved);
/// `moved` is the fragment's extent, unless it is given.
void transformObjects(Fragment& fragment, const QTransform& transform, std::optional<Box> moved = {});

/// Lines the objects up along `axis`, (1, 0) or (0, 1): by their low sides at `fraction` 0, and their high sides at 1.
void alignObjects(Fragment& fragment, Vec2 axis, double fraction);

/// Makes the gaps along `axis` equal, within the room that the objects take now.
void distributeObjects(Fragment& fragment, Vec2 axis);

/// Adds a copy of the objects, with no ids yet, for each of `placements`. A switch that is copied with what it drives
/// gets a signal that is new to `level`.
void repeatObjects(Fragment& fragment, const List<QTransform>& placements, const Fragment& level);

} // namespace gloam
