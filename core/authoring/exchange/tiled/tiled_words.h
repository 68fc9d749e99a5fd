// What authors mean by the names and properties that they give to layers, objects and tiles. Names are compared word by
// word, so "walls_blocking", "WallsBlocking" and "Walls (blocking) 2" say the same.
#pragma once

#include "core/authoring/exchange/tiled/tiled_map.h"

namespace gloam {

enum class Marking { None, Solid, Passable };

Marking markingOfName(std::string_view name);
/// Such as `collides` or `walkable`, true or false.
Marking markingOfProperties(const List<Property>& properties);

/// Of a layer, an object or a tile: by its properties, or else its class, or else its name.
template <class T> Marking markingOf(const T& thing)
{
    Marking marking = markingOfProperties(thing.properties);
    if (marking == Marking::None)
        marking = markingOfName(thing.className);
    if constexpr (requires { thing.name; }) {
        if (marking == Marking::None)
            marking = markingOfName(thing.name);
    }
    return marking;
}

/// An area in which something happens.
bool namesTrigger(std::string_view name);
/// The place of something that the author's own game puts there, such as an enemy.
bool namesMarker(std::string_view name);
/// A layer that is drawn over the player.
bool namesOverhead(std::string_view name);

/// In rising order of certainty.
enum class StartWord { None, Spawn, Player };
StartWord startWordIn(std::string_view name);

} // namespace gloam
