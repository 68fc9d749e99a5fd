// Obstacles' queries for the player.
//
// Conservative advancement: the tick is cut into steps in which nothing can close its gap to the circle, or once that
// is small, come more than a quarter of the radius nearer. So no face gets to the centre unnoticed, and the way out of
// an overlap is the way that it came in. In each step the circle slides, and then goes to the nearest place where it
// fits. That place must be less than its radius away. Its centre then lay in a disc that is clear of everything, so the
// push took it through nothing. With no such place it is crushed, and stays where it is.
#include "core/geometry/movers.h"
#include "core/geometry/obstacles.h"
#include "core/geometry/shapes/capsule.h"
#include "core/geometry/swept_circle.h"

namespace gloam {
namespace {

constexpr double touchingMoverWithin = 1e-4;
constexpr double shortestStep = 1.0 / 65'536; // of a tick; whatever outruns this crushes

/// A circle's surroundings, with the movers near it.
class CircleAmongMovers {
public:
    CircleAmongMovers(const Obstacles& obstacles, double radius)
        : m_walls(obstacles.fixed()),
          m_open(obstacles.openDoors()),
          m_movers(*obstacles.movers()),
          m_radius(collisionRadius(radius))
    {
    }

    bool fits(Vec2 centre, double time) const
    {
        return overlapped(centre, time).empty() && m_walls.fits(centre, m_radius, m_open);
    }

    /// Out of the movers that it overlaps, however deep, to a place that it can slide to among everything else.
    Vec2 pushOut(Vec2 centre, double time) const
    {
        const Some inTheWay = overlapped(centre, time);
        double furthest = 0;
        for (const Mover* mover : inTheWay)
            furthest = std::max(furthest, 2 * length(mover->body().box.size()) + 8 * m_radius);
        for (double reach = 2 * m_radius; reach <= furthest; reach *= 2) {
            const std::vector<Bar> others = barsNear(centre, reach, time, inTheWay);
            for (const Vec2 place : escapes(m_walls, m_open, barsNear(centre, reach, time), centre, m_radius, reach)) {
                if (fits(place, time) &&
                    distance(slideAmong(m_walls, m_open, others, centre, place - centre, m_radius).at, place) <
                        touchingMoverWithin)
                    return place;
            }
        }
        return centre;
    }

    Slide slide(Vec2 from, Vec2 move, double time, const std::vector<const Mover*>& passed) const
    {
        return slideAmong(m_walls, m_open, barsNear(from, length(move), time, passed), from, move, m_radius);
    }

    Journey travel(Vec2 from, Vec2 move, bool wasCrushed) const
    {
        Journey journey{{m_walls.pushOut(from, m_radius, m_open)}};
        if (!isAnyNear(journey.at, length(move)))
            return {slideAmong(m_walls, m_open, {}, journey.at, move, m_radius)};
        if (!wasCrushed && !overlapped(journey.at, 0).empty()) {
            noteTouches(journey, {journey.at, journey.at}, 0, 0, {});
            journey.at = pushOut(journey.at, 0);
        }
        for (double time = 0; time < 1; ++journey.steps) {
            const double next = std::min(1.0, time + safeStep(journey.at, length(move), time));
            step(journey, move * (next - time), time, next);
            time = next;
        }
        std::ranges::sort(journey.doors);
        return journey;
    }

    using Some = std::vector<const Mover*>;

    /// Those that block movement.
    Some overlapped(Vec2 centre, double time) const
    {
        Some found;
        forEachNear(centre, 0, [&](const Mover& mover) {
            if (blocks(mover) && gapTo(mover, centre, time) < 0)
                found.push_back(&mover);
        });
        return found;
    }

private:
    static bool blocks(const Mover& mover) { return has(mover.body().shape.blocks, Blocks::Movement); }
    static bool isAmong(const Mover& mover, const Some& some) { return std::ranges::find(some, &mover) != some.end(); }

    /// Visits the movers that matter to a circle whose centre stays within `reach` of `centre`.
    template <class Visit> void forEachNear(Vec2 centre, double reach, Visit visit) const
    {
        m_movers.forEachNear(Box::around(centre, reach + m_radius), [&](const Mover& mover) {
            const Shape& shape = mover.body().shape;
            if (shape.kind == ShapeKind::Door ? !m_open.contains(shape.id) : blocks(mover) || shape.hurts)
                visit(mover);
        });
    }

    bool isAnyNear(Vec2 centre, double reach) const
    {
        bool isFound = false;
        forEachNear(centre, reach, [&](const Mover&) { isFound = true; });
        return isFound;
    }

    double gapTo(const Mover& mover, Vec2 centre, double time) const
    {
        const Vec2 seen = mover.at(time).toBody(centre);
        return mover.body().gapTo({seen, seen}) - m_radius;
    }

    std::vector<Bar> barsNear(Vec2 centre, double reach, double time, const Some& leftOut = {}) const
    {
        std::vector<Bar> bars;
        forEachNear(centre, reach, [&](const Mover& mover) {
            if (!blocks(mover) || isAmong(mover, leftOut))
                return;
            const Shape& shape = mover.body().shape;
            const Placement placement = mover.at(time);
            for (int k = 0; k < shape.edgeCount(); ++k) {
                const Bar bar{placement.toLevel(shape.edge(k)), shape.thickness / 2};
                if (distance(bar.edge, centre) <= reach + m_radius + bar.radius + touchingMoverWithin)
                    bars.push_back(bar);
            }
        });
        return bars;
    }

    double safeStep(Vec2 centre, double speed, double time) const
    {
        double step = 1;
        forEachNear(centre, speed, [&](const Mover& mover) {
            const double room = std::max(gapTo(mover, centre, time), m_radius / 4);
            const double closing = speed + mover.topSpeed();
            if (room < closing * step)
                step = room / closing;
        });
        return std::max(step, shortestStep);
    }

    void step(Journey& journey, Vec2 move, double start, double end) const
    {
        const Vec2 from = journey.at;
        const Some crushing = overlapped(from, start);
        follow(journey, slide(from, move, end, crushing));
        if (!overlapped(journey.at, end).empty()) {
            if (const std::optional<Vec2> place = roomNear(journey.at, end))
                follow(journey, slide(*place, {}, end, {})); // which finds what it has been pushed against
            else
                journey.isCrushed = true;
        }
        noteTouches(journey, {from, journey.at}, start, end, crushing);
    }

    std::optional<Vec2> roomNear(Vec2 centre, double time) const
    {
        const std::vector<Bar> bars = barsNear(centre, m_radius, time);
        const auto isGood = [&](Vec2 place) { return distance(place, centre) < m_radius && fits(place, time); };
        // Most pushes are straight out from the nearest side, and no place that fits can be nearer than that.
        const auto nearest =
            std::ranges::min_element(bars, {}, [&](const Bar& bar) { return distance(bar.edge, centre) - bar.radius; });
        if (nearest == bars.end())
            return {};
        const Vec2 foot = nearestOn(nearest->edge, centre);
        const Vec2 straightOut = foot + normalized(centre - foot) * (nearest->radius + m_radius + circleSkin);
        if (isGood(straightOut))
            return straightOut;
        const std::vector<Vec2> places = escapes(m_walls, m_open, bars, centre, m_radius, m_radius);
        const auto found = std::ranges::find_if(places, isGood);
        return found == places.end() ? std::nullopt : std::optional(*found);
    }

    static void noteDoor(Journey& journey, ShapeId door)
    {
        if (!journey.doors.contains(door))
            journey.doors.append(door);
    }

    static void follow(Journey& journey, const Slide& slide)
    {
        journey.at = slide.at;
        journey.isHurt |= slide.isHurt;
        for (const ShapeId door : slide.doors)
            noteDoor(journey, door);
    }

    /// Of the movers, as the centre goes along `way` from `start` to `end`. It began in those that were `crushing` it.
    void noteTouches(Journey& journey, const Segment& way, double start, double end, const Some& crushing) const
    {
        forEachNear(way.b, distance(way.a, way.b), [&](const Mover& mover) {
            const double gap = mover.body().gapTo({mover.at(start).toBody(way.a), mover.at(end).toBody(way.b)});
            if (gap > m_radius + touchingMoverWithin)
                return;
            const Shape& shape = mover.body().shape;
            journey.isHurt |= shape.hurts;
            journey.isCrushed |= gap <= 0 && start < end && blocks(mover) && !isAmong(mover, crushing);
            if (shape.kind == ShapeKind::Door)
                noteDoor(journey, shape.id);
        });
    }

    const WallIndex& m_walls;
    const OpenDoors& m_open;
    const Movers& m_movers;
    double m_radius;
};

} // namespace

bool Obstacles::fits(Vec2 centre, double radius) const
{
    return m_movers ? CircleAmongMovers(*this, radius).fits(centre, 1) : m_walls->fits(centre, radius, *m_open);
}

Vec2 Obstacles::pushOut(Vec2 centre, double radius) const
{
    const Vec2 clear = m_walls->pushOut(centre, radius, *m_open);
    return m_movers ? CircleAmongMovers(*this, radius).pushOut(clear, 1) : clear;
}

Slide Obstacles::slideCircle(Vec2 from, Vec2 move, double radius) const
{
    if (!m_movers)
        return m_walls->slideCircle(from, move, radius, *m_open);
    const CircleAmongMovers circle(*this, radius);
    const Vec2 start = pushOut(from, radius);
    return circle.slide(start, move, 1, circle.overlapped(start, 1));
}

Journey Obstacles::moveCircle(Vec2 from, Vec2 move, double radius, bool wasCrushed) const
{
    if (!m_movers)
        return {m_walls->slideCircle(from, move, radius, *m_open)};
    return CircleAmongMovers(*this, radius).travel(from, move, wasCrushed);
}

} // namespace gloam
