// Builds a constrained Delaunay triangulation of a box, from walls that may cross, touch and overlap.
#pragma once

#include "core/base/random.h"
#include "core/geometry/shapes/shape.h"

#include <array>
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
    Cover ofDoor(ShapeId door) { return add(door, uncovered); }
    Cover both(Cover first, Cover second);
    /// The doors that must all be open for something to pass, in rising order. `cover` is not `walled`.
    std::vector<ShapeId> doors(Cover cover) const;
    bool lets(Cover cover, const OpenDoors& open) const
    {
        while (cover >= firstDoors && open.contains(m_sets[cover].highest))
            cover = m_sets[cover].rest;
        return cover == uncovered;
    }

private:
    /// A linked list in falling order, so that sets share their tails and adding a later door copies nothing.
    struct DoorSet {
        ShapeId highest = 0;
        Cover rest = uncovered;
    };

    Cover add(ShapeId highest, Cover rest);

    std::vector<DoorSet> m_sets = std::vector<DoorSet>(firstDoors);
};

/// Half-edges `e` and `e ^ 1` are the two sides of one edge, and keep their numbers when it is flipped.
/// Each runs clockwise on screen round its triangle.
class Triangulation {
public:
    static constexpr int none = -1;

    /// A wall between two vertices, or a part of one.
    struct Piece {
        int from = none;
        int to = none;
        Cover cover = uncovered;
    };

    Triangulation(LatticePoint min, LatticePoint max);

    /// Returns the vertex at `point`, which must be in the box. It is quickest near the one added last.
    int addVertex(LatticePoint point);
    /// Covers a chain of edges for each. The chain bends by a lattice step or so, to pass through each
    /// rounded crossing and each vertex within the weld distance.
    void addWalls(std::vector<Piece> walls);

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
    void restoreDelaunay(std::size_t mostFlips = SIZE_MAX);

    void addWall(const Piece& wall);
    void addPiece(Piece piece);
    int findFirstEdge(Piece& piece) const;
    int firstEdgeToward(int from, int to, int mostSteps) const;
    bool liesAlong(const Piece& piece, int vertex) const;
    void divide(const Piece& piece, int vertex);
    void crossWall(const Piece& piece, int edge);
    int flipOutOfWay(const Piece& piece);
    int cutOutOfWay(const Piece& piece);
    void fillCavity(const std::vector<int>& rim, int base);

    std::vector<LatticePoint> m_points;
    std::vector<int> m_leaving; // for each vertex, a half-edge that starts there
    std::vector<HalfEdge> m_edges;
    std::vector<Cover> m_coverOfEdge;
    Covers m_covers;

    int m_recent = 0; // where the next search starts
    Random m_random;
    std::vector<int> m_suspects; // edges that may not be Delaunay
    std::vector<int> m_inTheWay; // edges that cross the piece being added
    bool m_hasLongCuts = false;  // some piece had very many
    std::array<std::vector<int>, 2> m_cavityRims;
    std::vector<int> m_unfilled; // the part of a cavity's rim that has no triangle yet
    std::vector<Piece> m_pieces; // of walls, still to add
};

} // namespace gloam
