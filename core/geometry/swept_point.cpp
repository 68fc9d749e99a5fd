// WallIndex's queries for bullets and rays.
//
// A ray cast on the lattice. A move meets a wall if it starts off the wall's line and does not end on the same side of
// it, while the wall's ends are not both to one side of the move. The sides of the wall's line are exact, so the end of
// one move and the start of the next agree. Each wall counts as longer by the weld distance, so no move fits through a
// joint.
#include "core/geometry/tiling.h"
#include "core/geometry/wall_index.h"

namespace gloam {
namespace {

constexpr int mostBouncesInOneMove = 32; // deep in a sharp corner, a bullet waits for the next tick

Vec2 inFloats(Vec2 point)
{
    return {float(point.x), float(point.y)};
}

/// Whether `wall` lies wholly to one side of `path`, or the path to one side of the wall. Both are on the lattice.
/// The wall's ends count as `weld` / |path| longer.
inline bool isPlainlyApart(const Segment& path, const Segment& wall, double weld)
{
    const Vec2 move = path.b - path.a;
    const double sideOfA = cross(move, wall.a - path.a);
    const double sideOfB = cross(move, wall.b - path.a);
    const double beside = std::max(std::min(sideOfA, sideOfB), -std::max(sideOfA, sideOfB)) - weld;
    const double ahead = cross(wall.b - wall.a, path.a - wall.a) * cross(wall.b - wall.a, path.b - wall.a);
    return std::max(beside, ahead) > 0; // one branch, since either test alone is a coin toss near a wall
}

/// How far along `path` it meets `wall`, for two that are not plainly apart.
std::optional<double> fractionToWall(const Segment& path, const Segment& wall)
{
    const int startSide = orientation(wall.a, wall.b, path.a);
    if (startSide == 0 || orientation(wall.a, wall.b, path.b) == startSide)
        return {};

    const double before = std::abs(cross(wall.b - wall.a, path.a - wall.a));
    const double after = std::abs(cross(wall.b - wall.a, path.b - wall.a));
    const double fraction = before > 0 ? before / (before + after) : 0;
    // A path that runs almost along the wall passes close to its ends, but may cross its line far from it.
    if (!wall.box().grown(Grid::slack).contains(lerp(path.a, path.b, fraction)))
        return {};
    return fraction;
}

/// A place that floats can hold, just short of `hit`, that `from` reaches without meeting a wall.
Vec2 justBefore(const WallIndex& walls, Vec2 from, const WallHit& hit, const OpenDoors& open)
{
    const double travelled = distance(from, hit.at);
    for (double back = 1.0 / 1024; back < travelled; back *= 4) {
        const Vec2 place = inFloats(lerp(hit.at, from, back / travelled));
        if (!walls.sweepPoint(from, place, Blocks::Bullets, open))
            return place;
    }
    return from;
}

} // namespace

std::optional<WallHit> WallIndex::sweepPoint(Vec2 from, Vec2 to, Blocks what, const OpenDoors& open) const
{
    const Segment path = onLattice(Segment{from, to});
    const double weld = weldDistance * distance(path.a, path.b);
    const Edge* first = nullptr;
    double firstFraction = Box::far;
    m_tiling->forEachEdgeAlong(path, [&](const Edge& edge) {
        if (isPlainlyApart(path, onLattice(edge), weld))
            return;
        const std::optional<double> fraction = fractionToWall(path, onLattice(edge));
        if (fraction && *fraction < firstFraction && open.stops(edge, what)) {
            first = &edge;
            firstFraction = *fraction;
        }
    });
    if (!first)
        return {};
    const Vec2 normal = normalized(perpendicular(first->b - first->a));
    const int side = orientation(onLattice(first->a), onLattice(first->b), path.a);
    return WallHit{firstFraction, lerp(from, to, firstFraction), normal * side, first->shape};
}

Flight WallIndex::bouncePoint(Vec2 from, Vec2 velocity, int bounces, const OpenDoors& open) const
{
    Flight flight{inFloats(from), velocity};
    for (double fractionLeft = 1; flight.bounces < mostBouncesInOneMove; ++flight.bounces) {
        const Vec2 to = inFloats(flight.at + flight.velocity * fractionLeft);
        const std::optional<WallHit> hit = sweepPoint(flight.at, to, Blocks::Bullets, open);
        if (!hit) {
            flight.at = to;
            break;
        }
        flight.at = justBefore(*this, flight.at, *hit, open);
        if (flight.bounces >= bounces) {
            flight.isStopped = true;
            break;
        }
        const double approach = dot(flight.velocity, hit->normal);
        if (approach >= 0) // it flies along the wall, and only rounding touched it
            break;
        flight.velocity -= hit->normal * (2 * approach);
        fractionLeft *= 1 - hit->fraction;
    }
    return flight;
}

} // namespace gloam
