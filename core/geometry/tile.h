// One piece of the arena with the shapes that touch it. A tile never changes: an edit makes a new one.
#pragma once

#include "core/geometry/broad_phase.h"
#include "core/geometry/edge_cells.h"
#include "core/geometry/lazy.h"
#include "core/geometry/mesh.h"
#include "core/geometry/shapes/shape.h"

#include <span>
#include <vector>

namespace gloam {

/// A polygon or the outline of a thick wall, with its box for quick rejection.
struct Solid {
    Box box;
    Shape shape;
};

/// What touches a tile, in order of id and then of index.
struct TileContents {
    std::vector<Edge> edges;
    std::vector<Solid> solids;
};

class IndexTile {
public:
    /// It gives up counting crossings once it has found more than `crossingsAllowed`.
    IndexTile(const Box& box, TileContents contents, int crossingsAllowed);

    const Box& box() const { return m_box; }
    const std::vector<Edge>& edges() const { return m_contents.edges; }
    const std::vector<Solid>& solids() const { return m_contents.solids; }
    /// How many pairs of edges cross in it.
    int crossings() const { return m_crossings; }

    /// Whether very many edges lie in one of its cells.
    bool isCrowded() const { return m_isCrowded; }

    const Grid& cells() const { return m_cells; }
    /// Indexes into edges().
    std::span<const int> edgesIn(int cell) const { return m_cells.edgesIn(cell); }

    /// A move that stays this near its middle each way, such as a bullet's, needs only one look at edgesAround().
    static constexpr double shortReach = 4;
    /// At least the edges within shortReach of `point`, and few others. Their cells are made on the first call.
    std::span<const int> edgesAround(Vec2 point) const
    {
        const EdgeCells& fine =
            m_fineCells.get([this] { return EdgeCells(finerGrid(4), edges(), shortReach + Grid::slack); });
        return fine.edgesIn(fine.cellAt(point));
    }

    /// Made when a bullet first comes near one of the edges.
    const BroadPhase& broadPhase() const
    {
        return m_broadPhase.get([this] { return BroadPhase(m_box, finerGrid(2), edges()); });
    }

    /// Made when light first enters the tile.
    const Mesh& lightMesh() const
    {
        return m_lightMesh.get([this] { return Mesh(*this, Blocks::Light); });
    }
    const Mesh& movementMesh() const
    {
        return m_movementMesh.get([this] { return Mesh(*this, Blocks::Movement); });
    }

private:
    /// cells(), up to `times` as fine.
    Grid finerGrid(int times) const;
    void countCrossingsIn(int cell, int allowed);

    Lazy<Mesh> m_lightMesh;
    Lazy<EdgeCells> m_fineCells;
    EdgeCells m_cells;
    TileContents m_contents;
    Box m_box;
    int m_crossings = 0;
    bool m_isCrowded = false;
    Lazy<Mesh> m_movementMesh;
    Lazy<BroadPhase> m_broadPhase;
};

} // namespace gloam
