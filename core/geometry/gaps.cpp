#include "core/geometry/gaps.h"

#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/geometry/capsule.h"
#include "core/geometry/tiling.h"

#include <QHashFunctions>

#include <tuple>

namespace gloam {
namespace {

/// Looks round one point after another.
class GapFinder {
public:
    GapFinder(const Tiling& walls, Blocks what, double widest) : m_walls(walls), m_what(what), m_widest(widest) {}

    void addGapsFrom(const Edge& own, Vec2 corner, int point, std::vector<Gap>& gaps)
    {
        // Walls share most of their corners, and most corners have nothing near.
        std::optional<Vec2>& lonely = m_lonelyCorners[qHashMulti(0, corner.x, corner.y) % m_lonelyCorners.size()];
        if (lonely == corner || !gatherAround(corner)) {
            lonely = corner;
            return;
        }
        // The nearest are the likeliest to be in the way of the others. Repeats end up side by side.
        const auto key = [](const Nearby& near) { return std::tuple(near.squared, near.edge.shape, near.edge.index); };
        std::ranges::sort(m_nearby, {}, key);
        m_nearby.erase(std::ranges::unique(m_nearby, {}, key).begin(), m_nearby.end());

        for (const Nearby& near : m_nearby) {
            const Vec2 middle = (corner + near.foot) / 2;
            const double radius = std::sqrt(near.squared) / 2;
            const auto intrudes = [&](const Nearby& other) {
                // Another door may be open when these two are not.
                const bool counts = other.edge.kind != ShapeKind::Door || other.edge.shape == own.shape ||
                                    other.edge.shape == near.edge.shape;
                return counts && distance(other.edge, middle) < radius - 1e-9;
            };
            if (radius > 0 && std::ranges::none_of(m_nearby, intrudes))
                gaps.push_back({{corner, near.foot}, own.shape, point, near.edge.shape});
        }
    }

private:
    struct Nearby {
        Edge edge;
        Vec2 foot;
        double squared = 0; // its distance
    };

    /// False if there is nothing in range but what `corner` lies on.
    bool gatherAround(Vec2 corner)
    {
        m_nearby.clear();
        bool isAnyApart = false;
        const Box range = Box::around(corner, m_widest);
        const auto consider = [&](const Edge& edge) {
            if (!range.touches(edge.box()))
                return;
            const Vec2 foot = nearestOn(edge, corner);
            const double squared = dot(foot - corner, foot - corner);
            if (squared > m_widest * m_widest || !has(edge.blocks, m_what))
                return;
            m_nearby.push_back({edge, foot, squared});
            isAnyApart |= squared > 0;
        };
        m_walls.forEachEdgeNear(range, consider);
        if (!m_walls.arena().grown(-m_widest - 1).contains(corner)) {
            for (int side = 0; side < 4; ++side)
                consider({sidesOf(m_walls.arena())[side], 0, side});
        }
        return isAnyApart;
    }

    const Tiling& m_walls;
    Blocks m_what;
    double m_widest;
    std::vector<Nearby> m_nearby;
    std::array<std::optional<Vec2>, 512> m_lonelyCorners;
};

} // namespace

std::vector<Gap> findGaps(const WallIndex& walls, Blocks what, double widest, const Progress& progress)
{
    const Tiling& tiling = walls.tiling();
    const Box range = tiling.arena().grown(widest);
    std::vector<std::vector<Gap>> byTile(tiling.grid().cellCount());
    parallelFor(int(byTile.size()), [&](int tile) {
        GapFinder finder(tiling, what, widest);
        const auto isOurs = [&](Vec2 corner) { return range.contains(corner) && tiling.grid().cellAt(corner) == tile; };
        const std::vector<Edge>& edges = tiling.tile(tile).edges();
        for (std::size_t k = 0; k < edges.size() && !progress.isCancelled(); ++k) {
            const Edge& edge = edges[k];
            if (!has(edge.blocks, what))
                continue;
            if (isOurs(edge.a))
                finder.addGapsFrom(edge, edge.a, edge.index, byTile[tile]);
            const bool goesOn = edge.kind == ShapeKind::Solid ||
                                (k + 1 < edges.size() && edges[k + 1].shape == edge.shape && edges[k + 1].a == edge.b);
            if (!goesOn && isOurs(edge.b))
                finder.addGapsFrom(edge, edge.b, edge.index + 1, byTile[tile]);
        }
    });

    std::vector<Gap> gaps;
    for (const std::vector<Gap>& some : byTile)
        gaps.insert(gaps.end(), some.begin(), some.end());
    return gaps;
}

} // namespace gloam
