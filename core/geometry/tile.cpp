#include "core/geometry/tile.h"

#include <QVarLengthArray>

#include <tuple>

namespace gloam {
namespace {

/// About one cell an edge, but fewer when the edges are so long that each would lie in very many.
int cellsAcross(const Box& box, const std::vector<Edge>& edges)
{
    constexpr double mostCellsAnEdge = 64;
    const double side = std::max(box.size().x, box.size().y);
    double sidesCovered = 1;
    for (const Edge& edge : edges)
        sidesCovered += std::min(1.0, (edge.box().size().x + edge.box().size().y) / side);
    const auto count = double(edges.size());
    return 1 + int(std::min(std::sqrt(count), mostCellsAnEdge * count / sidesCovered));
}

/// More than touching, as the boxes of crossing segments always do.
bool overlap(const Box& a, const Box& b)
{
    return a.min.x < b.max.x && b.min.x < a.max.x && a.min.y < b.max.y && b.min.y < a.max.y;
}

} // namespace

Tile::Tile(const Box& box, TileContents contents, int crossingsAllowed)
    : m_cells(Grid::over(box, cellsAcross(box, contents.edges)), contents.edges, Grid::slack),
      m_contents(std::move(contents)),
      m_box(box)
{
    for (int cell = 0; cell < m_cells.cellCount(); ++cell)
        countCrossingsIn(cell, crossingsAllowed);
}

EdgeCells Tile::fineCells() const
{
    constexpr int mostAcross = 64;
    const int across = std::max(m_cells.columns(), m_cells.rows());
    return {Grid::over(m_box, std::max(across, std::min(4 * across, mostAcross))), edges(), shortReach + Grid::slack};
}

void Tile::countCrossingsIn(int cell, int allowed)
{
    constexpr int crowd = 32;
    QVarLengthArray<Segment, crowd> segments;
    for (const int k : edgesIn(cell))
        segments.append(edges()[k]);
    if (segments.size() > crowd) { // a heap of copies would make very many pairs
        std::ranges::sort(segments, {}, [](const Segment& s) { return std::tuple(s.a.x, s.a.y, s.b.x, s.b.y); });
        segments.erase(std::unique(segments.begin(), segments.end()), segments.end());
    }

    for (qsizetype k = 1; k < segments.size() && m_crossings <= allowed; ++k) {
        const Box first = segments[k].box();
        for (qsizetype earlier = 0; earlier < k; ++earlier) {
            if (!overlap(first, segments[earlier].box()))
                continue;
            const std::optional<Vec2> at = crossing(segments[k], segments[earlier]);
            if (at && m_box.contains(*at) && at->x < m_box.max.x && at->y < m_box.max.y && m_cells.cellAt(*at) == cell)
                ++m_crossings;
        }
    }
}

} // namespace gloam
