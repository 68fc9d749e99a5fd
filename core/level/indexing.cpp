#include "core/level/indexing.h"

#include "core/level/objects.h"

namespace gloam {
namespace {

struct IndexEdit {
    std::vector<Shape> changed;
    std::vector<ShapeId> removed;
};

bool isMover(const Object& object)
{
    return object.when.isSet() || object.motion->isMoving();
}

/// What shapeOf() takes from an object besides its id and its points.
auto shapeDetailsOf(const Wall& wall)
{
    return std::tuple(wall.blocks, wall.door.has_value(), wall.thickness(), wall.hurts, isMover(wall));
}

auto shapeDetailsOf(const Polygon& polygon)
{
    return std::tuple(polygon.blocks, polygon.hurts, isMover(polygon));
}

auto shapeDetailsOf(const Zone&)
{
    return std::tuple();
}

template <class T>
void compareLists(const WallIndex& index, const List<T>& before, const List<T>& after, IndexEdit& edit)
{
    if (before.isSharedWith(after))
        return;
    // Objects that an edit did not touch still share their points with their old selves.
    const auto isUntouched = [](const T& old, const T& now) {
        return old.id == now.id && shapeDetailsOf(old) == shapeDetailsOf(now) && old.points == now.points;
    };
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after, isUntouched);
    const auto [oldLast, newLast] =
        std::mismatch(std::make_reverse_iterator(before.end()), std::make_reverse_iterator(oldFirst),
                      std::make_reverse_iterator(after.end()), std::make_reverse_iterator(newFirst), isUntouched);

    std::vector<ShapeId> staying;
    for (auto object = newFirst; object != newLast.base(); ++object) {
        staying.push_back(object->id);
        Shape shape = shapeOf(*object);
        if (const Shape* indexed = index.shape(shape.id); !indexed || *indexed != shape)
            edit.changed.push_back(std::move(shape));
    }
    std::ranges::sort(staying);
    for (auto object = oldFirst; object != oldLast.base(); ++object) {
        if (!std::ranges::binary_search(staying, object->id))
            edit.removed.push_back(object->id);
    }
}

} // namespace

Shape shapeOf(const Wall& wall)
{
    return {wall.id,          wall.points, wall.blocks,  wall.door ? ShapeKind::Door : ShapeKind::Wall,
            wall.thickness(), wall.hurts,  isMover(wall)};
}

Shape shapeOf(const Polygon& polygon)
{
    return {polygon.id, polygon.points, polygon.blocks, ShapeKind::Solid, 0, polygon.hurts, isMover(polygon)};
}

Shape shapeOf(const Zone& zone)
{
    return {zone.id, zone.points, Blocks::Nothing, ShapeKind::Solid};
}

WallIndex indexWalls(const Level& level)
{
    std::vector<Shape> shapes;
    shapes.reserve(objectCount(level));
    forEachObjectWith<Indexed::Yes>(level, [&](const auto& object) { shapes.push_back(shapeOf(object)); });
    return WallIndex(level.size, shapes);
}

void updateIndex(WallIndex& index, const Level& before, const Level& after)
{
    if (before.size != after.size) {
        index = indexWalls(after);
        return;
    }
    IndexEdit edit;
    forEachObjectList(before, [&]<class T>(const List<T>& list) {
        if constexpr (hasTrait<T, Indexed::Yes>)
            compareLists(index, list, listOf<T>(after), edit);
    });
    index.update(edit.changed, edit.removed);
}

} // namespace gloam
