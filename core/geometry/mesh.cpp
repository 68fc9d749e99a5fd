#include "core/geometry/mesh.h"

#include "core/base/assertion.h"
#include "core/geometry/shapes/capsule.h"
#include "core/geometry/shapes/overlaps.h"
#include "core/geometry/tile.h"

#include <bit>
#include <numeric>

namespace gloam {
namespace {

/// Where `wall` meets a side of a tile, if it does. The tiles on both sides get the same answer, so the wall stays
/// whole.
std::optional<Vec2> meetingWithSide(const Segment& wall, const Segment& side)
{
    const bool isLevel = side.a.y == side.b.y;
    const auto across = isLevel ? &Vec2::y : &Vec2::x;
    const double before = side.a.*across - wall.a.*across;
    const double after = wall.b.*across - side.a.*across;
    if (before * after <= 0 || orientation(wall.a, wall.b, side.a) * orientation(wall.a, wall.b, side.b) > 0)
        return {};
    return nearestIn(side.box(), onLattice(lerp(wall.a, wall.b, before / (before + after))));
}

/// The part of `wall` in a tile. Unlike clipped() it decides exactly, and gives points of the lattice.
std::optional<Segment> partInTile(const Segment& wall, const Box& box)
{
    if (box.contains(wall.a) && box.contains(wall.b))
        return wall;
    std::optional<Segment> part;
    const auto include = [&](Vec2 point) {
        if (!part)
            part = {point, point};
        else if (dot(point - part->a, wall.b - wall.a) < 0)
            part->a = point;
        else if (dot(point - part->b, wall.b - wall.a) >= 0)
            part->b = point;
    };
    for (const Vec2 end : {wall.a, wall.b}) {
        if (box.contains(end))
            include(end);
    }
    for (const Segment& side : sidesOf(box)) {
        if (const std::optional<Vec2> point = meetingWithSide(wall, side))
            include(*point);
    }
    return part;
}

/// Numbers the cells of a grid over a box so that near numbers are near places.
class ZCurve {
public:
    /// It has about `cells` cells.
    ZCurve(const Box& box, int cells)
        : m_corner(LatticePoint::of(box.min)), m_bits(int(std::bit_width(unsigned(cells))) / 2)
    {
        const LatticePoint size = LatticePoint::of(box.size());
        m_shift = std::max(0, int(std::bit_width(unsigned(std::max(size.x, size.y) - 1))) - m_bits);
    }

    int cellCount() const { return 1 << 2 * m_bits; }
    int at(LatticePoint point) const { return int(spread(point.y - m_corner.y) << 1 | spread(point.x - m_corner.x)); }

private:
    std::uint32_t spread(std::int32_t coordinate) const
    {
        auto digits = std::uint32_t(std::min(coordinate >> m_shift, (1 << m_bits) - 1));
        digits = (digits | digits << 8) & 0x00ff00ff;
        digits = (digits | digits << 4) & 0x0f0f0f0f;
        digits = (digits | digits << 2) & 0x33333333;
        return (digits | digits << 1) & 0x55555555;
    }

    LatticePoint m_corner;
    int m_bits; // of each coordinate
    int m_shift = 0;
};

/// A counting sort: the numbers below `count`, in the order of their keys, which are below `keyCount`.
template <class KeyOf> std::vector<int> sortedBy(int count, int keyCount, KeyOf keyOf)
{
    std::vector<int> keys(count);
    std::vector<int> places(keyCount + 1);
    for (int k = 0; k < count; ++k) {
        keys[k] = keyOf(k);
        ++places[keys[k] + 1];
    }
    std::partial_sum(places.begin(), places.end(), places.begin());
    std::vector<int> sorted(count);
    for (int k = 0; k < count; ++k)
        sorted[places[keys[k]]++] = k;
    return sorted;
}

/// A biased randomised insertion order (Amenta, Choi and Rote): rounds of rising size, picked as if at random, and each
/// round along a Z curve. The chance keeps the flips few, and the curve keeps the searches short.
std::vector<int> insertionOrder(const std::vector<LatticePoint>& points, const Box& box)
{
    constexpr int rounds = 7; // each is eight times the one before
    const ZCurve curve(box, int(points.size()) / 2);
    return sortedBy(int(points.size()), rounds * curve.cellCount(), [&](int k) {
        const int rarity = std::countr_zero(scramble(std::bit_cast<std::uint64_t>(points[k]))) / 3;
        return std::max(0, rounds - 1 - rarity) * curve.cellCount() + curve.at(points[k]);
    });
}

Triangulation triangulate(const IndexTile& tile, Blocks what)
{
    const Box& box = tile.box();
    const std::vector<Edge>& edges = tile.edges();
    Triangulation built(LatticePoint::of(box.min), LatticePoint::of(box.max));

    // Each of many walls along one line would be led through the ends of all the others.
    const std::vector<bool> isRedundant = tile.isCrowded() ? findRedundant(edges, what) : std::vector<bool>();
    std::vector<LatticePoint> ends; // two for each wall
    std::vector<Triangulation::Piece> walls;
    for (std::size_t k = 0; k < edges.size(); ++k) {
        const Edge& edge = edges[k];
        const auto part = has(edge.blocks, what) ? partInTile(onLattice(edge), box) : std::nullopt;
        if (!part)
            continue;
        const int first = int(ends.size());
        ends.insert(ends.end(), {LatticePoint::of(part->a), LatticePoint::of(part->b)});
        if (isRedundant.empty() || !isRedundant[k])
            walls.push_back(
                {first, first + 1, edge.kind == ShapeKind::Door ? built.covers().ofDoor(edge.shape) : walled});
    }

    std::vector<int> vertices(ends.size());
    for (const int end : insertionOrder(ends, box))
        vertices[end] = built.addVertex(ends[end]);
    for (Triangulation::Piece& wall : walls)
        wall = {vertices[wall.from], vertices[wall.to], wall.cover};
    built.addWalls(std::move(walls));
    return built;
}

/// Whether the triangle of `edge` is the right way round, and has an area. Every walk through a Mesh takes it to be.
bool isClockwise(const Triangulation& built, int edge)
{
    const int second = built.next(edge);
    return cross(built.start(second) - built.start(edge), built.start(built.next(second)) - built.start(edge)) > 0;
}

} // namespace

Mesh::Mesh(const IndexTile& tile, Blocks what)
{
    Triangulation built = triangulate(tile, what);
    layOut(built, tile.box());
    m_covers = std::move(built.covers());
    findRim();
    placeHints(tile);
}

std::span<const Mesh::RimEdge> Mesh::facing(LatticePoint start, LatticePoint end) const
{
    const std::vector<RimEdge>& rim = m_rim[sideOf(end, start)];
    const auto [low, high] = start.y == end.y ? std::minmax(start.x, end.x) : std::minmax(start.y, end.y);
    // A binary search with no branch to mispredict.
    auto first = rim.begin();
    for (auto count = std::ssize(rim); count > 1; count -= count / 2)
        first += count / 2 & -int(first[count / 2].low <= low);
    auto last = first;
    while (last->high < high)
        ++last;
    return {first, last + 1};
}

int Mesh::locate(LatticePoint point) const
{
    return walk(m_hints[m_hintCells.cellAt(point.inPixels())], point);
}

/// Neighbouring triangles get neighbouring records, so a view finds most of them in the cache.
void Mesh::layOut(const Triangulation& built, const Box& box)
{
    std::vector<int> triangles; // the lowest half-edge of each
    for (int edge = 0; edge < built.halfEdgeCount(); ++edge) {
        if (edge < built.next(edge) && edge < built.next(built.next(edge)))
            triangles.push_back(edge);
    }
    GLOAM_ASSERT(std::ranges::all_of(triangles, [&](int edge) { return isClockwise(built, edge); }));
    const ZCurve curve(box, int(triangles.size()));
    const auto placeOnCurve = [&](int k) { return curve.at(built.start(triangles[k])); };
    std::vector<int> placeOf(built.halfEdgeCount(), none);
    std::vector<int> sources;
    sources.reserve(3 * triangles.size());
    for (const int k : sortedBy(int(triangles.size()), curve.cellCount(), placeOnCurve)) {
        for (int edge = triangles[k]; placeOf[edge] == none; edge = built.next(edge)) {
            placeOf[edge] = int(sources.size());
            sources.push_back(edge);
        }
    }

    m_steps.resize(sources.size());
    m_backs.resize(sources.size());
    for (int edge = 0; edge < halfEdgeCount(); ++edge) {
        const Back back{placeOf[sources[edge] ^ 1], built.cover(sources[edge])};
        int way = doorway(edge);
        if (back.cover == walled)
            way = wall;
        else if (back.cover == uncovered)
            way = back.twin == none ? openRim : back.twin;
        m_backs[edge] = back;
        m_steps[next(edge)].apex = built.start(sources[edge]);
        m_steps[previous(edge)].first = way;
        m_steps[next(edge)].second = way;
    }
}

void Mesh::findRim()
{
    for (int edge = 0; edge < halfEdgeCount(); ++edge) {
        if (twin(edge) != none)
            continue;
        const LatticePoint a = start(edge);
        const LatticePoint b = end(edge);
        const auto [low, high] = a.y == b.y ? std::minmax(a.x, b.x) : std::minmax(a.y, b.y);
        m_rim[sideOf(a, b)].push_back({low, high, edge, cover(edge)});
    }
    for (std::vector<RimEdge>& side : m_rim)
        std::ranges::sort(side, {}, &RimEdge::low);
}

void Mesh::placeHints(const IndexTile& tile)
{
    constexpr int halfEdgesAHint = 12;
    const Box& box = tile.box();
    int across = 1 + int(std::sqrt(halfEdgeCount() / halfEdgesAHint));
    if (tile.isCrowded()) // each column of hints may have to walk through most of the triangles
        across = std::min(across, 16);
    m_hintCells = Grid::over(box, across);
    m_hints.resize(m_hintCells.cellCount());
    for (int cell = 0; cell < m_hintCells.cellCount(); ++cell) {
        const int beside = cell >= m_hintCells.columns() ? cell - m_hintCells.columns() : std::max(0, cell - 1);
        m_hints[cell] = walk(m_hints[beside], LatticePoint::of(nearestIn(box, m_hintCells.centreOf(cell))));
    }
}

/// The stochastic walk of Triangulation::locate(), from `triangle`.
int Mesh::walk(int triangle, LatticePoint point) const
{
    for (Random random;;) {
        const LatticePoint a = m_steps[triangle + 1].apex - point;
        const LatticePoint b = m_steps[triangle + 2].apex - point;
        const LatticePoint c = m_steps[triangle].apex - point;
        const unsigned beyond =
            unsigned(cross(a, b) < 0) | unsigned(cross(b, c) < 0) << 1 | unsigned(cross(c, a) < 0) << 2;
        if (beyond == 0)
            return triangle;
        // Among walls, a walk that always prefers one side can go round in circles.
        const int side = random.bits() & 1 ? std::countr_zero(beyond) : int(std::bit_width(beyond)) - 1;
        GLOAM_ASSERT(twin(triangle + side) != none); // the point is in the box
        triangle = twin(triangle + side) / 3 * 3;
    }
}

} // namespace gloam
