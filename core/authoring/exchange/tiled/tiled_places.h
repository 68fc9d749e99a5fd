// Keeps an exported object's places true while it is in Tiled, which moves only its shape, and which saves only six
// digits of a coordinate in TMX. So the object carries, as text, where it was exported and any points that need more.
#pragma once

#include "core/authoring/exchange/tiled/tiled_map.h"
#include "core/files/json_writer.h"

namespace gloam {

/// A shape as Tiled holds it.
struct TiledPlaces {
    /// Of a record that has a place or an outline.
    explicit TiledPlaces(ConstRecord object);

    /// Writes what is needed of the two marks into the array of properties that `json` has open.
    void writeMarks(ConstRecord object, JsonWriter& json) const;

    Vec2 at;
    Points points; // from there
};

/// Takes the two marks out of the properties of `source`, and gives its coordinates back the digits that they lost.
/// Returns where it was exported, if it says.
std::optional<Vec2> restorePlaces(TiledObject& source);

/// Moves the path, the pivot and the regions of an object whose shape was moved `from` a place `to` one, and turned.
void carryPlaces(Record object, Vec2 from, Vec2 to, double degrees);

} // namespace gloam
