// Keeps a WallIndex in step with a level's walls and polygons.
#pragma once

#include "core/geometry/wall_index.h"
#include "core/level/level.h"

namespace gloam {

Shape shapeOf(const Wall& wall);
Shape shapeOf(const Polygon& polygon);
Shape shapeOf(const Zone& zone);

/// Walls and polygons must have their ids. Throws an Error if they have too many crossings or faces.
WallIndex indexWalls(const Level& level);

/// Turns the index of `before` into that of `after`. It compares the two lists, which is quick, and redoes only the
/// places that differ. Throws as indexWalls() does, and then changes nothing.
void updateIndex(WallIndex& index, const Level& before, const Level& after);

/// Visits the walls and then the polygons that `index` has as movers, in the level's order.
template <class Visit> void forEachMover(const Level& level, const WallIndex& index, Visit visit)
{
    // Ids usually rise along each list, and then a binary search finds them all.
    const auto findIn = [&]<class T>(const List<T>& list) {
        std::vector<const T*> found;
        for (const ShapeId id : index.movers()) {
            const T* guess =
                std::partition_point(list.begin(), list.end(), [id](const T& each) { return each.id < id; });
            if (guess != list.end() && guess->id == id)
                found.push_back(guess);
        }
        std::ranges::sort(found);
        return found;
    };
    const auto walls = findIn(level.walls);
    const auto polygons = findIn(level.polygons);
    if (std::ssize(walls) + std::ssize(polygons) == index.movers().size()) {
        for (const Wall* wall : walls)
            visit(*wall);
        for (const Polygon* polygon : polygons)
            visit(*polygon);
        return;
    }
    const auto visitIfMover = [&](const auto& object) {
        if (std::ranges::binary_search(index.movers(), object.id))
            visit(object);
    };
    std::ranges::for_each(level.walls, visitIfMover);
    std::ranges::for_each(level.polygons, visitIfMover);
}

} // namespace gloam
