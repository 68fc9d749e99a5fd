// Walls, doors and solids as geometry sees them.
#pragma once

#include "core/geometry/shapes/blocks.h"
#include "core/geometry/shapes/segment.h"

namespace gloam {

/// The id of the wall or polygon that a shape stands for. Never 0.
using ShapeId = int;

/// A solid's outline closes by itself, and all that it winds round is inside (the non-zero rule).
enum class ShapeKind : unsigned char { Wall, Door, Solid };

enum class EdgeRole : unsigned char {
    Line,   // a segment as authored
    Centre, // such a segment of a thick wall, which leaves the blocking to its faces
    Face,   // a piece of the outline of a thick wall
};

/// One segment of a shape.
struct Edge : Segment {
    ShapeId shape = 0;
    int index = 0; // it starts at this point of the shape; for a face, the segment that it runs round does
    Blocks blocks = Blocks::Everything;
    ShapeKind kind = ShapeKind::Wall;
    EdgeRole role = EdgeRole::Line;
    bool hurts = false;

    friend bool operator==(const Edge&, const Edge&) = default;
};

struct Shape {
    ShapeId id = 0;
    Points points;
    Blocks blocks = Blocks::Everything;
    ShapeKind kind = ShapeKind::Wall;
    double thickness = 0; // above 0, a wall or door is solid within half of this of its segments; see faces.h
    bool hurts = false;
    bool isMover = false; // in a run it moves, or comes and goes

    bool isThick() const { return thickness > 0; }
    int edgeCount() const { return int(points.size()) - (kind == ShapeKind::Solid ? 0 : 1); }
    Edge edge(int index) const
    {
        return {{points[index], points[index + 1 < points.size() ? index + 1 : 0]},
                id,
                index,
                blocks,
                kind,
                EdgeRole::Line,
                hurts};
    }
    friend bool operator==(const Shape&, const Shape&) = default;
};

/// The doors that block nothing any more. Copies share their data.
class OpenDoors {
public:
    bool contains(ShapeId door) const { return std::ranges::binary_search(m_ids, door); }
    void insert(ShapeId door)
    {
        if (!contains(door))
            m_ids.insert(std::ranges::lower_bound(ids(), door) - ids().begin(), door);
    }
    /// In rising order.
    const List<ShapeId>& ids() const { return m_ids; }
    /// Whether `edge` stands in the way of any of `what`, with these doors open.
    bool stops(const Edge& edge, Blocks what) const
    {
        return has(edge.blocks, what) && (edge.kind != ShapeKind::Door || !contains(edge.shape));
    }
    bool stops(const Shape& shape, Blocks what) const
    {
        return stops(Edge{{}, shape.id, 0, shape.blocks, shape.kind}, what);
    }
    friend bool operator==(const OpenDoors&, const OpenDoors&) = default;

private:
    List<ShapeId> m_ids;
};

} // namespace gloam
