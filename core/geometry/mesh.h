// One tile cut into triangles whose edges follow its walls, laid out so that crossing a triangle reads one record.
#pragma once

#include "core/geometry/shapes/grid.h"
#include "core/geometry/triangulation.h"

#include <array>
#include <span>

namespace gloam {

class IndexTile;

/// Half-edges 3t, 3t + 1 and 3t + 2 run clockwise on screen round triangle t.
class Mesh {
public:
    static constexpr int none = -1;

    /// What lies ahead on entering a triangle through a half-edge. Its two ways out, in clockwise order as seen on
    /// entering, are each the half-edge entered next, or `wall`, `openRim` or the doorway() of the half-edge left by.
    struct Step {
        LatticePoint apex;
        int first = 0;
        int second = 0;
    };
    static constexpr int wall = -1;
    static constexpr int openRim = -2;
    /// A half-edge with doors along it is coded as a number below those two.
    static constexpr int doorway(int edge) { return openRim - 1 - edge; }
    static constexpr int edgeOfDoorway(int way) { return openRim - 1 - way; }

    /// A half-edge on the rim. `low` and `high` are the coordinates of its ends along that side.
    struct RimEdge {
        std::int32_t low = 0;
        std::int32_t high = 0;
        int edge = none;
        Cover cover = uncovered;
    };
    enum Side { Top, Right, Bottom, Left };

    /// Takes the parts within `tile` of its edges that block `what`.
    Mesh(const IndexTile& tile, Blocks what);

    static constexpr int next(int edge) { return edge % 3 == 2 ? edge - 2 : edge + 1; }
    static constexpr int previous(int edge) { return edge % 3 == 0 ? edge + 2 : edge - 1; }
    /// The side of the tile that a half-edge of the rim lies on, going by its direction.
    static constexpr Side sideOf(LatticePoint start, LatticePoint end)
    {
        if (start.y == end.y)
            return start.x < end.x ? Top : Bottom;
        return start.y < end.y ? Right : Left;
    }

    int halfEdgeCount() const { return int(m_steps.size()); }
    const Step* steps() const { return m_steps.data(); }
    LatticePoint start(int edge) const { return m_steps[next(edge)].apex; }
    LatticePoint end(int edge) const { return m_steps[previous(edge)].apex; }
    /// The way out through `edge`, as a Step gives it.
    int wayOut(int edge) const { return m_steps[previous(edge)].first; }
    /// `none` on the rim.
    int twin(int edge) const { return m_backs[edge].twin; }
    Cover cover(int edge) const { return m_backs[edge].cover; }
    const Covers& covers() const { return m_covers; }

    /// The half-edges on the far side of a neighbour's rim edge from `start` to `end`, in rising order of coordinate.
    std::span<const RimEdge> facing(LatticePoint start, LatticePoint end) const;
    /// The first half-edge of a triangle that holds `point`, which must be in the box.
    int locate(LatticePoint point) const;

private:
    struct Back {
        int twin = none;
        Cover cover = uncovered;
    };

    void layOut(const Triangulation& built, const Box& box);
    void findRim();
    void placeHints(const IndexTile& tile);
    int walk(int triangle, LatticePoint point) const;

    std::vector<Step> m_steps;
    std::array<std::vector<RimEdge>, 4> m_rim;
    std::vector<Back> m_backs;
    Grid m_hintCells;
    std::vector<int> m_hints; // for each cell, the triangle at its centre
    Covers m_covers;
};

/// The tile across `side` of the tile at `index`, or Mesh::none at the arena's border.
inline int neighbourOf(const Grid& tiles, int index, Mesh::Side side)
{
    switch (side) {
    case Mesh::Top:
        return index >= tiles.columns() ? index - tiles.columns() : Mesh::none;
    case Mesh::Bottom:
        return index + tiles.columns() < tiles.cellCount() ? index + tiles.columns() : Mesh::none;
    case Mesh::Left:
        return index % tiles.columns() > 0 ? index - 1 : Mesh::none;
    case Mesh::Right:
        return (index + 1) % tiles.columns() > 0 ? index + 1 : Mesh::none;
    }
    return Mesh::none;
}

} // namespace gloam
