// One version of a WallIndex's data: the arena cut into tiles. Versions share the tiles that an edit left alone.
#pragma once

#include "core/base/copy_on_write.h"
#include "core/geometry/clearance.h"
#include "core/geometry/tile.h"

#include <array>
#include <functional>

namespace gloam {

class Tiling {
public:
    /// Holds no shapes.
    explicit Tiling(Vec2 size);
    /// `older` after an edit; see WallIndex::update(). It shares the tiles that come out as `twin` has them.
    Tiling(const Tiling& older, std::span<const Shape> changed, std::span<const ShapeId> removed,
           const Tiling* twin = nullptr);

    const Box& arena() const { return m_arena; }
    /// The outermost tiles also hold whatever lies beyond the arena.
    const Grid& grid() const { return m_grid; }
    const IndexTile& tile(int index) const { return *m_tiles[index]; }

    const Shape* shape(ShapeId id) const;
    bool hasAny(Blocks what) const { return has(m_blocks, what); }
    bool hasHurting() const { return m_hurtingCount > 0; }
    const Clearance& clearance() const;

    /// Visits once each edge that touches `box`, but for those with the role `leftOut`.
    void forEachEdge(const Box& box, EdgeRole leftOut, const std::function<void(const Edge&)>& visit) const;

    /// Visits at least the edges that touch `box`, some more than once.
    template <class Visit> void forEachEdgeNear(const Box& box, Visit visit) const
    {
        m_grid.forEachCell(box, [&](int index) {
            const IndexTile& near = tile(index);
            near.cells().forEachCell(box, [&](int cell) {
                for (const int k : near.edgesIn(cell))
                    visit(near.edges()[k]);
            });
        });
    }

    /// Likewise for the edges that touch `path`.
    template <class Visit> void forEachEdgeAlong(const Segment& path, Visit visit) const
    {
        const Box box = path.box();
        const IndexTile& first = tile(m_grid.cellAt(box.min));
        if (std::max(box.size().x, box.size().y) <= 2 * IndexTile::shortReach && first.box().contains(box.max)) {
            for (const int k : first.edgesAround(box.centre()))
                visit(first.edges()[k]);
            return;
        }
        m_grid.forEachCell(path, 0, [&](int index) {
            const IndexTile& near = tile(index);
            near.cells().forEachCell(path, 0, [&](int cell) {
                for (const int k : near.edgesIn(cell))
                    visit(near.edges()[k]);
            });
        });
    }

private:
    struct Change;
    using Rack = std::array<List<Shape>, 128>;

    const List<Shape>& shelfOf(ShapeId id) const;
    List<Shape>& shelfToChange(ShapeId id);
    void store(const Shape& shape);
    void forget(ShapeId id);
    void trace(const Shape& shape, bool isAdded, std::vector<Change>& changes);
    void traceEdge(const Edge& edge, bool isAdded, std::vector<Change>& changes) const;
    void traceSolid(const Solid& solid, bool isAdded, std::vector<Change>& changes) const;
    void remakeTiles(const std::vector<Change>& changes, const Tiling* twin);

    Box m_arena;
    Grid m_grid;
    std::vector<std::shared_ptr<const IndexTile>> m_tiles;
    /// The shapes, on racks of short shelves that are each in order of id. An edit copies only those that it changes.
    std::array<CopyOnWrite<Rack>, 128> m_racks;
    std::array<int, int(Blocks::Everything) + 1> m_shapesByBlocks{};
    Blocks m_blocks = Blocks::Nothing; // all that they block
    int m_hurtingCount = 0;
    std::ptrdiff_t m_faceCount = 0; // of the thick walls

    Lazy<Clearance> m_clearance;
    std::shared_ptr<const Clearance> m_olderClearance; // of an earlier version, if one made it
    Box m_changedSinceClearance;
};

} // namespace gloam
