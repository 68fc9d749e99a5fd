#include "core/geometry/shapes/rim.h"

#include <algorithm>
#include <array>
#include <vector>

namespace gloam {

/// A seam is an edge that is also walked the other way, so the winding is the same on its two sides, and that has the
/// solid there.
List<Points> rimOf(const Points& outline)
{
    constexpr std::ptrdiff_t fewestWithSeam = 8; // two triangles, and both ends of the seam again
    const Points closed = outline + outline.mid(0, 1);
    if (outline.size() < fewestWithSeam)
        return {closed};

    const auto keyOf = [](Vec2 from, Vec2 to) { return std::array{from.x, from.y, to.x, to.y}; };
    std::vector<std::array<double, 4>> edges;
    edges.reserve(std::size_t(outline.size()));
    for (std::ptrdiff_t end = 1; end < closed.size(); ++end)
        edges.push_back(keyOf(closed[end - 1], closed[end]));
    std::ranges::sort(edges);

    List<Points> chains;
    std::ptrdiff_t start = 0;
    const auto endChainBefore = [&](std::ptrdiff_t end) {
        if (end - start > 1)
            chains.append(closed.mid(start, end - start));
        start = end;
    };
    for (std::ptrdiff_t end = 1; end < closed.size(); ++end) {
        const Vec2 from = closed[end - 1];
        const Vec2 to = closed[end];
        if (from != to && std::ranges::binary_search(edges, keyOf(to, from)) && encloses(outline, lerp(from, to, 0.5)))
            endChainBefore(end);
    }
    endChainBefore(closed.size());
    return chains;
}

} // namespace gloam
