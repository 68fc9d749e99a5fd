// Adds walls to a Triangulation. Whenever a piece of wall is divided, both parts are shorter than it was. Lengths on a
// lattice cannot shrink for ever, so this ends however the rounded crossings fall.
#include "core/base/assertion.h"
#include "core/geometry/triangulation.h"

#include <array>

namespace gloam {
namespace {

constexpr std::size_t manyInTheWay = 100;

/// Whether `point` is no end of the segment and lies in the disc that has it as a diameter.
bool isBetween(LatticePoint a, LatticePoint b, LatticePoint point)
{
    return point != a && point != b && dot(a - point, b - point) <= 0;
}

/// The lattice point at which the crossing segments a-b and c-d are to meet. It is an end of each, or between its ends.
LatticePoint meetingPoint(LatticePoint a, LatticePoint b, LatticePoint c, LatticePoint d)
{
    const auto fromA = double(cross(d - c, a - c));
    const Vec2 exact = lerp(a.inPixels(), b.inPixels(), fromA / (fromA - double(cross(d - c, b - c))));
    const auto suits = [&](LatticePoint p) {
        return (p == a || p == b || isBetween(a, b, p)) && (p == c || p == d || isBetween(c, d, p));
    };
    // The four ends make a convex figure, and its widest corner always suits.
    const std::array choices{LatticePoint::of(exact), a, b, c, d};
    const LatticePoint best = std::ranges::min(
        choices, {}, [&](LatticePoint p) { return suits(p) ? distance(p.inPixels(), exact) : Box::far; });
    GLOAM_ASSERT(suits(best));
    return best;
}

} // namespace

void Triangulation::addWalls(std::vector<Piece> walls)
{
    // Walls that lie side by side, taken in order, can each cut through the edges of all the rest. In random order each
    // halves what is left, as in quicksort. Other walls are quicker as they come, since neighbours share the cache.
    for (std::size_t k = 0; k < walls.size(); ++k) {
        if (m_hasLongCuts)
            std::swap(walls[k], walls[k + m_random.below(int(walls.size() - k))]);
        addWall(walls[k]);
    }
}

void Triangulation::addWall(const Piece& wall)
{
    m_pieces.push_back(wall);
    while (!m_pieces.empty()) {
        const Piece piece = m_pieces.back();
        m_pieces.pop_back();
        if (piece.from != piece.to)
            addPiece(piece);
    }
}

/// Walks along `piece`, and either divides it at the first thing in its way or makes it an edge.
void Triangulation::addPiece(Piece piece)
{
    const int first = findFirstEdge(piece);
    for (const int corner : {origin(first ^ 1), apex(first)}) {
        if (liesAlong(piece, corner))
            return divide(piece, corner);
    }

    int made = none;
    if (origin(first ^ 1) == piece.to) {
        made = first;
    } else if (apex(first) == piece.to) {
        made = previous(first);
    } else {
        m_inTheWay.clear();
        for (int edge = next(first); m_inTheWay.empty() || apex(m_inTheWay.back() ^ 1) != piece.to;) {
            if (cover(edge) != uncovered)
                return crossWall(piece, edge);
            const int beyond = apex(edge ^ 1);
            if (liesAlong(piece, beyond))
                return divide(piece, beyond);
            m_inTheWay.push_back(edge);
            edge = turn(piece.from, piece.to, beyond) > 0 ? next(edge ^ 1) : previous(edge ^ 1);
        }
        m_hasLongCuts |= m_inTheWay.size() > manyInTheWay;
        made = m_hasLongCuts ? cutOutOfWay(piece) : flipOutOfWay(piece);
    }
    GLOAM_ASSERT(made != none && std::minmax({origin(made), origin(made ^ 1)}) == std::minmax({piece.from, piece.to}));
    m_coverOfEdge[made / 2] = m_covers.both(cover(made), piece.cover);
    // Perfecting a long cavity can take the square of its length, and later walls will cut it up again.
    restoreDelaunay(m_hasLongCuts ? manyInTheWay + 8 * m_suspects.size() : SIZE_MAX);
}

/// Gives firstEdgeToward() for `piece`, which it turns round if far fewer edges meet at its other end.
int Triangulation::findFirstEdge(Piece& piece) const
{
    for (int mostSteps = 64;; mostSteps *= 2) {
        if (const int edge = firstEdgeToward(piece.from, piece.to, mostSteps); edge != none)
            return edge;
        std::swap(piece.from, piece.to);
    }
}

/// The half-edge from `from` whose triangle the way to `to` enters, or runs along; `none` if it takes too many steps.
int Triangulation::firstEdgeToward(int from, int to, int mostSteps) const
{
    const auto holdsWay = [&](int edge) {
        return turn(from, origin(edge ^ 1), to) >= 0 && turn(from, apex(edge), to) <= 0;
    };
    // Turning one way may run into the border, and then the answer lies the other way.
    int steps = 0;
    for (int edge = m_leaving[from]; next(edge) != none && steps < mostSteps; edge = previous(edge) ^ 1, ++steps) {
        if (holdsWay(edge))
            return edge;
    }
    for (int edge = m_leaving[from]; steps < mostSteps; edge = next(edge ^ 1), ++steps) {
        if (holdsWay(edge))
            return edge;
    }
    return none;
}

bool Triangulation::liesAlong(const Piece& piece, int vertex) const
{
    constexpr double weldSteps = weldDistance * latticePerPixel;
    const LatticePoint a = m_points[piece.from];
    const LatticePoint b = m_points[piece.to];
    const auto offset = double(turn(piece.from, piece.to, vertex));
    return offset * offset <= weldSteps * weldSteps * double(dot(b - a, b - a)) && isBetween(a, b, m_points[vertex]);
}

void Triangulation::divide(const Piece& piece, int vertex)
{
    m_pieces.push_back({vertex, piece.to, piece.cover});
    m_pieces.push_back({piece.from, vertex, piece.cover});
}

/// Takes up the wall along `edge`, and lays both it and `piece` again by way of their crossing.
void Triangulation::crossWall(const Piece& piece, int edge)
{
    const Piece crossed{origin(edge), origin(edge ^ 1), cover(edge)};
    const LatticePoint point = meetingPoint(m_points[piece.from], m_points[piece.to], start(edge), start(edge ^ 1));
    // The wall stays while the vertex goes in, or the flips would reach far beyond it only to be undone.
    m_recent = edge;
    const int vertex = addVertex(point);
    divide(piece, vertex);
    const bool isAlreadyJoined = vertex == crossed.from || vertex == crossed.to || origin(edge) != crossed.from ||
                                 origin(edge ^ 1) != crossed.to;
    if (isAlreadyJoined)
        return;
    m_coverOfEdge[edge / 2] = uncovered;
    m_suspects.push_back(edge);
    divide(crossed, vertex);
}

/// Flips the edges in the way until one of them is `piece`, and returns that one (Sloan's method).
/// It is quick for a few, but may take the square of their number.
int Triangulation::flipOutOfWay(const Piece& piece)
{
    const auto straddle = [&](int a, int b, int c, int d) {
        const std::int64_t first = turn(a, b, c);
        const std::int64_t second = turn(a, b, d);
        return (first < 0 && second > 0) || (first > 0 && second < 0);
    };
    int last = none;
    while (!m_inTheWay.empty()) {
        std::erase_if(m_inTheWay, [&](int edge) {
            if (!straddle(apex(edge), apex(edge ^ 1), origin(edge), origin(edge ^ 1)))
                return false;
            flip(edge);
            if (straddle(piece.from, piece.to, origin(edge), origin(edge ^ 1)))
                return false;
            m_suspects.push_back(edge);
            last = edge;
            return true;
        });
    }
    return last;
}

/// Takes out the edges in the way, makes one of them `piece`, and fills the cavity on each side with the others.
int Triangulation::cutOutOfWay(const Piece& piece)
{
    // Both rims run clockwise round their cavities: one from the piece's start to its end, and one back.
    auto& [out, back] = m_cavityRims;
    out.assign({previous(m_inTheWay.front())});
    back.assign({next(m_inTheWay.front())});
    for (std::size_t k = 1; k < m_inTheWay.size(); ++k) {
        const int entered = m_inTheWay[k - 1] ^ 1;
        if (m_inTheWay[k] == next(entered))
            back.push_back(previous(entered));
        else
            out.push_back(next(entered));
    }
    out.push_back(next(m_inTheWay.back() ^ 1));
    back.push_back(previous(m_inTheWay.back() ^ 1));
    std::ranges::reverse(back);

    const int made = m_inTheWay.back();
    m_inTheWay.pop_back();
    m_edges[made].origin = piece.from;
    m_edges[made ^ 1].origin = piece.to;
    fillCavity(out, made ^ 1);
    fillCavity(back, made);
    GLOAM_ASSERT(m_inTheWay.empty()); // the cavities took as many edges as were taken out
    return made;
}

/// Sklansky's scan, which cuts off each convex corner as it comes to it. That triangulates, in linear time, any polygon
/// whose corners all see one of its sides (Toussaint and Avis), and these saw `base` along the edges that were taken
/// out.
void Triangulation::fillCavity(const std::vector<int>& rim, int base)
{
    m_unfilled.clear();
    for (int edge : rim) {
        while (!m_unfilled.empty() && turn(origin(m_unfilled.back()), origin(edge), origin(edge ^ 1)) > 0) {
            const int before = m_unfilled.back();
            m_unfilled.pop_back();
            int closing = base;
            if (!m_unfilled.empty() || origin(edge ^ 1) != origin(base)) {
                closing = m_inTheWay.back();
                m_inTheWay.pop_back();
                m_edges[closing].origin = origin(edge ^ 1);
                m_edges[closing ^ 1].origin = origin(before);
                m_suspects.push_back(closing);
            }
            link(before, edge, closing);
            edge = closing ^ 1;
        }
        m_unfilled.push_back(edge);
    }
}

} // namespace gloam
