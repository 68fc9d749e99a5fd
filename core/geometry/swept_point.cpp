// The queries for bullets and rays.
//
// A ray cast on the lattice. A move meets a wall if it starts off the wall's line and does not end on the same side of
// it, while the wall's ends are not both to one side of the move. The sides of the wall's line are exact, so the end of
// one move and the start of the next agree. Each wall counts as longer by the weld distance, so no move fits through a
// joint.
#include "core/geometry/movers.h"
#include "core/geometry/obstacles.h"
#include "core/geometry/tiling.h"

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

/// The first wall that a move meets, of those that it is offered.
class FirstWall {
public:
    explicit FirstWall(const Segment& move)
        : m_move(move), m_path(onLattice(move)), m_weld(weldDistance * distance(m_path.a, m_path.b))
    {
    }

    const Segment& path() const { return m_path; }

    template <class Stops> void offer(const Edge& edge, Stops stops)
    {
        if (isPlainlyApart(m_path, onLattice(edge), m_weld))
            return;
        const std::optional<double> fraction = fractionToWall(m_path, onLattice(edge));
        if (fraction && *fraction < m_fraction && stops(edge)) {
            m_first = &edge;
            m_fraction = *fraction;
        }
    }

    std::optional<WallHit> hit() const
    {
        if (!m_first)
            return {};
        const Vec2 normal = normalized(perpendicular(m_first->b - m_first->a));
        const int side = orientation(onLattice(m_first->a), onLattice(m_first->b), m_path.a);
        return WallHit{m_fraction, lerp(m_move.a, m_move.b, m_fraction), normal * side, m_first->shape};
    }

private:
    Segment m_move;
    Segment m_path;
    double m_weld;
    const Edge* m_first = nullptr;
    double m_fraction = Box::far;
};

std::optional<WallHit> sweepBody(const Body& body, const Segment& way)
{
    if (!body.box.grown(Grid::slack).touches(way.box()))
        return {};
    FirstWall first(way);
    for (const Edge& face : body.faces)
        first.offer(face, [](const Edge&) { return true; });
    return first.hit();
}

/// Seen from the mover, which then stands still, the leg is a chain with a link for each chord of its track. One tick's
/// chain starts exactly where the last one's ended, so the rule for fixed walls holds, whatever the mover's speed.
std::optional<WallHit> sweepMover(const Mover& mover, const FlightLeg& leg)
{
    const double span = leg.end - leg.start;
    double done = 0; // of the leg
    Vec2 from = mover.at(leg.start).toBody(leg.way.a);
    for (int knot = int(leg.start * mover.chords()) + 1; done < 1; ++knot) {
        const double time = double(knot) / mover.chords();
        const bool isLast = time >= leg.end || span == 0;
        const double next = isLast ? 1 : (time - leg.start) / span;
        const Vec2 to =
            isLast ? mover.at(leg.end).toBody(leg.way.b) : mover.track()[knot].toBody(lerp(leg.way.a, leg.way.b, next));
        if (const std::optional<WallHit> hit = sweepBody(mover.body(), {from, to})) {
            const double fraction = done + (next - done) * hit->fraction;
            const Placement then = mover.at(leg.start + span * fraction);
            return WallHit{fraction, then.toLevel(hit->at), then.turned(hit->normal), hit->shape};
        }
        from = to;
        done = next;
    }
    return {};
}

struct Meeting {
    std::optional<WallHit> hit;
    const Mover* mover = nullptr; // null for a fixed wall
};

Meeting firstMeeting(const Obstacles& obstacles, const FlightLeg& leg, Blocks what)
{
    Meeting first;
    if (obstacles.fixed().hasAny(what))
        first.hit = obstacles.fixed().sweepPoint(leg.way.a, leg.way.b, what, obstacles.openDoors());
    if (!obstacles.movers())
        return first;
    obstacles.movers()->forEachNear(leg.way.box(), [&](const Mover& mover) {
        if (!obstacles.openDoors().stops(mover.body().shape, what))
            return;
        const std::optional<WallHit> hit = sweepMover(mover, leg);
        if (hit && (!first.hit || hit->fraction < first.hit->fraction))
            first = {hit, &mover};
    });
    return first;
}

/// One tick of a bullet.
class BouncingPoint {
public:
    BouncingPoint(const Obstacles& obstacles, Vec2 from, Vec2 velocity, std::vector<FlightLeg>* legs)
        : m_obstacles(obstacles), m_flight{inFloats(from), velocity}, m_legs(legs)
    {
    }

    Flight fly(int bounces)
    {
        m_flight.isStopped = isInMover();
        for (; !m_flight.isStopped && m_flight.bounces < mostBouncesInOneMove; ++m_flight.bounces) {
            const Vec2 to = inFloats(m_flight.at + m_flight.velocity * m_left);
            const auto [hit, mover] = meetingOnWayTo(to, 0);
            if (!hit) {
                goTo(to, 0);
                return m_flight;
            }
            const double left = m_left * (1 - hit->fraction);
            const bool mayBounce = m_flight.bounces < bounces;
            const std::optional<Vec2> place = !mover      ? justBefore(*hit, left)
                                              : mayBounce ? justOff(*hit, left)
                                                          : std::nullopt;
            goTo(place.value_or(inFloats(hit->at)), left);
            if (!place || !mayBounce) {
                m_flight.isStopped = true;
                return m_flight;
            }
            const double approach = dot(m_flight.velocity, hit->normal);
            if (mover)
                m_flight.velocity += hit->normal * (speedOff(*mover, *hit, approach) - approach);
            else if (approach < 0)
                m_flight.velocity -= hit->normal * (2 * approach);
            else // it flies along the wall, and only rounding touched it
                break;
        }
        // It waits for the next tick, if no mover takes its room.
        m_flight.isStopped = m_flight.isStopped || meetingOnWayTo(m_flight.at, 0).hit;
        if (!m_flight.isStopped)
            goTo(m_flight.at, 0);
        return m_flight;
    }

private:
    bool isInMover() const
    {
        bool isInside = false;
        if (const Movers* movers = m_obstacles.movers()) {
            movers->forEachNear({m_flight.at, m_flight.at}, [&](const Mover& mover) {
                isInside |= mover.body().contains(mover.at(0).toBody(m_flight.at)) &&
                            m_obstacles.openDoors().stops(mover.body().shape, Blocks::Bullets);
            });
        }
        return isInside;
    }

    /// It gets there with that much of the tick `left`.
    FlightLeg legTo(Vec2 place, double left) const { return {{m_flight.at, place}, 1 - m_left, 1 - left}; }
    Meeting meetingOnWayTo(Vec2 place, double left) const
    {
        return firstMeeting(m_obstacles, legTo(place, left), Blocks::Bullets);
    }

    void goTo(Vec2 place, double left)
    {
        if (m_legs)
            m_legs->push_back(legTo(place, left));
        m_flight.at = place;
        m_left = left;
    }

    std::optional<Vec2> ifReached(Vec2 place, double left) const
    {
        return meetingOnWayTo(place, left).hit ? std::nullopt : std::optional(place);
    }

    /// A place that floats can hold, just short of a fixed wall, that it reaches without meeting anything.
    std::optional<Vec2> justBefore(const WallHit& hit, double left) const
    {
        const double travelled = distance(m_flight.at, hit.at);
        for (double back = 1.0 / 1024; back < travelled; back *= 4) {
            if (const auto place = ifReached(inFloats(lerp(hit.at, m_flight.at, back / travelled)), left))
                return place;
        }
        return ifReached(m_flight.at, left);
    }

    /// Likewise in front of a mover, which may have come up from behind.
    std::optional<Vec2> justOff(const WallHit& hit, double left) const
    {
        for (double off = 1.0 / 256; off <= 1; off *= 4) {
            if (const auto place = ifReached(inFloats(hit.at + hit.normal * off), left))
                return place;
        }
        return {};
    }

    /// It is mirrored as by a fixed wall, but leaves at least twice as fast as the face comes on. So it gets away, and
    /// does not gain speed from bounce to bounce.
    double speedOff(const Mover& mover, const WallHit& hit, double approach) const
    {
        return std::max(std::abs(approach), 2 * dot(mover.velocityAt(hit.at, 1 - m_left), hit.normal));
    }

    const Obstacles& m_obstacles;
    Flight m_flight;
    std::vector<FlightLeg>* m_legs;
    double m_left = 1; // of the tick
};

} // namespace

std::optional<WallHit> WallIndex::sweepPoint(Vec2 from, Vec2 to, Blocks what, const OpenDoors& open) const
{
    FirstWall first({from, to});
    m_tiling->forEachEdgeAlong(first.path(), [&](const Edge& edge) {
        first.offer(edge, [&](const Edge& met) { return open.stops(met, what); });
    });
    return first.hit();
}

Flight WallIndex::bouncePoint(Vec2 from, Vec2 velocity, int bounces, const OpenDoors& open) const
{
    return Obstacles(*this, open).bouncePoint(from, velocity, bounces);
}

std::optional<WallHit> Obstacles::sweepPoint(Vec2 from, Vec2 to, Blocks what, double when) const
{
    return firstMeeting(*this, {{from, to}, when, when}, what).hit;
}

Flight Obstacles::bouncePoint(Vec2 from, Vec2 velocity, int bounces, std::vector<FlightLeg>* legs) const
{
    return BouncingPoint(*this, from, velocity, legs).fly(bounces);
}

} // namespace gloam
