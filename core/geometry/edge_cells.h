// Which edges lie in or near each cell of a grid.
#pragma once

#include "core/geometry/shapes/grid.h"
#include "core/geometry/shapes/shape.h"

#include <span>
#include <vector>

namespace gloam {

class EdgeCells : public Grid {
public:
    /// A cell lists at least the edges within `reach` of it.
    EdgeCells(const Grid& grid, const std::vector<Edge>& edges, double reach);

    /// Indexes into the edges, in rising order.
    std::span<const int> edgesIn(int cell) const
    {
        return {m_edges.data() + m_starts[cell], m_edges.data() + m_starts[cell + 1]};
    }

private:
    std::vector<int> m_starts;
    std::vector<int> m_edges;
};

} // namespace gloam
