#include "core/geometry/edge_cells.h"

#include <numeric>

namespace gloam {

EdgeCells::EdgeCells(const Grid& grid, const std::vector<Edge>& edges, double reach)
    : Grid(grid), m_starts(cellCount() + 1)
{
    for (const Edge& edge : edges)
        forEachCell(edge, reach, [&](int cell) { ++m_starts[cell]; });
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    // Filling each cell from its end leaves its start behind.
    m_edges.resize(m_starts.back());
    for (int k = int(edges.size()) - 1; k >= 0; --k)
        forEachCell(edges[k], reach, [&](int cell) { m_edges[--m_starts[cell]] = k; });
}

} // namespace gloam
