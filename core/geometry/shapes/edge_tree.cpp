#include "core/geometry/shapes/edge_tree.h"

namespace gloam {

EdgeTree::EdgeTree(std::vector<Edge> edges) : m_edges(std::move(edges))
{
    if (!m_edges.empty())
        build(0, int(m_edges.size()));
}

/// Returns the index of the node that it makes.
int EdgeTree::build(int first, int count)
{
    constexpr int mostInALeaf = 4;
    const std::span<Edge> edges = std::span(m_edges).subspan(first, count);
    Box starts;
    Box ends;
    for (const Edge& edge : edges) {
        starts = starts.united({edge.a, edge.a});
        ends = ends.united({edge.b, edge.b});
    }
    // A capsule is convex, so it holds each edge whose ends it holds.
    Capsule bounds{{starts.centre(), ends.centre()}};
    for (const Edge& edge : edges)
        bounds.radius = std::max({bounds.radius, distance(bounds.core, edge.a), distance(bounds.core, edge.b)});
    const int index = int(m_nodes.size());
    m_nodes.push_back({bounds, first, count});
    if (count <= mostInALeaf)
        return index;

    const std::array spreads{starts.size().x, starts.size().y, ends.size().x, ends.size().y};
    const auto widest = std::ranges::max_element(spreads) - spreads.begin();
    const auto end = widest < 2 ? &Segment::a : &Segment::b;
    const auto axis = widest % 2 == 0 ? &Vec2::x : &Vec2::y;
    const int half = count / 2;
    // No two edges tie, or the tree would depend on the standard library.
    const auto order = [&](const Edge& edge) {
        return std::tuple(edge.*end.*axis, edge.shape, edge.index, edge.a.x, edge.a.y);
    };
    std::ranges::nth_element(edges, edges.begin() + half, {}, order);
    build(first, half);
    const int second = build(first + half, count - half);
    m_nodes[index].second = second;
    return index;
}

} // namespace gloam
