#include "core/geometry/tile.h"

#include "core/base/per_thread.h"
#include "core/geometry/shapes/crossings.h"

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

/// An edge that may cross others in a cell, but only those whose range of numbers overlaps its own.
struct Suspect {
    Segment segment;
    double low = 0;
    double high = 0;
};

constexpr std::size_t crowdOfEdges = 32;
using Suspects = std::vector<Suspect>;

/// A crowd with few crossings is mostly copies, or runs one way. So this drops the copies, and sorts the rest by
/// their ranges across that way, which leaves few pairs to test.
void sortCrowd(Suspects& suspects, const Box& cell)
{
    const Segment sample = suspects[suspects.size() / 2].segment;
    const Vec2 way = normalized(sample.b - sample.a);
    for (auto& [segment, low, high] : suspects) {
        const auto [a, b] = clipped(segment, cell).value_or(segment);
        low = std::min(cross(way, a), cross(way, b)) - weldDistance;
        high = std::max(cross(way, a), cross(way, b)) + weldDistance;
    }
    const auto key = [](const Suspect& suspect) {
        const auto [a, b] = suspect.segment;
        return std::tuple(suspect.low, a.x, a.y, b.x, b.y);
    };
    std::ranges::sort(suspects, {}, key);
    suspects.erase(std::ranges::unique(suspects, {}, key).begin(), suspects.end());
}

/// Whether a sorted crowd still has many pairs to test, as it does if it fans out or lies along one line.
bool isTangled(const Suspects& suspects)
{
    constexpr std::size_t manyNeighbours = 128;
    for (std::size_t k = manyNeighbours; k < suspects.size(); ++k) {
        if (suspects[k].low <= suspects[k - manyNeighbours].high)
            return true;
    }
    return false;
}

} // namespace

IndexTile::IndexTile(const Box& box, TileContents contents, int crossingsAllowed)
    : m_cells(Grid::over(box, cellsAcross(box, contents.edges)), contents.edges, Grid::slack),
      m_contents(std::move(contents)),
      m_box(box)
{
    for (int cell = 0; cell < m_cells.cellCount(); ++cell)
        countCrossingsIn(cell, crossingsAllowed);
}

Grid IndexTile::finerGrid(int times) const
{
    constexpr int mostAcross = 64;
    const int across = std::max(m_cells.columns(), m_cells.rows());
    return Grid::over(m_box, std::max(across, std::min(times * across, mostAcross)));
}

/// Sweep and prune. A pair of edges may share many cells, so only the cell that holds their crossing counts it.
void IndexTile::countCrossingsIn(int cell, int allowed)
{
    if (edgesIn(cell).size() < 2)
        return;
    auto& suspects = perThread<Suspects>();
    suspects.clear();
    for (const int k : edgesIn(cell))
        suspects.push_back({edges()[k]});
    if (suspects.size() > crowdOfEdges) {
        m_isCrowded = true;
        sortCrowd(suspects, m_cells.partOf(m_box, cell).grown(Grid::slack));
    }

    const auto count = [&](Vec2 at) {
        if (m_box.contains(at) && at.x < m_box.max.x && at.y < m_box.max.y && m_cells.cellAt(at) == cell)
            ++m_crossings;
        return m_crossings <= allowed;
    };
    if (isTangled(suspects)) {
        std::vector<Segment> segments;
        std::ranges::transform(suspects, std::back_inserter(segments), &Suspect::segment);
        return forEachCrossing(std::move(segments), count);
    }

    for (auto first = suspects.begin(); first != suspects.end() && m_crossings <= allowed; ++first) {
        const Box box = first->segment.box();
        for (auto second = first + 1; second != suspects.end() && second->low <= first->high; ++second) {
            if (!overlap(box, second->segment.box()))
                continue;
            if (const std::optional<Vec2> at = crossing(first->segment, second->segment))
                count(*at);
        }
    }
}

} // namespace gloam
