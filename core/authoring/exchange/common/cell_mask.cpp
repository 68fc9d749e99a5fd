#include "core/authoring/exchange/common/cell_mask.h"

#include "core/authoring/exchange/common/solids.h"

#include <numeric>
#include <span>

namespace gloam {
namespace {

/// Runs of cells, joined into pieces by union-find. A piece knows the others that it borders on.
class RunPieces {
public:
    explicit RunPieces(std::size_t runs) : m_parents(runs), m_neighbours(runs)
    {
        std::iota(m_parents.begin(), m_parents.end(), 0);
    }

    int pieceOf(int run)
    {
        while (m_parents[run] != run) {
            m_parents[run] = m_parents[m_parents[run]];
            run = m_parents[run];
        }
        return run;
    }

    /// Joins the pieces of two runs, unless they border on each other already: that would close a ring.
    void joinOrBorder(int a, int b, bool mayJoin)
    {
        a = pieceOf(a);
        b = pieceOf(b);
        if (m_neighbours[a].size() < m_neighbours[b].size())
            std::swap(a, b);
        if (mayJoin && std::ranges::none_of(m_neighbours[b], [&](int other) { return pieceOf(other) == a; })) {
            m_parents[b] = a;
            m_neighbours[a].insert(m_neighbours[a].end(), m_neighbours[b].begin(), m_neighbours[b].end());
            m_neighbours[b] = {};
        } else {
            m_neighbours[a].push_back(b);
            m_neighbours[b].push_back(a);
        }
    }

private:
    std::vector<int> m_parents;
    std::vector<std::vector<int>> m_neighbours;
};

/// Holds a mask as runs of filled cells, and follows the borders of their pieces. At first all are of one piece.
class RunTracer {
public:
    explicit RunTracer(const CellMask& mask)
    {
        constexpr int runsPerSegment = 8; // a straight side has many
        for (int y = 0; y < mask.size().height; ++y) {
            for (int x = 0; x < mask.size().width; ++x) {
                if (!mask.isFilled(x, y))
                    continue;
                if (x == 0 || !mask.isFilled(x - 1, y))
                    m_runs.push_back({x});
                m_runs.back().end = x + 1;
            }
            m_rowStarts.push_back(int(m_runs.size()));
            requireFewEnoughCorners(std::ssize(m_runs) / runsPerSegment);
        }
    }

    /// Going down the rows, a run joins each piece above it that it meets only once, so no piece encloses anything.
    void divideIntoPieces()
    {
        RunPieces pieces(m_runs.size());
        for (int y = 1; y < rowCount(); ++y) {
            int first = m_rowStarts[y - 1];
            for (int run = m_rowStarts[y]; run < m_rowStarts[y + 1]; ++run) {
                while (first < m_rowStarts[y] && m_runs[first].end <= m_runs[run].start)
                    ++first;
                std::vector<int> above;
                for (int other = first; other < m_rowStarts[y] && m_runs[other].start < m_runs[run].end; ++other)
                    above.push_back(pieces.pieceOf(other));
                std::ranges::sort(above);
                for (auto next = above.begin(); next != above.end();) {
                    const auto same = std::ranges::equal_range(above, *next);
                    pieces.joinOrBorder(run, *next, same.size() == 1);
                    next = same.end();
                }
            }
        }
        for (int run = 0; run < std::ssize(m_runs); ++run)
            m_runs[run].piece = pieces.pieceOf(run);
    }

    List<Points> rings(int mostCorners)
    {
        List<Points> all;
        std::ptrdiff_t corners = 0;
        for (int y = 0; y < rowCount(); ++y) {
            for (const Run& run : row(y)) {
                if (!run.isTraced)
                    corners += all.append(ringFrom(run, y)).size();
            }
            requireFewEnoughCorners(corners, mostCorners);
        }
        return all;
    }

private:
    struct Run {
        int start = 0;
        int end = 0;
        int piece = 0;
        bool isTraced = false; // its left side
    };

    int rowCount() const { return int(m_rowStarts.size()) - 1; }
    std::span<Run> row(int y) { return {m_runs.data() + m_rowStarts[y], m_runs.data() + m_rowStarts[y + 1]}; }

    /// The run of `piece` that holds the point, or null.
    Run* runAt(Vec2 point, int piece)
    {
        if (point.y < 0 || point.y > rowCount())
            return nullptr;
        const std::span<Run> runs = row(int(point.y));
        const auto found = std::ranges::partition_point(runs, [&](const Run& run) { return run.end < point.x; });
        return found != runs.end() && found->start < point.x && found->piece == piece ? &*found : nullptr;
    }

    /// Walks up the run's left side and on, with its piece on the right hand.
    Points ringFrom(const Run& first, int y)
    {
        constexpr Vec2 up{0, -1};
        const Vec2 start{double(first.start), y + 1.0};
        Points corners;
        Vec2 at = start;
        Vec2 way = up;
        do {
            const Vec2 right = perpendicular(way);
            if (way == up)
                runAt(at + (way + right) / 2, first.piece)->isTraced = true;
            at += way;
            const Vec2 next = !runAt(at + (way + right) / 2, first.piece)  ? right
                              : runAt(at + (way - right) / 2, first.piece) ? -right
                                                                           : way;
            if (next != way)
                corners.append(at);
            way = next;
        } while (at != start || way != up);
        return corners;
    }

    std::vector<Run> m_runs;
    std::vector<int> m_rowStarts{0};
};

} // namespace

List<Points> ringsAround(const CellMask& mask, int mostCorners)
{
    return RunTracer(mask).rings(mostCorners);
}

List<Points> solidsOf(const CellMask& mask)
{
    RunTracer tracer(mask);
    tracer.divideIntoPieces();
    return tracer.rings(limits::segments);
}

} // namespace gloam
