// Sorts the edges by the line that they lie on, and takes the greedy cover of the intervals on each line.
#include "core/geometry/shapes/overlaps.h"

#include <tuple>

namespace gloam {
namespace {

/// Orders the points of any one line.
bool isBefore(Vec2 a, Vec2 b)
{
    return std::tie(a.x, a.y) < std::tie(b.x, b.y);
}

/// An edge on the lattice, with `a` before `b`.
struct Interval : Segment {
    std::size_t source = 0;
};

/// By direction and then by offset; 0 for the same line. It is exact.
int compareLines(const Segment& first, const Segment& second)
{
    const int turn = orientation({}, first.b - first.a, second.b - second.a);
    return turn != 0 ? turn : orientation(first.a, first.b, second.a);
}

std::vector<Interval> sortedIntervals(std::span<const Edge> edges, Blocks what)
{
    std::vector<Interval> intervals;
    for (std::size_t k = 0; k < edges.size(); ++k) {
        const auto [a, b] = onLattice(edges[k]);
        if (a != b && has(edges[k].blocks, what) && edges[k].kind != ShapeKind::Door)
            intervals.push_back({isBefore(a, b) ? Segment{a, b} : Segment{b, a}, k});
    }
    std::ranges::stable_sort(intervals, [](const Interval& first, const Interval& second) {
        const int order = compareLines(first, second);
        return order != 0 ? order < 0 : isBefore(first.a, second.a);
    });
    return intervals;
}

} // namespace

std::vector<bool> findRedundant(std::span<const Edge> edges, Blocks what)
{
    std::vector<bool> isRedundant(edges.size());
    std::vector<Interval> kept; // on the current line; each starts no sooner and ends later than the one before
    for (const Interval& interval : sortedIntervals(edges, what)) {
        if (!kept.empty() && compareLines(kept.back(), interval) != 0)
            kept.clear();
        if (!kept.empty() && !isBefore(kept.back().b, interval.b)) {
            isRedundant[interval.source] = true;
            continue;
        }
        if (kept.size() >= 2 && !isBefore(kept[kept.size() - 2].b, interval.a)) {
            isRedundant[kept.back().source] = true;
            kept.pop_back();
        }
        kept.push_back(interval);
    }
    return isRedundant;
}

} // namespace gloam
