// A bounding volume hierarchy of edges, for places too crowded for a grid.
#pragma once

#include "core/geometry/shapes/capsule.h"
#include "core/geometry/shapes/shape.h"

#include <span>

namespace gloam {

/// Edges are grouped by both their ends (a k-d tree in four dimensions) and bounded by capsules, which stay tight
/// round a bundle of long slanted edges as boxes would not.
class EdgeTree {
public:
    explicit EdgeTree(std::vector<Edge> edges);

    /// Visits the edges, those near `point` early, but skips each group whose bounds `isWanted` turns down.
    template <class IsWanted, class Visit> void search(Vec2 point, IsWanted isWanted, Visit visit) const
    {
        if (!m_edges.empty())
            search(0, point, isWanted, visit);
    }

private:
    struct Node {
        Capsule bounds;
        int first = 0; // of its edges
        int count = 0;
        int second = 0; // its second child, or 0 in a leaf; the first one follows it
    };

    int build(int first, int count);

    template <class IsWanted, class Visit> void search(int index, Vec2 point, IsWanted& isWanted, Visit& visit) const
    {
        const Node& node = m_nodes[index];
        if (!isWanted(node.bounds))
            return;
        if (node.second == 0) {
            std::ranges::for_each(std::span(m_edges).subspan(node.first, node.count), visit);
            return;
        }
        const auto away = [&](int child) { return distance(m_nodes[child].bounds.core, point); };
        const bool isSecondNearer = away(node.second) < away(index + 1);
        search(isSecondNearer ? node.second : index + 1, point, isWanted, visit);
        search(isSecondNearer ? index + 1 : node.second, point, isWanted, visit);
    }

    std::vector<Edge> m_edges;
    std::vector<Node> m_nodes;
};

} // namespace gloam
