// Finds the objects under the pointer or in a box. Those on hidden and locked layers are never found.
#pragma once

#include "core/geometry/shapes/shape.h"
#include "core/level/object.h"

namespace gloam {

class Document;
class WallIndex;
class World;
struct Fragment;

/// What a click means first comes first: placed objects, then edges within `reach`, the props that lie over the walls,
/// the solids round `place`, and `movers`, which the caller has found there. Last come the zones and the props on the
/// floor, from the smallest. A tile layer is found only at its rim.
List<Id> objectsAt(const Document& document, Vec2 place, double reach, const List<Id>& movers = {});
/// Among neighbours in `stack` of one kind and in one place, such as a copy for each difficulty, those that are present
/// in `world` come first.
List<Id> presentTwinsFirst(List<Id> stack, const Document& document, const World& world);
/// The objects of `fragment` that their motion has brought to `place` in `world`.
List<Id> moversAt(const Fragment& fragment, const World& world, Vec2 place, double reach);

/// The objects that touch `box`. One that is drawn within a zone or a prop leaves that out. A tile layer must lie in it
/// whole.
List<Id> objectsIn(const Document& document, const Box& box);

/// The edges within `reach`, nearest first, as they were before any draft.
std::vector<Edge> edgesAt(const Document& document, Vec2 place, double reach);
/// The same on any layer. An edge of a thick wall reaches at least to its faces.
std::vector<Edge> edgesAt(const WallIndex& walls, Vec2 place, double reach);

List<Id> onlyEditable(const Document& document, List<Id> ids);

} // namespace gloam
