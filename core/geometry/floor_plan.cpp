#include "core/geometry/floor_plan.h"

#include "core/base/parallel.h"
#include "core/geometry/tiling.h"

namespace gloam {
namespace {

/// `cover` is no wall.
void addDoors(Opening& opening, const Mesh& mesh, Cover cover)
{
    if (cover >= firstDoors)
        std::ranges::copy(mesh.covers().doors(cover), std::back_inserter(opening.doors));
}

Segment spanOf(const Mesh& mesh, int edge)
{
    return {mesh.start(edge).inPixels(), mesh.end(edge).inPixels()};
}

} // namespace

FloorPlan::FloorPlan(WallIndex walls) : m_walls(std::move(walls)), m_firstTriangles{0}
{
    const Tiling& tiling = m_walls.tiling();
    parallelFor(tiling.grid().cellCount(), [&](int tile) { tiling.tile(tile).movementMesh(); });
    for (int tile = 0; tile < tiling.grid().cellCount(); ++tile)
        m_firstTriangles.push_back(triangleCount() + tiling.tile(tile).movementMesh().halfEdgeCount() / 3);
}

int FloorPlan::triangleAt(Vec2 point) const
{
    const Tiling& tiling = m_walls.tiling();
    const int index = tiling.grid().cellAt(point);
    const IndexTile& tile = tiling.tile(index);
    return m_firstTriangles[index] + tile.movementMesh().locate(LatticePoint::of(nearestIn(tile.box(), point))) / 3;
}

std::array<Vec2, 3> FloorPlan::corners(int triangle) const
{
    const int tile = tileOf(triangle);
    const Mesh& mesh = m_walls.tiling().tile(tile).movementMesh();
    const int edge = 3 * (triangle - m_firstTriangles[tile]);
    return {mesh.start(edge).inPixels(), mesh.start(edge + 1).inPixels(), mesh.start(edge + 2).inPixels()};
}

void FloorPlan::forEachOpening(int triangle, const std::function<void(const Opening&)>& visit) const
{
    const Tiling& tiling = m_walls.tiling();
    const int tile = tileOf(triangle);
    const Mesh& mesh = tiling.tile(tile).movementMesh();
    for (int side = 0; side < 3; ++side) {
        const int edge = 3 * (triangle - m_firstTriangles[tile]) + side;
        Opening opening{m_firstTriangles[tile] + mesh.twin(edge) / 3, spanOf(mesh, edge)};
        if (mesh.cover(edge) == walled)
            continue;
        addDoors(opening, mesh, mesh.cover(edge));
        if (mesh.twin(edge) != Mesh::none) {
            visit(opening);
            continue;
        }
        const int nextTile = neighbourOf(tiling.grid(), tile, Mesh::sideOf(mesh.start(edge), mesh.end(edge)));
        if (nextTile == Mesh::none)
            continue;
        const Mesh& nextMesh = tiling.tile(nextTile).movementMesh();
        for (const Mesh::RimEdge& rim : nextMesh.facing(mesh.start(edge), mesh.end(edge))) {
            if (rim.cover == walled)
                continue;
            const Box shared = opening.span.box().intersected(spanOf(nextMesh, rim.edge).box());
            Opening part{m_firstTriangles[nextTile] + rim.edge / 3, {shared.min, shared.max}, opening.doors};
            addDoors(part, nextMesh, rim.cover);
            visit(part);
        }
    }
}

void FloorPlan::forEachTriangle(const Box& box, const std::function<void(int)>& visit) const
{
    m_walls.tiling().grid().forEachCell(box, [&](int tile) {
        for (int triangle = m_firstTriangles[tile]; triangle < m_firstTriangles[tile + 1]; ++triangle)
            visit(triangle);
    });
}

int FloorPlan::tileOf(int triangle) const
{
    return int(std::ranges::upper_bound(m_firstTriangles, triangle) - m_firstTriangles.begin()) - 1;
}

} // namespace gloam
