#include "editor/tools/workbench/picking.h"

#include "core/authoring/edit/props.h"
#include "core/geometry/wall_index.h"
#include "core/level/indexing.h"
#include "core/level/objects.h"
#include "core/sim/poses.h"
#include "editor/canvas/guides.h"
#include "editor/canvas/presentation.h"
#include "editor/document/document.h"

#include <QSet>

#include <ranges>

namespace gloam {

namespace {

bool crossesBox(const Points& corners, const Box& box)
{
    for (std::ptrdiff_t index = 0; index < corners.size(); ++index) {
        if (clipped({corners[index], corners[(index + 1) % corners.size()]}, box))
            return true;
    }
    return false;
}

template <class T> bool isHit(const T& object, const Sprites& sprites, Vec2 place, double reach)
{
    if constexpr (hasTrait<T, Pictorial::Yes>) {
        if (const Points corners = cornersOf(object, sprites); !corners.isEmpty())
            return crossesBox(corners, Box::around(place, reach / 2)) || (!object.tiles && encloses(corners, place));
    }
    if constexpr (hasTrait<T, Indexed::No>) {
        constexpr double badgeReaches = 1.5;
        return distance(object.at, place) <= std::max(Presentation<T>::marker(object).radius, badgeReaches * reach);
    } else {
        const Shape shape = shapeOf(object);
        for (int index = 0; index < shape.edgeCount(); ++index) {
            if (distance(shape.edge(index), place) <= std::max(reach, shape.thickness / 2))
                return true;
        }
        return shape.kind == ShapeKind::Solid && encloses(shape.points, place);
    }
}

} // namespace

List<Id> moversAt(const Fragment& fragment, const World& world, Vec2 place, double reach)
{
    List<Id> found;
    forEachObjectWith<Movable::Yes>(fragment, [&](const auto& object) {
        if (object.motion->isMoving() && world.isPresent(object) &&
            isHit(object, fragment.sprites, motionPoseOf(object, world).inverse().carry(place), reach))
            found.append(object.id);
    });
    return found;
}

List<Id> objectsAt(const Document& document, Vec2 place, double reach, const List<Id>& movers)
{
    const Level& level = document.level();
    std::vector<std::tuple<bool, double, Id>> placed;
    forEachObjectWith<Indexed::No>(level, [&]<class T>(const T& object) {
        if (hasTrait<T, Pictorial::No> && isHit(object, level.sprites, place, reach)) {
            const bool isRays = Presentation<T>::marker(object).style == MarkerStyle::Rays;
            placed.emplace_back(isRays, distance(object.at, place), object.id);
        }
    });
    std::ranges::sort(placed);

    List<Id> found;
    QSet<Id> seen;
    const auto add = [&](Id id) {
        if (!seen.contains(id) && document.isEditable(id))
            found.append(id);
        seen.insert(id);
    };
    for (const auto& [isRays, away, id] : placed)
        add(id);
    for (const Edge& edge : edgesAt(document, place, reach))
        add(edge.shape);
    QHash<Id, double> floorAreas; // none is less than that of a prop that lies on it
    double area = 0;
    for (const std::ptrdiff_t index : propsFromBottomUp(level) | std::views::reverse) {
        const Prop& prop = level.props[index];
        if (!isHit(prop, level.sprites, place, reach))
            continue;
        add(prop.id);
        if (prop.tiles)
            floorAreas[prop.id] = Box::far;
        else if (prop.depth == Depth::Floor)
            floorAreas[prop.id] = area = std::max(area, areaOf(cornersOf(prop, level.sprites)));
    }
    const std::vector<ShapeId> solids = document.wallIndex().shapesIn({place, place});
    std::for_each(solids.rbegin(), solids.rend(), add);
    std::ranges::for_each(movers, add);
    std::ranges::stable_sort(found, {}, [&](Id id) {
        const Zone* zone = document.find<Zone>(id);
        return zone ? areaOf(zone->points) : floorAreas.value(id, -1);
    });
    return found;
}

List<Id> presentTwinsFirst(List<Id> stack, const Document& document, const World& world)
{
    const auto standOf = [&](Id id) { return std::pair(document.record(id).schema, centreOf(document.record(id))); };
    for (Id* first = stack.begin(); first != stack.end();) {
        Id* const end = std::find_if(first + 1, stack.end(), [&](Id id) { return standOf(id) != standOf(*first); });
        std::stable_partition(first, end, [&](Id id) { return world.isPresent(*document.object(id)); });
        first = end;
    }
    return stack;
}

List<Id> objectsIn(const Document& document, const Box& box)
{
    const std::vector<ShapeId> shapes = document.wallIndex().shapesIn(box);
    List<Id> found(shapes.begin(), shapes.end());
    found.removeIf([&](Id id) {
        const Zone* zone = document.find<Zone>(id);
        return zone && !crossesBox(zone->points, box);
    });
    const Level& level = document.level();
    forEachObjectWith<Indexed::No>(level, [&]<class T>(const T& object) {
        bool isInside = box.contains(object.at);
        if constexpr (hasTrait<T, Pictorial::Yes>) {
            if (const Points corners = cornersOf(object, level.sprites); !corners.isEmpty())
                isInside = object.tiles ? box.united(Box::of(corners)) == box : crossesBox(corners, box);
        }
        if (isInside)
            found.append(object.id);
    });
    return onlyEditable(document, std::move(found));
}

std::vector<Edge> edgesAt(const WallIndex& walls, Vec2 place, double reach)
{
    const auto reachOf = [&](Id shape) { return std::max(reach, walls.shape(shape)->thickness / 2); };
    double furthest = reach;
    for (const Id shape : walls.shapesIn(Box::around(place, reach)))
        furthest = std::max(furthest, reachOf(shape));
    std::vector<Edge> edges;
    walls.forEachEdge(Box::around(place, furthest), [&](const Edge& edge) {
        if (distance(edge, place) <= reachOf(edge.shape))
            edges.push_back(edge);
    });
    // Of edges that are equally near, the newest is on top.
    std::ranges::sort(edges, {}, [&](const Edge& edge) { return std::pair(distance(edge, place), -edge.shape); });
    return edges;
}

std::vector<Edge> edgesAt(const Document& document, Vec2 place, double reach)
{
    std::vector<Edge> edges = edgesAt(document.wallsBeforeDraft(), place, reach);
    std::erase_if(edges, [&](const Edge& edge) { return !document.isEditable(edge.shape); });
    return edges;
}

List<Id> onlyEditable(const Document& document, List<Id> ids)
{
    ids.removeIf([&](Id id) { return !document.isEditable(id); });
    return ids;
}

} // namespace gloam
