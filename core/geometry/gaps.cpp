// Finds the gaps that matter by the rule of a Gabriel graph. The shortest way between two edges that do not cross
// starts at an end of one, so it is enough to look from each corner P to the nearest point X of each edge. If a wall
// has a point F inside the circle on the diameter PX, then PF and FX are both shorter than PX, so narrower gaps already
// close what that one would. F is inside just when X lies beyond the line through F that is square to PF. That line is
// F's horizon, and a few horizons hide all but the nearest edges.
#include "core/geometry/gaps.h"

#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/base/random.h"
#include "core/geometry/shapes/capsule.h"
#include "core/geometry/shapes/edge_tree.h"
#include "core/geometry/shapes/overlaps.h"
#include "core/geometry/tiling.h"

#include <bit>
#include <set>

namespace gloam {
namespace {

constexpr double joinedWithin = weldDistance / 16;
constexpr double firstSearchReach = 32;
constexpr std::size_t mostHorizonsAtACorner = 64; // leaving one out can only keep a gap that was not needed
constexpr int mostEdgesToScan = 600;              // round one corner; where there are more, a tree is quicker

/// A line beyond which no gap from a corner need end. Points are relative to that corner.
struct Horizon {
    Vec2 normal; // of unit length
    double offset = 0;

    /// Rounding errs towards keeping a gap.
    double excess(Vec2 point) const { return dot(normal, point) - offset - 8 * joinedWithin; }
};

/// The box round what is left of a square about the corner, within all the horizons.
Box withinHorizons(const std::vector<Horizon>& horizons, double halfSide)
{
    Points region{{-halfSide, -halfSide}, {halfSide, -halfSide}, {halfSide, halfSide}, {-halfSide, halfSide}};
    for (const Horizon& horizon : horizons) {
        Points cut;
        for (std::ptrdiff_t k = 0; k < region.size(); ++k) {
            const Vec2 from = region[k];
            const Vec2 to = region[(k + 1) % region.size()];
            if (horizon.excess(from) <= 0)
                cut.append(from);
            if ((horizon.excess(from) <= 0) != (horizon.excess(to) <= 0))
                cut.append(lerp(from, to, horizon.excess(from) / (horizon.excess(from) - horizon.excess(to))));
        }
        region = cut;
    }
    return Box::of(region);
}

EdgeTree treeOf(const Tiling& walls, Blocks what, const Box& range)
{
    std::vector<Edge> all;
    walls.forEachEdge(range, EdgeRole::Centre, [&](const Edge& edge) { all.push_back(edge); });
    const std::vector<bool> isRedundant = findRedundant(all, what);
    std::vector<Edge> needed;
    for (std::size_t k = 0; k < all.size(); ++k) {
        if (has(all[k].blocks, what) && !isRedundant[k])
            needed.push_back(all[k]);
    }
    return EdgeTree(std::move(needed));
}

/// Looks round one corner after another.
class GapFinder {
public:
    /// The first finder to meet a crowd makes `tree` for all.
    GapFinder(const Tiling& walls, Blocks what, double widest, const Lazy<EdgeTree>& tree)
        : m_walls(walls), m_what(what), m_widest(widest), m_tree(tree)
    {
    }

    void addGapsFrom(const Edge& own, Vec2 corner, int point, std::vector<Gap>& gaps)
    {
        // Walls share most of their corners. A door's gaps go when it opens, so they stand in for no others.
        const std::uint64_t hash =
            scramble(scramble(std::bit_cast<std::uint64_t>(corner.x)) ^ std::bit_cast<std::uint64_t>(corner.y));
        std::optional<Vec2>& done = m_recentCorners[hash % m_recentCorners.size()];
        if (done == corner || (m_isInCrowd && m_cornersInCrowd.contains({corner.x, corner.y})))
            return;
        if (own.kind != ShapeKind::Door) {
            done = corner;
            if (m_isInCrowd)
                m_cornersInCrowd.insert({corner.x, corner.y});
        }

        m_from = {{corner, corner}, own.shape, point};
        m_horizons.clear();
        m_found.clear();
        consider(own);
        if (m_isInCrowd)
            searchTree();
        else
            searchCells();
        if (!m_walls.arena().grown(-m_widest - 1).contains(corner)) {
            for (const Segment& side : sidesOf(m_walls.arena()))
                consider({side});
        }
        std::ranges::copy_if(m_found, std::back_inserter(gaps), [&](const Gap& gap) { return isInSight(gap.span.b); });
    }

private:
    /// Looks further only while the horizons leave something further to see.
    void searchCells()
    {
        const Vec2 corner = m_from.span.a;
        int scanned = 0;
        for (double reach = std::min(firstSearchReach, m_widest);; reach = std::min(4 * reach, m_widest)) {
            const Box range = Box::around(corner, reach);
            m_walls.forEachEdgeNear(range, [&](const Edge& edge) {
                ++scanned;
                if (range.touches(edge.box()) && has(edge.blocks, m_what))
                    consider(edge);
            });
            if (reach == m_widest)
                break;
            if (const Box left = withinHorizons(m_horizons, m_widest); left.intersected(Box::around({}, reach)) == left)
                break;
        }
        m_isInCrowd = scanned > mostEdgesToScan;
    }

    /// The nearest edges come first, and their horizons hide most of the rest in whole groups.
    void searchTree()
    {
        const EdgeTree& tree = m_tree.get([&] { return treeOf(m_walls, m_what, m_walls.arena().grown(2 * m_widest)); });
        tree.search(
            m_from.span.a, [&](const Capsule& bounds) { return mayBeInSight(bounds); },
            [&](const Edge& edge) { consider(edge); });
    }

    bool mayBeInSight(const Capsule& bounds) const
    {
        const Vec2 corner = m_from.span.a;
        const double radius = bounds.radius + joinedWithin;
        const std::optional<Segment> near = clipped(bounds.core, Box::around(corner, m_widest + radius));
        return near && std::ranges::none_of(m_horizons, [&](const Horizon& horizon) {
                   return std::min(horizon.excess(near->a - corner), horizon.excess(near->b - corner)) > radius;
               });
    }

    void consider(const Edge& edge)
    {
        const Vec2 corner = m_from.span.a;
        const Vec2 foot = nearestOn(edge, corner);
        const double squared = dot(foot - corner, foot - corner);
        if (squared > m_widest * m_widest || !isInSight(foot))
            return;
        const bool hides = edge.kind != ShapeKind::Door || edge.shape == m_from.from; // another door may be open
        if (squared <= joinedWithin * joinedWithin) {
            for (const Vec2 end : {edge.a, edge.b}) {
                if (hides && distance(corner, end) > weldDistance && m_horizons.size() < mostHorizonsAtACorner)
                    m_horizons.push_back({normalized(end - corner), 0});
            }
            return;
        }
        const ShapeId to = edge.shape;
        const auto isAsGood = [&](const Gap& gap) { return gap.span.b == foot && (gap.to == to || !isDoor(gap.to)); };
        if (std::ranges::any_of(m_found, isAsGood))
            return;
        m_found.push_back({{corner, foot}, m_from.from, m_from.point, to});
        if (hides)
            m_horizons.push_back({normalized(foot - corner), std::sqrt(squared)});
    }

    bool isInSight(Vec2 point) const
    {
        return std::ranges::none_of(m_horizons,
                                    [&](const Horizon& horizon) { return horizon.excess(point - m_from.span.a) > 0; });
    }

    bool isDoor(ShapeId id) const { return id != 0 && m_walls.shape(id)->kind == ShapeKind::Door; }

    const Tiling& m_walls;
    Blocks m_what;
    double m_widest;
    std::array<std::optional<Vec2>, 512> m_recentCorners;
    const Lazy<EdgeTree>& m_tree;
    bool m_isInCrowd = false;
    std::set<std::pair<double, double>> m_cornersInCrowd; // none is forgotten, as all the edges may meet at one

    Gap m_from; // what all the gaps of this corner share
    std::vector<Horizon> m_horizons;
    std::vector<Gap> m_found;
};

} // namespace

std::vector<Gap> findGaps(const WallIndex& walls, Blocks what, double widest, const Progress& progress)
{
    const Tiling& tiling = walls.tiling();
    const Box range = tiling.arena().grown(widest);
    std::vector<std::vector<Gap>> byTile(tiling.grid().cellCount());
    const Lazy<EdgeTree> tree;
    parallelFor(int(byTile.size()), [&](int tile) {
        GapFinder finder(tiling, what, widest, tree);
        const auto isOurs = [&](Vec2 corner) { return range.contains(corner) && tiling.grid().cellAt(corner) == tile; };
        const std::vector<Edge>& edges = tiling.tile(tile).edges();
        for (std::size_t k = 0; k < edges.size() && !progress.isCancelled(); ++k) {
            const Edge& edge = edges[k];
            if (!has(edge.blocks, what))
                continue;
            if (isOurs(edge.a))
                finder.addGapsFrom(edge, edge.a, edge.index, byTile[tile]);
            const bool goesOn = edge.kind == ShapeKind::Solid || edge.role == EdgeRole::Face ||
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
