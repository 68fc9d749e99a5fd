// One piece of the arena with the shapes that touch it. A tile never changes: an edit makes a new one.
#pragma once

#include "core/geometry/grid.h"
#include "core/geometry/lazy.h"
#include "core/geometry/mesh.h"
#include "core/geometry/shape.h"

#include <span>
#include <vector>

namespace gloam {

/// A solid, with its box for quick rejection.
struct Solid {
    Box box;
    Shape shape;
};

/// What touches a tile, in order of id and then of index.
struct TileContents {
    std::vector<Edge> edges;
    std::vector<Solid> solids;
};

class Tile {
public:
    /// It gives up counting crossings once it has found more than `crossingsAllowed`.
    Tile(const Box& box, TileContents contents, int crossingsAllowed);

    const Box& box() const { return m_box; }
    const std::vector<Edge>& edges() const { return m_contents.edges; }
    const std::vector<Solid>& solids() const { return m_contents.solids; }
    /// How many pairs of edges cross in it.
    int crossings() const { return m_crossings; }

    const Grid& cells() const { return m_cells; }
    /// Indexes into edges().
    std::span<const int> edgesIn(int cell) const
    {
        return {m_cellEdges.data() + m_cellStarts[cell], m_cellEdges.data() + m_cellStarts[cell + 1]};
    }

    /// Made when light first enters the tile.
    const Mesh& lightMesh() const
    {
        return m_lightMesh.get([this] { return Mesh(m_box, edges(), Blocks::Light); });
    }
    const Mesh& movementMesh() const
    {
        return m_movementMesh.get([this] { return Mesh(m_box, edges(), Blocks::Movement); });
    }

private:
    void fillCells();
    void countCrossingsIn(int cell, int allowed);

    Lazy<Mesh> m_lightMesh;
    Grid m_cells;
    std::vector<int> m_cellStarts;
    std::vector<int> m_cellEdges;
    TileContents m_contents;
    Box m_box;
    int m_crossings = 0;
    Lazy<Mesh> m_movementMesh;
};

} // namespace gloam
