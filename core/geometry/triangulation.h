// Builds a constrained Delaunay triangulation of a box, from walls that may cross, touch and overlap.
#pragma once

#include "core/base/random.h"
#include "core/geometry/shape.h"

#include <cstdint>
#include <vector>

namespace gloam {

/// A point or a vector in lattice steps. Within the largest arena, products fit in 64 bits.
struct LatticePoint {
    std::int32_t x = 0;
    std::int32_t y = 0;

    static LatticePoint of(Vec2 point)
    {
        const Vec2 steps = onLattice(point) * latticePerPixel;
        return {std::int32_t(steps.x), std::int32_t(steps.y)};
    }
    Vec2 inSteps() const { return {double(x), double(y)}; }
    Vec2 inPixels() const { return inSteps() / latticePerPixel; }

    friend bool operator==(LatticePoint, LatticePoint) = default;
    friend LatticePoint operator+(LatticePoint a, LatticePoint b) { return {a.x + b.x, a.y + b.y}; }
    friend LatticePoint operator-(LatticePoint a, LatticePoint b) { return {a.x - b.x, a.y - b.y}; }
    friend std::int64_t cross(LatticePoint a, LatticePoint b)
    {
        return std::int64_t{a.x} * b.y - std::int64_t{a.y} * b.x;
    }
    friend std::int64_t dot(LatticePoint a, LatticePoint b)
    {
        return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y;
    }
};

/// What lies along an edge of a triangulation: nothing, a wall, or from `firstDoors` on a numbered set of doors.
using Cover = int;
constexpr Cover uncovered = 0;
constexpr Cover walled = 1;
constexpr Cover firstDoors = 2;

class Covers {
public:
    Cover ofDoor(ShapeId door);
    Cover both(Cover first, Cover second);
    /// The doors that must all be open for something to pass. `cover` is not `walled`.
    const std::vector<ShapeId>& doors(Cover cover) const { return m_doors[cover]; }
    bool lets(Cover cover, const OpenDoors& open) const
    {
        return cover != walled && std::ranges::all_of(doors(cover), [&](ShapeId door) { return open.contains(door); });
    }

private:
    std::vector<std::vector<ShapeId>> m_doors{firstDoors};
};

/// Half-edges `e` and `e ^ 1` are the two sides of one edge, and keep their numbers when it is flipped.
/// Each runs clockwise on screen round its triangle.
class Triangulation {
public:
    static constexpr int none = -1;

    Triangulation(LatticePoint min, LatticePoint max);

    /// Returns the vertex at `point`, which must be in the box. It is quickest near the one added last.
    int addVertex(LatticePoint point);
    /// Covers a chain of edges between two vertices. The chain bends by a lattice step or so, to pass through each
    /// rounded crossing and each vertex within the weld distance.
    void addWall(int from, int to, Cover cover);

    Covers& covers() { return m_covers; }
    int halfEdgeCount() const { return int(m_edges.size()); }
    LatticePoint start(int edge) const { return m_points[origin(edge)]; }
    /// `none` on the outside of the box.
    int next(int edge) const { return m_edges[edge].next; }
    Cover cover(int edge) const { return m_coverOfEdge[edge / 2]; }

private:
    struct HalfEdge {
        int origin = none;
        int next = none;
    };
    struct Piece {
        int from = none;
        int to = none;
        Cover cover = uncovered;
    };

    int origin(int edge) const { return m_edges[edge].origin; }
    int previous(int edge) const { return next(next(edge)); }
    int apex(int edge) const { return origin(previous(edge)); }
    std::int64_t turn(int a, int b, int c) const { return cross(m_points[b] - m_points[a], m_points[c] - m_points[a]); }

    int addEdge(int from, int to, Cover cover = uncovered);
    void link(int first, int second, int third);
    int locate(LatticePoint point);
    void splitTriangle(int edge, int vertex);
    void splitEdge(int edge, int vertex);
    void flip(int edge);
    bool shouldFlip(int edge) const;
    void restoreDelaunay();

    void addPiece(const Piece& piece);
    int firstEdgeToward(int from, int to) const;
    bool liesAlong(const Piece& piece, int vertex) const;
    void divide(const Piece& piece, int vertex);
    void crossWall(const Piece& piece, int edge);
    int clearWay(const Piece& piece);

    std::vector<LatticePoint> m_points;
    std::vector<int> m_leaving; // for each vertex, a half-edge that starts there
    std::vector<HalfEdge> m_edges;
    std::vector<Cover> m_coverOfEdge;
    Covers m_covers;

    int m_recent = 0; // where the next search starts
    Random m_random;
    std::vector<int> m_suspects; // edges that may not be Delaunay
    std::vector<int> m_inTheWay; // edges that cross the piece being added
    std::vector<Piece> m_pieces; // of walls, still to add
};

} // namespace gloam
