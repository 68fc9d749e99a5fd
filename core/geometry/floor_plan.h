// The whole arena as triangles that no movement-blocking wall passes through, and the openings between them.
#pragma once

#include "core/geometry/wall_index.h"

#include <array>

namespace gloam {

/// Where two triangles meet with no wall between them.
struct Opening {
    int neighbour = 0;
    Segment span;
    std::vector<ShapeId> doors; // those that stand in it
};

class FloorPlan {
public:
    /// Triangulates, on all threads, the tiles that no copy of `walls` has triangulated yet.
    explicit FloorPlan(WallIndex walls = {});

    int triangleCount() const { return m_firstTriangles.back(); }
    /// Of the nearest place in the arena.
    int triangleAt(Vec2 point) const;
    std::array<Vec2, 3> corners(int triangle) const;
    void forEachOpening(int triangle, const std::function<void(const Opening&)>& visit) const;
    /// Visits at least the triangles that touch `box`, each once.
    void forEachTriangle(const Box& box, const std::function<void(int)>& visit) const;

private:
    int tileOf(int triangle) const;

    WallIndex m_walls;
    std::vector<int> m_firstTriangles; // of each tile, and then the count
};

} // namespace gloam
