// Adds walls to a Triangulation. Whenever a piece of wall is divided, both parts are shorter than it was. Lengths on a
// lattice cannot shrink for ever, so this ends however the rounded crossings fall.
#include "core/geometry/triangulation.h"

#include <array>

namespace gloam {
namespace {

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
    return std::ranges::min(choices, {},
                            [&](LatticePoint p) { return suits(p) ? distance(p.inPixels(), exact) : Box::far; });
}

} // namespace

void Triangulation::addWall(int from, int to, Cover cover)
{
    m_pieces.push_back({from, to, cover});
    while (!m_pieces.empty()) {
        const Piece piece = m_pieces.back();
        m_pieces.pop_back();
        if (piece.from != piece.to)
            addPiece(piece);
    }
}

/// Walks along `piece`, and either divides it at the first thing in its way or makes it an edge.
void Triangulation::addPiece(const Piece& piece)
{
    const int first = firstEdgeToward(piece.from, piece.to);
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
        made = clearWay(piece);
    }
    m_coverOfEdge[made / 2] = m_covers.both(cover(made), piece.cover);
    restoreDelaunay();
}

/// The half-edge from `from` whose triangle the way to `to` enters, or runs along.
int Triangulation::firstEdgeToward(int from, int to) const
{
    const auto holdsWay = [&](int edge) {
        return turn(from, origin(edge ^ 1), to) >= 0 && turn(from, apex(edge), to) <= 0;
    };
    // Turning one way may run into the border, and then the answer lies the other way.
    for (int edge = m_leaving[from]; next(edge) != none; edge = previous(edge) ^ 1) {
        if (holdsWay(edge))
            return edge;
    }
    int edge = m_leaving[from];
    while (!holdsWay(edge))
        edge = next(edge ^ 1);
    return edge;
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

/// Flips the edges in the way until one of them is `piece`, and returns that one.
int Triangulation::clearWay(const Piece& piece)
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

} // namespace gloam
