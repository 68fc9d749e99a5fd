// Finds the objects under the pointer or in a box. Those on hidden and locked layers are never found.
#pragma once

#include "core/geometry/shape.h"
#include "core/level/object.h"

namespace gloam {

class Document;
class WallIndex;

/// What a click means first comes first: placed objects, then edges within `reach`, then the solids round `place`.
List<Id> objectsAt(const Document& document, Vec2 place, double reach);

/// The objects that touch `box`.
List<Id> objectsIn(const Document& document, const Box& box);

/// The edges within `reach`, nearest first, as they were before any draft.
std::vector<Edge> edgesAt(const Document& document, Vec2 place, double reach);
/// The same on any layer. An edge of a thick wall reaches at least to its faces.
std::vector<Edge> edgesAt(const WallIndex& walls, Vec2 place, double reach);

List<Id> onlyEditable(const Document& document, List<Id> ids);

} // namespace gloam
