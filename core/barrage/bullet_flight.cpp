// Bullets against the walls, the arena and the player. Kernels settle most; the rest get the exact tests here.
//
// There are three phases, and each passes on whatever it is not sure of: the clearance grid and a box round the player,
// then the discs and hulls of the movers and the broad phase of the walls, then the exact sweep. So which phase settles
// a bullet never changes what becomes of it. Ranges of bullets fly side by side, and their hits are then counted oldest
// first, so the number of threads changes nothing either.
#include "core/barrage/bullet_kernels.h"
#include "core/barrage/machine.h"
#include "core/base/angles.h"
#include "core/base/parallel.h"
#include "core/geometry/broad_phase_kernels.h"
#include "core/geometry/mover_phases.h"

#include <hwy/cache_control.h>

namespace gloam::script {
namespace {

constexpr double arenaMargin = 64;
constexpr int bulletsPerTask = 16'384;
constexpr Work workOfBroadPhase = 15;
constexpr Work workOfExactFlight = 80;
constexpr Work workOfBounce = 700;

/// What has to be settled in the order of the bullets.
struct Incident {
    int bullet = 0;
    bool isGone = false;
    bool hits = false;
    bool grazes = false;
    bool hasBounced = false; // and its steps may be waiting for that
};

/// What became of a range of bullets.
struct FlightResults {
    std::vector<Incident> incidents; // those near the player are in order
    std::vector<int> stopped;        // by a wall, far from the player
};

class BulletFlight {
public:
    BulletFlight(Machine& machine, const Surroundings& surroundings)
        : m_pool(machine.bullets),
          m_scripts(machine.scripts),
          m_around(surroundings),
          m_shelter(surroundings.walls, surroundings.doors, surroundings.movers)
    {
        const Box everywhere{{-Box::far, -Box::far}, {Box::far, Box::far}};
        const double reach =
            std::max(m_around.hitRadius, m_around.grazeRadius) + 1 + distance(m_around.playerBefore, m_around.player);
        const bool hasWalls = m_around.walls && m_around.walls->hasAny(Blocks::Bullets);
        m_bounds = {.tick = machine.tick,
                    .arena = m_around.arena.isEmpty() ? everywhere : m_around.arena.grown(arenaMargin),
                    .player = m_around.player,
                    .playerReach = float(m_around.isPlayerPresent ? reach : -Box::far),
                    .clearance = hasWalls ? &m_around.walls->clearance() : nullptr};
        if (m_around.movers && m_around.movers->hasAny(Blocks::Bullets)) {
            m_amongMovers.emplace(*m_around.walls, m_around.doors, m_around.movers);
            m_moverPhases.emplace(*m_around.movers, m_pool.size()); // a finer grid would cost more than it saves
            m_bounds.moverClearance = &m_moverPhases->clearance();
        }
    }

    /// Touches only these bullets and their scripts, so that ranges can run side by side.
    void fly(int begin, int end, FlightResults& results, const Budget& budget)
    {
        Shortlist nearWalls;
        Shortlist nearMovers;
        Shortlist doubtful;
        for (int first = begin; first < end; first += Shortlist::batch) {
            const int last = std::min(end, first + Shortlist::batch);
            moveClearBullets(m_pool, first, last, m_bounds, nearWalls, nearMovers, doubtful);
            if (nearMovers.count > 0)
                moverPhases(nearMovers.bullets(), nearWalls, doubtful, results.stopped);
            if (nearWalls.count > 0)
                broadPhase(nearWalls.bullets(), doubtful, results.stopped);
            int bounces = 0;
            for (const int bullet : doubtful.bullets()) {
                const int bouncesBefore = m_pool.bounces[bullet];
                flyExactly(bullet, results.incidents);
                bounces += bouncesBefore - m_pool.bounces[bullet];
            }
            budget.spend(last - first + workOfBroadPhase * (nearWalls.count + nearMovers.count) +
                         workOfExactFlight * doubtful.count + workOfBounce * bounces);
        }
    }

private:
    /// Passes on the bullets that clearly miss the movers to `nearWalls`, or moves them if there are no fixed walls.
    void moverPhases(std::span<const int> bullets, Shortlist& nearWalls, Shortlist& doubtful, std::vector<int>& stopped)
    {
        Shortlist close;
        for (const int bullet : bullets) {
            const bool missesDiscs = m_moverPhases->missesDiscs(m_pool.at(bullet), m_pool.velocity(bullet));
            nearWalls.offer(bullet, missesDiscs);
            close.offer(bullet, !missesDiscs);
        }
        std::array<Passage, Shortlist::batch> passages;
        std::ranges::transform(close.bullets(), passages.begin(), [this](int bullet) {
            return m_moverPhases->passageByHulls(m_pool.at(bullet), m_pool.velocity(bullet));
        });
        sortByPassage(close.bullets(), passages.data(), nearWalls, doubtful, stopped);
        if (m_bounds.clearance)
            return;
        advance(nearWalls.bullets());
        nearWalls.count = 0;
    }

    /// One that is blocked needs no exact test unless it can bounce.
    void sortByPassage(std::span<const int> bullets, const Passage* passages, Shortlist& clear, Shortlist& doubtful,
                       std::vector<int>& stopped) const
    {
        Shortlist spent;
        for (std::size_t k = 0; k < bullets.size(); ++k) {
            const bool isClear = passages[k] == Passage::Clear;
            const bool isSpent = (int(passages[k] == Passage::Blocked) & int(m_pool.bounces[bullets[k]] == 0)) != 0;
            clear.offer(bullets[k], isClear);
            spent.offer(bullets[k], isSpent);
            doubtful.offer(bullets[k], (int(isClear) | int(isSpent)) == 0); // no branch
        }
        stopped.insert(stopped.end(), spent.bullets().begin(), spent.bullets().end());
    }

    void advance(std::span<const int> bullets)
    {
        for (const int bullet : bullets) {
            m_pool.x[bullet] += m_pool.vx[bullet];
            m_pool.y[bullet] += m_pool.vy[bullet];
        }
    }

    /// Moves the bullets that clearly miss the walls, and adds each of the others to one of the lists.
    void broadPhase(std::span<const int> bullets, Shortlist& doubtful, std::vector<int>& stopped)
    {
        const Moves moves{m_pool.x.data(), m_pool.y.data(), m_pool.vx.data(), m_pool.vy.data()};
        std::array<Passage, Shortlist::batch> passages;
        classifyMoves(*m_around.walls, moves, bullets, passages.data());
        const int doubtfulBefore = doubtful.count;
        Shortlist clear;
        sortByPassage(bullets, passages.data(), clear, doubtful, stopped);
        const std::span<const int> unsettled = doubtful.bullets().subspan(doubtfulBefore);
        prefetchEdges(*m_around.walls, moves, unsettled);
        for (const int bullet : unsettled) {
            hwy::Prefetch(&m_pool.facing[bullet]);
            hwy::Prefetch(&m_pool.script[bullet]);
        }
        advance(clear.bullets());
    }

    void flyExactly(int bullet, std::vector<Incident>& incidents)
    {
        if (m_pool.expiry[bullet] <= m_bounds.tick)
            return incidents.push_back({.bullet = bullet, .isGone = true});
        const int bounces = m_pool.bounces[bullet];
        if (bounces > 0 && m_pool.script[bullet] != BulletPool::noScript)
            m_scripts.prefetchMotion(m_pool.script[bullet]);
        const Vec2 from = m_pool.at(bullet);
        const Vec2 velocity = m_pool.velocity(bullet);
        const Flight flight = flightOf(bullet);
        m_pool.x[bullet] = float(flight.at.x);
        m_pool.y[bullet] = float(flight.at.y);
        if (flight.bounces > 0)
            turnAfterBounce(bullet, flight);

        const BulletTag tag = m_pool.tag[bullet];
        Incident incident{.bullet = bullet,
                          .isGone = flight.isStopped || isLeaving(flight, tag),
                          .hasBounced = flight.bounces > 0 && tag.hasSpareBounce};
        const double radius = m_pool.radius[bullet];
        const Vec2 apart = m_around.player - from;
        const auto extentOf = [](Vec2 move) { return std::abs(move.x) + std::abs(move.y); };
        const double reach = m_bounds.playerReach + radius + std::max(extentOf(velocity), extentOf(flight.velocity));
        if (std::max(std::abs(apart.x), std::abs(apart.y)) < reach && !m_pool.look[bullet].isWarning &&
            !m_pool.look[bullet].isHarmless) {
            const Hazard hazard = m_pool.hazard(bullet).along({from, flight.at});
            incident.hits =
                m_around.hitsAllowed > 0 && (meetsMovers(bounces) ? hitsAmongMovers(hazard, velocity, bounces)
                                                                  : hitsOnTheWay(hazard, velocity, flight));
            incident.grazes = !tag.hasGrazed && grazes(hazard);
        }
        if (incident.isGone || incident.hits || incident.grazes || incident.hasBounced)
            incidents.push_back(incident);
    }

    bool grazes(const Hazard& hazard) const
    {
        const Hazard atTheEnd = hazard.forecast(0, 0);
        return gapBetween(atTheEnd, Hitbox::standing(m_around.player, m_around.grazeRadius)) <= 0 &&
               (m_around.grazesThroughWalls || !m_shelter.covers(m_around.player, hazard));
    }

    bool meetsMovers(int bounces) const { return m_amongMovers && bounces != Bullets::passesWalls; }

    Flight flightOf(int bullet) const
    {
        const Vec2 from = m_pool.at(bullet);
        const Vec2 to{m_pool.x[bullet] + m_pool.vx[bullet], m_pool.y[bullet] + m_pool.vy[bullet]};
        const Vec2 velocity = m_pool.velocity(bullet);
        const int bounces = m_pool.bounces[bullet];
        if (meetsMovers(bounces) || (m_bounds.clearance && bounces > 0)) {
            const Flight flight = m_amongMovers ? m_amongMovers->bouncePoint(from, velocity, bounces)
                                                : m_around.walls->bouncePoint(from, velocity, bounces, m_around.doors);
            if (flight.bounces > 0 || flight.isStopped)
                return flight;
        } else if (m_bounds.clearance && bounces == 0) {
            if (const auto hit = m_around.walls->sweepPoint(from, to, Blocks::Bullets, m_around.doors))
                return {hit->at, velocity, 0, true};
        }
        return {to, velocity};
    }

    /// A script's motion is turned too, or its next change would send the bullet back the old way.
    void turnAfterBounce(int bullet, const Flight& flight)
    {
        const Vec2 before = m_pool.velocity(bullet);
        const double direction = angleOf(flight.velocity);
        m_pool.vx[bullet] = float(flight.velocity.x);
        m_pool.vy[bullet] = float(flight.velocity.y);
        m_pool.facing[bullet] = float(wrapDegrees(direction));
        m_pool.bounces[bullet] -= flight.bounces;
        const int root = m_pool.script[bullet];
        if (root != BulletPool::noScript)
            m_scripts.deflect(root, m_bounds.tick, direction - angleOf(before));
    }

    bool isLeaving(const Flight& flight, BulletTag tag) const
    {
        constexpr double furtherIfAttached = 1000; // it may well swing back in
        const auto [low, high] = m_bounds.arena.grown(tag.isAttached ? furtherIfAttached : 0);
        return (flight.at.x < low.x && flight.velocity.x < 0) || (flight.at.x > high.x && flight.velocity.x > 0) ||
               (flight.at.y < low.y && flight.velocity.y < 0) || (flight.at.y > high.y && flight.velocity.y > 0);
    }

    /// Tests each straight leg of the flight against the part of the player's move that is made in the same time.
    /// `velocity` is the one that it set off with.
    bool hitsOnTheWay(const Hazard& hazard, Vec2 velocity, const Flight& flight) const
    {
        Vec2 from = hazard.way.a;
        double start = 0; // of the leg, as a fraction of the tick
        for (int bounce = 0; bounce < flight.bounces; ++bounce) {
            const std::optional<WallHit> wall = m_shelter.wallOn({from, from + velocity * (1 - start)}, hazard);
            if (!wall)
                break;
            const double end = start + wall->fraction * (1 - start);
            if (hits(hazard.along({from, wall->at}), playerBetween(start, end), m_shelter))
                return true;
            from = wall->at + wall->normal * offTheWall;
            velocity -= wall->normal * (2 * dot(velocity, wall->normal));
            start = end;
        }
        const double end = flight.isStopped ? start + distance(from, flight.at) / length(velocity) : 1;
        return hits(hazard.along({from, flight.at}), playerBetween(start, std::min(1.0, end)), m_shelter);
    }

    /// Likewise, but the legs cannot be told from where the walls end up, so it flies them again.
    bool hitsAmongMovers(const Hazard& hazard, Vec2 velocity, int bounces) const
    {
        std::vector<FlightLeg> legs;
        m_amongMovers->bouncePoint(hazard.way.a, velocity, bounces, &legs);
        return std::ranges::any_of(legs, [&](const FlightLeg& leg) {
            return hits(hazard.along(leg.way), playerBetween(leg.start, leg.end), m_shelter, leg.start, leg.end);
        });
    }

    Hitbox playerBetween(double start, double end) const
    {
        const auto at = [this](double fraction) { return lerp(m_around.playerBefore, m_around.player, fraction); };
        return {{at(start), at(end)}, m_around.hitRadius};
    }

    BulletPool& m_pool;
    ScriptTable& m_scripts;
    const Surroundings& m_around;
    Shelter m_shelter;
    std::optional<Obstacles> m_amongMovers; // if any of them blocks bullets
    std::optional<MoverPhases> m_moverPhases;
    FlightBounds m_bounds;
};

/// A bullet that has used up its spare bounce stays only for its steps to run.
void noteBounce(Machine& machine, int bullet)
{
    BulletPool& pool = machine.bullets;
    if (pool.script[bullet] != BulletPool::noScript)
        machine.scripts.wakeAtWall(pool.script[bullet], machine.tick + 1);
    if (pool.bounces[bullet] == 0)
        pool.expiry[bullet] = std::min(pool.expiry[bullet], machine.tick + 1);
}

} // namespace

void flyBullets(Machine& machine, const Surroundings& surroundings, const Budget& budget, TickReport& report)
{
    const int count = machine.bullets.size();
    if (count == 0)
        return;
    BulletFlight flight(machine, surroundings);
    std::vector<FlightResults> tasks((count + bulletsPerTask - 1) / bulletsPerTask);
    const auto runTask = [&](int task) {
        flight.fly(task * bulletsPerTask, std::min(count, (task + 1) * bulletsPerTask), tasks[task], budget);
    };
    if (tasks.size() == 1)
        runTask(0);
    else
        parallelFor(int(tasks.size()), runTask);

    std::vector<int> gone;
    for (const auto& [incidents, stopped] : tasks) {
        gone.insert(gone.end(), stopped.begin(), stopped.end());
        for (const Incident& incident : incidents) {
            const bool hits = incident.hits && report.hits < surroundings.hitsAllowed;
            report.hits += int(hits);
            if (hits || incident.isGone) {
                gone.push_back(incident.bullet);
                continue;
            }
            report.grazes += int(incident.grazes);
            if (incident.grazes && surroundings.grazesOnce)
                machine.bullets.tag[incident.bullet].hasGrazed = 1;
            if (incident.hasBounced)
                noteBounce(machine, incident.bullet);
        }
    }
    removeBullets(machine, std::move(gone));
}

} // namespace gloam::script
