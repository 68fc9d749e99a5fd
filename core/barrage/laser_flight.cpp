// Lasers against the walls and the player. They move just before the bullets, from where their heads are about to go.
#include "core/barrage/beam_sweep.h"
#include "core/barrage/machine.h"

namespace gloam::script {
namespace {

constexpr int mostMirrors = 64;
constexpr int ticksPerCountedGraze = 8;
constexpr Work workOfLaser = 60;
constexpr Work workOfRay = 400;

class LaserFlight {
public:
    LaserFlight(Machine& machine, const Surroundings& surroundings, const Budget& budget)
        : m_machine(machine),
          m_pool(machine.bullets),
          m_around(surroundings),
          m_budget(budget),
          m_shelter(surroundings.walls, surroundings.doors, surroundings.movers),
          m_playerWay{surroundings.playerBefore, surroundings.player}
    {
    }

    /// Returns whether it hit the player.
    bool fly(Laser& laser) const
    {
        m_budget.spend(workOfLaser);
        const bool wasWarning = laser.look.isWarning;
        if (laser.head != Laser::noHead)
            followHead(laser);
        laser.radius = laser.fullRadius * growthOf(laser);
        if (laser.kind == LaserKind::Straight || laser.look.isWarning) {
            aim(laser);
            return mayHit(laser) && sweepsPlayer(laser);
        }
        if (wasWarning)
            laser.line = {laser.muzzle.at};
        return flow(laser);
    }

    bool grazes(const Laser& laser) const
    {
        const bool isDue = !m_around.grazesOnce || m_machine.tick % ticksPerCountedGraze == 0;
        return isDue && isNearPlayer(laser) &&
               touches(laser, laser.line, Hitbox::standing(m_around.player, m_around.grazeRadius));
    }

private:
    void followHead(Laser& laser) const
    {
        const bool isHarmless = laser.look.isHarmless;
        laser.look = m_pool.look[laser.head];
        laser.look.isHarmless = isHarmless;
        laser.look.isUnseen = false;
        laser.fullRadius = m_pool.radius[laser.head];
    }

    /// The fraction of its radius that it has now.
    double growthOf(const Laser& laser) const
    {
        const double age = laser.kind == LaserKind::Straight ? m_machine.tick - laser.armedAt + 1 : laser.ramp;
        const double left = laser.expiry - m_machine.tick;
        return laser.look.isWarning ? 1 : std::min({1.0, age / laser.ramp, left / laser.ramp});
    }

    /// What Shelter needs to know of it.
    static Hazard ruleOf(const Laser& laser) { return {.passesWalls = laser.bounces == Bullets::passesWalls}; }

    bool isNearPlayer(const Laser& laser) const
    {
        if (!m_around.isPlayerPresent || laser.look.isWarning || laser.look.isHarmless || laser.line.isEmpty())
            return false;
        const double ownMove = laser.speed + distance(laser.muzzleBefore.at, laser.muzzle.at);
        const double reach = laser.radius + std::max(m_around.hitRadius, m_around.grazeRadius);
        return distance(m_playerWay, laser.line.first()) <= laser.length + ownMove + reach;
    }

    bool mayHit(const Laser& laser) const { return m_around.hitsAllowed > 0 && isNearPlayer(laser); }

    Hitbox playerBetween(double start, double end) const
    {
        return {{lerp(m_playerWay.a, m_playerWay.b, start), lerp(m_playerWay.a, m_playerWay.b, end)},
                m_around.hitRadius};
    }

    /// Of a capsule that moves evenly by `move` about where `core` lies, at the moment `when` of the tick.
    bool touches(const Laser& laser, const Segment& core, Vec2 move, const Hitbox& player, double when) const
    {
        Hazard hazard = ruleOf(laser).along({core.a - move / 2, core.a + move / 2});
        hazard.span = core.b - core.a;
        hazard.radius = laser.radius;
        return hazard.box().touches(player.way.box().grown(player.radius)) &&
               hits(hazard, player, m_shelter, when, when);
    }

    bool touches(const Laser& laser, const Points& line, const Hitbox& player) const
    {
        const Box reach = player.way.box().grown(player.radius + laser.radius);
        for (std::ptrdiff_t k = 1; k < line.size(); ++k) {
            if (!reach.touches(Box::between(line[k - 1], line[k])))
                continue;
            const Vec2 back = normalized(line[k - 1] - line[k]) * offTheWall;
            if (touches(laser, {line[k - 1] - back, line[k] + back}, {}, player, 1))
                return true;
        }
        return false;
    }

    // Straight lasers, and the warnings of the others.

    void aim(Laser& laser) const
    {
        laser.muzzleBefore = laser.muzzle;
        laser.muzzle = {m_pool.at(laser.head) + m_pool.velocity(laser.head),
                        m_machine.scripts.coroutine(m_pool.script[laser.head])[Channel::Direction]};
        laser.line = traced(laser, laser.muzzle, 1);
    }

    Points traced(const Laser& laser, const Laser::Muzzle& muzzle, double when) const
    {
        Points line{muzzle.at};
        Vec2 from = muzzle.at;
        Vec2 ray = heading(muzzle.angle) * laser.length;
        for (int mirrors = 0;; ++mirrors) {
            m_budget.spend(workOfRay);
            const std::optional<WallHit> wall = m_shelter.wallOn({from, from + ray}, ruleOf(laser), when);
            line.append(wall ? wall->at : from + ray);
            if (!wall || mirrors >= std::min(laser.bounces, mostMirrors))
                return line;
            ray = (ray - wall->normal * (2 * dot(ray, wall->normal))) * (1 - wall->fraction);
            from = wall->at + wall->normal * offTheWall;
        }
    }

    /// The tick is cut into slices in which the beam turns and moves little. The beam is traced for the middle of each,
    /// and its legs are swept sideways through the slice, so the slices leave no gap between them.
    bool sweepsPlayer(const Laser& laser) const
    {
        constexpr double degreesPerSlice = 0.5;
        constexpr double pixelsPerSlice = 2;
        constexpr double mostSlices = 720;
        const Laser::Muzzle& from = laser.muzzleBefore;
        const Laser::Muzzle& to = laser.muzzle;
        const double wanted =
            std::max(std::abs(to.angle - from.angle) / degreesPerSlice, distance(from.at, to.at) / pixelsPerSlice);
        const int slices = int(std::clamp(std::ceil(wanted), 1.0, mostSlices));
        const auto muzzleAt = [&](double slice) {
            const double fraction = slice / slices;
            return Laser::Muzzle{lerp(from.at, to.at, fraction), from.angle + (to.angle - from.angle) * fraction};
        };
        bool isHit = false;
        for (int slice = 0; slice < slices && !isHit; ++slice) {
            const double when = wanted == 0 ? 1 : (slice + 0.5) / slices;
            const Hitbox player = playerBetween(double(slice) / slices, double(slice + 1) / slices);
            const BeamSweep sweep(muzzleAt(slice), muzzleAt(slice + 1));
            forEachBeamLeg(wanted == 0 ? laser.line : traced(laser, muzzleAt(slice + 0.5), when),
                           [&](const BeamLeg& leg) {
                               const Vec2 nearest = bridgeBetween(leg.core, player.way).a;
                               isHit = isHit || touches(laser, leg.core, sweep.of(leg, nearest), player, when);
                           });
        }
        return isHit;
    }

    // Loose and curvy lasers.

    /// Adds the way that the head is about to fly.
    void extend(Laser& laser) const
    {
        const Vec2 from = m_pool.at(laser.head);
        const Vec2 velocity = m_pool.velocity(laser.head);
        laser.speed = length(velocity);
        const auto reach = [&](Vec2 place) {
            if (place == std::as_const(laser.line).last())
                return;
            laser.lineLength += distance(std::as_const(laser.line).last(), place);
            laser.line.append(place);
        };
        reach(from); // a step may have put it elsewhere
        // The sum is in floats, as the head's own is.
        if (!m_shelter.wallOn({from, from + velocity}, ruleOf(laser)))
            return reach({m_pool.x[laser.head] + m_pool.vx[laser.head], m_pool.y[laser.head] + m_pool.vy[laser.head]});
        std::vector<FlightLeg> legs;
        Obstacles(*m_around.walls, m_around.doors, m_around.movers)
            .bouncePoint(from, velocity, m_pool.bounces[laser.head], &legs);
        for (const FlightLeg& leg : legs)
            reach(leg.way.b);
    }

    bool flow(Laser& laser) const
    {
        const std::ptrdiff_t oldHead = laser.line.size() - 1;
        const double lengthBefore = laser.lineLength;
        if (laser.head != Laser::noHead)
            extend(laser);
        const double excess =
            laser.head == Laser::noHead ? std::max(laser.speed, 1.0) : laser.lineLength - laser.length;
        bool isHit = mayHit(laser) && flowsOverPlayer(laser, lengthBefore, std::max(0.0, excess));

        constexpr double shortestLeg = 2; // or a slow laser would gather nodes without end
        const Points& line = laser.line;
        if (oldHead > 0 && oldHead + 1 < line.size()) {
            const Vec2 before = line[oldHead - 1];
            const Vec2 middle = line[oldHead];
            const Vec2 after = line[oldHead + 1];
            if (laser.kind == LaserKind::Loose || distance(before, middle) < shortestLeg) {
                isHit = isHit || (mayHit(laser) && encloses({before, middle, after}, m_around.player));
                laser.lineLength += distance(before, after) - distance(before, middle) - distance(middle, after);
                laser.line.removeAt(oldHead);
            }
        }
        shorten(laser, laser.head == Laser::noHead ? laser.lineLength - excess : laser.length);
        return isHit;
    }

    /// The line holds both where the laser was and where it will be. It lay over the first `lengthBefore` of that, and
    /// its tail goes on by `tailMove`.
    bool flowsOverPlayer(const Laser& laser, double lengthBefore, double tailMove) const
    {
        if (!touches(laser, laser.line, playerBetween(0, 1)))
            return false;
        constexpr double mostSlices = 64;
        const int slices = int(std::clamp(std::ceil(distance(m_playerWay.a, m_playerWay.b)), 1.0, mostSlices));
        for (int slice = 0; slice < slices; ++slice) {
            const double start = double(slice) / slices;
            const double end = double(slice + 1) / slices;
            const Points lit =
                partOf(laser.line, tailMove * start, lengthBefore + (laser.lineLength - lengthBefore) * end);
            if (touches(laser, lit, playerBetween(start, end)))
                return true;
        }
        return false;
    }

    /// From the tail.
    static void shorten(Laser& laser, double length)
    {
        Points& line = laser.line;
        while (laser.lineLength > length && line.size() > 1) {
            const double leg = distance(line[0], line[1]);
            if (laser.lineLength - leg < length) {
                line[0] = lerp(line[0], line[1], (laser.lineLength - length) / leg);
                laser.lineLength = length;
            } else {
                line.removeAt(0);
                laser.lineLength -= leg;
            }
        }
    }

    Machine& m_machine;
    const BulletPool& m_pool;
    const Surroundings& m_around;
    const Budget& m_budget;
    Shelter m_shelter;
    Segment m_playerWay;
};

} // namespace

void flyLasers(Machine& machine, const Surroundings& surroundings, const Budget& budget, TickReport& report)
{
    const BulletPool& pool = machine.bullets;
    const auto isHeadDueToGo = [&](const Laser& laser) {
        return laser.head != Laser::noHead && pool.expiry[laser.head] <= machine.tick;
    };
    for (Laser& laser : machine.lasers) {
        // A wall has stopped such a head, which only stayed for its steps to run.
        if (isHeadDueToGo(laser) && pool.tag[laser.head].hasSpareBounce && pool.bounces[laser.head] == 0)
            laser.head = Laser::noHead;
    }
    std::erase_if(machine.lasers,
                  [&](const Laser& laser) { return isHeadDueToGo(laser) || laser.expiry <= machine.tick; });
    const LaserFlight flight(machine, surroundings, budget);
    for (Laser& laser : machine.lasers) {
        const bool isHit = flight.fly(laser);
        if (isHit && report.hits < surroundings.hitsAllowed)
            ++report.hits;
        else
            report.grazes += int(flight.grazes(laser));
    }
    std::erase_if(machine.lasers,
                  [](const Laser& laser) { return laser.head == Laser::noHead && laser.line.size() < 2; });
}

} // namespace gloam::script
