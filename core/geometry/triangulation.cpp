// Vertices and flips. triangulation_walls.cpp adds the walls.
//
// Incremental insertion with Lawson's flips. A new vertex splits the triangle or the edge that holds it, after which
// only the edges that face it can fail to be Delaunay. Such an edge is the diagonal of a convex quadrilateral, so it
// can be flipped, and then only that quadrilateral's sides are in doubt. Each flip lowers the triangulation as lifted
// onto a paraboloid, so none comes round again. Walls are never flipped.
#include "core/geometry/triangulation.h"

#include "core/base/assertion.h"

#include <array>
#include <ranges>

namespace gloam {

Cover Covers::add(ShapeId highest, Cover rest)
{
    m_sets.push_back({highest, rest});
    return Cover(m_sets.size() - 1);
}

Cover Covers::both(Cover first, Cover second)
{
    if (first == walled || second == walled)
        return walled;
    std::vector<ShapeId> higher; // than all that is left in either
    while (first != uncovered && second != uncovered && first != second) {
        higher.push_back(std::max(m_sets[first].highest, m_sets[second].highest));
        for (Cover* set : {&first, &second}) {
            if (m_sets[*set].highest == higher.back())
                *set = m_sets[*set].rest;
        }
    }
    Cover all = first == uncovered ? second : first;
    for (const ShapeId door : std::views::reverse(higher))
        all = add(door, all);
    return all;
}

std::vector<ShapeId> Covers::doors(Cover cover) const
{
    GLOAM_ASSERT(cover != walled);
    std::vector<ShapeId> all;
    for (; cover != uncovered; cover = m_sets[cover].rest)
        all.push_back(m_sets[cover].highest);
    std::ranges::reverse(all);
    return all;
}

Triangulation::Triangulation(LatticePoint min, LatticePoint max)
    : m_points{min, {max.x, min.y}, max, {min.x, max.y}}, m_leaving(4)
{
    const int top = addEdge(0, 1);
    const int right = addEdge(1, 2);
    const int bottom = addEdge(2, 3);
    const int left = addEdge(3, 0);
    const int diagonal = addEdge(2, 0);
    link(top, right, diagonal);
    link(bottom, left, diagonal ^ 1);
}

int Triangulation::addVertex(LatticePoint point)
{
    GLOAM_ASSERT(point.x >= m_points[0].x && point.x <= m_points[2].x);
    GLOAM_ASSERT(point.y >= m_points[0].y && point.y <= m_points[2].y);
    const int found = locate(point);
    int holder = none;
    for (const int edge : {found, next(found), previous(found)}) {
        if (start(edge) == point)
            return origin(edge);
        if (cross(start(edge ^ 1) - start(edge), point - start(edge)) == 0)
            holder = edge;
    }
    const int vertex = int(m_points.size());
    m_points.push_back(point);
    m_leaving.push_back(none);
    if (holder == none)
        splitTriangle(found, vertex);
    else
        splitEdge(holder, vertex);
    restoreDelaunay();
    m_recent = m_leaving[vertex];
    return vertex;
}

int Triangulation::addEdge(int from, int to, Cover cover)
{
    m_edges.push_back({from});
    m_edges.push_back({to});
    m_coverOfEdge.push_back(cover);
    return halfEdgeCount() - 2;
}

/// Makes three half-edges a triangle.
void Triangulation::link(int first, int second, int third)
{
    m_edges[first].next = second;
    m_edges[second].next = third;
    m_edges[third].next = first;
    for (const int edge : {first, second, third})
        m_leaving[origin(edge)] = edge;
}

/// A half-edge of a triangle that holds `point`, by a remembering stochastic walk (Devillers, Pion and Teillaud): it
/// crosses any side that has the point beyond it, until none has.
int Triangulation::locate(LatticePoint point)
{
    const auto isBeyond = [&](int edge) { return cross(start(edge ^ 1) - start(edge), point - start(edge)) < 0; };
    int entered = isBeyond(m_recent) ? m_recent ^ 1 : m_recent;
    while (true) {
        // Among walls, a walk that always prefers one side can go round in circles.
        std::array ways{next(entered), previous(entered)};
        if (m_random.bits() & 1)
            std::swap(ways[0], ways[1]);
        const auto way = std::ranges::find_if(ways, isBeyond);
        if (way == ways.end())
            return entered;
        entered = *way ^ 1;
    }
}

[[gnu::flatten]] void Triangulation::splitTriangle(int edge, int vertex)
{
    const std::array sides{edge, next(edge), previous(edge)};
    std::array<int, 3> spokes{};
    for (int k = 0; k < 3; ++k)
        spokes[k] = addEdge(vertex, origin(sides[k]));
    for (int k = 0; k < 3; ++k) {
        link(sides[k], spokes[(k + 1) % 3] ^ 1, spokes[k]);
        m_suspects.push_back(sides[k]);
    }
}

void Triangulation::splitEdge(int edge, int vertex)
{
    const int rest = addEdge(vertex, origin(edge ^ 1), cover(edge));
    m_edges[edge ^ 1].origin = vertex;
    // `toVertex` and `fromVertex` are the halves of the side `whole`, which still has its old links.
    const auto splitSide = [&](int whole, int toVertex, int fromVertex) {
        if (next(whole) == none)
            return;
        const int after = next(whole);
        const int before = next(after);
        const int spoke = addEdge(vertex, origin(before));
        link(toVertex, spoke, before);
        link(fromVertex, after, spoke ^ 1);
        m_suspects.insert(m_suspects.end(), {after, before});
    };
    splitSide(edge, edge, rest);
    splitSide(edge ^ 1, rest ^ 1, edge ^ 1);
}

/// Makes `edge` the other diagonal of its two triangles.
void Triangulation::flip(int edge)
{
    GLOAM_ASSERT(cover(edge) == uncovered);
    const int twin = edge ^ 1;
    const int after = next(edge);
    const int before = next(after);
    const int twinAfter = next(twin);
    const int twinBefore = next(twinAfter);
    m_edges[edge].origin = origin(twinBefore);
    m_edges[twin].origin = origin(before);
    link(edge, before, twinAfter);
    link(twin, twinBefore, after);
}

/// The Delaunay test, in Cline and Renka's form. It only keeps triangles from being thin, and no answer about walls
/// depends on it, so it says no when rounding leaves doubt. Then no edge is flipped back and forth.
bool Triangulation::shouldFlip(int edge) const
{
    if (cover(edge) != uncovered || next(edge) == none || next(edge ^ 1) == none)
        return false;
    const LatticePoint a = start(edge);
    const LatticePoint b = start(edge ^ 1);
    const LatticePoint near = m_points[apex(edge)];
    const LatticePoint far = m_points[apex(edge ^ 1)];
    // The two angles that face the edge add up to more than half a turn when the sine of their sum is negative.
    const double first = double(cross(a - near, b - near)) * double(dot(b - far, a - far));
    const double second = double(dot(a - near, b - near)) * double(cross(b - far, a - far));
    return first + second < -1e-14 * (std::abs(first) + std::abs(second));
}

[[gnu::flatten]] void Triangulation::restoreDelaunay(std::size_t mostFlips)
{
    for (std::size_t flips = 0; !m_suspects.empty() && flips < mostFlips;) {
        const int edge = m_suspects.back();
        m_suspects.pop_back();
        if (!shouldFlip(edge))
            continue;
        for (const int side : {next(edge), previous(edge), next(edge ^ 1), previous(edge ^ 1)})
            m_suspects.push_back(side);
        flip(edge);
        ++flips;
    }
    m_suspects.clear();
}

} // namespace gloam
