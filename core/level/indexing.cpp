#include "core/level/indexing.h"

namespace gloam {
namespace {

struct IndexEdit {
    std::vector<Shape> changed;
    std::vector<ShapeId> removed;
};

template <class T>
void compareLists(const WallIndex& index, const QList<T>& before, const QList<T>& after, IndexEdit& edit)
{
    if (before.isSharedWith(after))
        return;
    // Objects that an edit did not touch still share their points with their old selves.
    const auto isUntouched = [](const T& old, const T& now) {
        if constexpr (std::is_same_v<T, Wall>) {
            if (old.door.has_value() != now.door.has_value() || old.thickness() != now.thickness())
                return false;
        }
        return old.id == now.id && old.blocks == now.blocks && old.points == now.points;
    };
    const auto [oldFirst, newFirst] = std::ranges::mismatch(before, after, isUntouched);
    const auto [oldLast, newLast] = std::mismatch(before.rbegin(), std::make_reverse_iterator(oldFirst), after.rbegin(),
                                                  std::make_reverse_iterator(newFirst), isUntouched);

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
    return {wall.id, wall.points, wall.blocks, wall.door ? ShapeKind::Door : ShapeKind::Wall, wall.thickness()};
}

Shape shapeOf(const Polygon& polygon)
{
    return {polygon.id, polygon.points, polygon.blocks, ShapeKind::Solid};
}

WallIndex indexWalls(const Level& level)
{
    std::vector<Shape> shapes;
    shapes.reserve(level.walls.size() + level.polygons.size());
    for (const Wall& wall : level.walls)
        shapes.push_back(shapeOf(wall));
    for (const Polygon& polygon : level.polygons)
        shapes.push_back(shapeOf(polygon));
    return WallIndex(level.size, shapes);
}

void updateIndex(WallIndex& index, const Level& before, const Level& after)
{
    if (before.size != after.size) {
        index = indexWalls(after);
        return;
    }
    IndexEdit edit;
    compareLists(index, before.walls, after.walls, edit);
    compareLists(index, before.polygons, after.polygons, edit);
    index.update(edit.changed, edit.removed);
}

} // namespace gloam
