#include "core/authoring/solver/trap_proof.h"

#include "core/authoring/solver/certain_fire.h"
#include "core/authoring/solver/prospects.h"
#include "core/geometry/shapes/capsule.h"
#include "core/sim/player_rules.h"
#include "core/sim/waves.h"
#include "core/sim/world_hazards.h"

#include <array>

namespace gloam {
namespace {

constexpr double proofSlack = 1.0 / 32; // pixels; more than any rounding in the simulation
constexpr double widestWindow = 1400;   // pixels round the start that are followed
constexpr double mostProofCells = 1e6;
constexpr double finestProofCell = 0.25;
constexpr Work workOfSweep = 300;

Box windowAround(const Level& level, const Token& player)
{
    const Box allowed = level.arena().grown(proofSlack - player.radius);
    return allowed.intersected(Box::around(player.at, widestWindow / 2)).united({player.at, player.at});
}

CellSet cellsFor(const Box& window, double stride)
{
    const double side = std::max(finestProofCell, std::sqrt(window.size().x * window.size().y / mostProofCells));
    // With a whole number of cells to a stride, the set spreads along the axes no faster than the player can.
    return {window, stride < side ? side : stride / std::floor(stride / side), stride};
}

/// The proof has to be done by this tick, after which the player might have won.
int lastProvableTick(const Level& level, std::optional<int> lastTick)
{
    int last = lastTick.value_or(RunOptions::never);
    for (const Wave& wave : level.waves) {
        if (goalOf(level) == Goal::Boss && sendsBosses(level, wave))
            last = std::min(last, wave.start);
    }
    return last;
}

/// From the beginning, since the wave of a phase to start at may have been left out.
RunOptions withStandIn(const RunOptions& options)
{
    return {.difficulty = options.difficulty,
            .seed = options.seed,
            .startTick = RunOptions::never,
            .rulesVersion = options.rulesVersion};
}

} // namespace

TrapProof::TrapProof(const Level& level, const WallIndex& walls, const RunOptions& options, std::optional<int> lastTick,
                     int fineness)
    : m_world(withCertainFireOnly(level), walls, withStandIn(options)),
      m_player(*m_world.player()->token),
      m_lastTick(lastProvableTick(level, lastTick)),
      m_speed(topSpeedOf(m_player) + proofSlack),
      m_parts(std::clamp(int(std::lround(m_speed / 4)), 1, 2) << fineness),
      m_places(cellsFor(windowAround(level, m_player), m_speed / m_parts)),
      m_room(m_places),
      m_closed(m_places)
{
    const bool hasNoFire = m_world.level().patterns.isEmpty() && m_world.level().waves.isEmpty();
    // A player who starts inside a wall is pushed out at any speed.
    if (hasNoFire || options.from || !walls.fits(m_player.at, m_player.radius)) {
        m_lastTick = 0;
        return;
    }
    m_places.insert(m_player.at);
    mapRoom(level, windowAround(level, m_player));
}

void TrapProof::mapRoom(const Level& level, const Box& window)
{
    m_room.fill();
    m_closed.fill();
    const double cell = m_room.cellRadius() + proofSlack;
    const double touch = m_player.radius + m_speed + cell; // what one more move from a cell might touch
    m_world.walls().forEachFace(window.grown(touch), [&](const Edge& edge) {
        if (edge.kind == ShapeKind::Door)
            m_closed.cutCapsule(edge.a, edge.b, touch);
        else if (has(edge.blocks, Blocks::Movement))
            m_room.cutCapsule(edge.a, edge.b, m_player.radius - cell);
    });
    for (const Token& token : level.tokens) {
        if (token.kind != TokenKind::Exit || goalOf(level) != Goal::Exit)
            continue;
        if (token.motion->isMoving())
            m_closed.cutBox(rangeOf(token).grown(token.radius + touch));
        else
            m_closed.cutDisc(token.at, token.radius + touch);
    }
    // These can take the player further in a tick than their own speed does.
    for (const Zone& zone : level.zones) {
        if (zone.teleport || zone.pace > 1 || zone.push != Vec2{})
            m_closed.cutBox(rangeOf(zone).grown(touch));
    }
    forEachBarrier(level, [&](const auto& barrier) {
        if (!isFixture(barrier) && has(barrier.blocks, Blocks::Movement))
            m_closed.cutBox(rangeOf(barrier).grown(touch));
    });

    for (const Segment& side : sidesOf(Box::around(m_player.at, widestWindow / 2))) {
        if (side.box().touches(level.arena()))
            m_closed.cutCapsule(side.a, side.b, m_speed + cell);
    }
}

std::optional<Trap> TrapProof::step(const Budget& budget)
{
    m_world.step({}, budget);
    const std::vector<Sweep> all = sweeps(budget);
    if (m_isSettled && all.empty())
        return {};
    // Doors open and exits are touched before the bullets move, so this is asked first.
    if (!m_places.isWithin(m_closed)) {
        m_lastTick = 0;
        return {};
    }

    const CellSet before = m_places;
    for (int part = 0; part < m_parts; ++part) {
        budget.spend(m_places.workOfSpread());
        m_places.spread();
        for (const Sweep& sweep : all) {
            budget.spend(workOfSweep);
            cut(sweep, part);
        }
    }
    m_places.intersect(m_room);
    m_isSettled = all.empty() && m_places.isWithin(before);
    if (m_places.isEmpty())
        return Trap{tick(), before.someCell()};
    return {};
}

std::vector<TrapProof::Sweep> TrapProof::sweeps(const Budget& budget) const
{
    std::vector<Sweep> all;
    const Bullets& bullets = m_world.barrage().bullets();
    for (int index = 0; index < bullets.size(); ++index) {
        budget.spend(workOfSweep);
        const Hazard hazard = bullets.hazard(index);
        const double reach = sureReachOf(hazard.radius);
        if (hazard.isWarning || bullets.look[index].isHarmless || reach <= 0)
            continue;
        if (hazard.passesWalls)
            all.push_back({hazard.way, reach});
        else if (std::optional<std::vector<HalfPlane>> inSight = sightOf(hazard.way, reach))
            all.push_back({hazard.way, reach, std::move(*inSight)});
    }
    for (const Laser& laser : m_world.barrage().lasers())
        addStillLaser(laser, all);
    return all;
}

/// Of a laser that moved, only where it ended is known, so that is left out. So is a leg that a wall may give cover
/// from.
void TrapProof::addStillLaser(const Laser& laser, std::vector<Sweep>& all) const
{
    const double reach = sureReachOf(laser.radius);
    const bool isStill = laser.kind == LaserKind::Straight && laser.muzzle == laser.muzzleBefore;
    if (!isStill || laser.look.isWarning || laser.look.isHarmless || reach <= 0)
        return;
    const double margin = m_player.hitRadius + laser.radius + m_speed;
    for (std::ptrdiff_t k = 1; k < laser.line.size(); ++k) {
        const Segment leg{laser.line[k - 1], laser.line[k]};
        if (laser.bounces == Bullets::passesWalls || !shelterIn(m_world).hasWallIn(leg.box().grown(margin)))
            all.push_back({.way = leg, .reach = reach, .isLaser = true});
    }
}

double TrapProof::sureReachOf(double radius) const
{
    return m_player.hitRadius + radius - m_places.cellRadius() - proofSlack;
}

/// A wall is cover, so a hit is certain only if the bullet and the player spent the whole tick on one side of each wall
/// nearby. Empty if the bullet did not, which is also so if it bounced.
std::optional<std::vector<HalfPlane>> TrapProof::sightOf(const Segment& way, double reach) const
{
    const double wander = m_speed + m_places.cellRadius() + proofSlack;
    std::vector<HalfPlane> inSight;
    bool isOnOneSide = true;
    // A bullet that bounced came from anywhere within its speed.
    const Box around = Box::around(way.b, distance(way.a, way.b) + reach + wander);
    m_world.walls().forEachFace(around, [&](const Edge& edge) {
        if (!has(edge.blocks, Blocks::Bullets) || edge.a == edge.b)
            return;
        Vec2 normal = perpendicular(normalized(edge.b - edge.a));
        if (dot(way.b - edge.a, normal) < 0)
            normal = -normal;
        const double line = dot(edge.a, normal);
        isOnOneSide &= std::min(dot(way.a, normal), dot(way.b, normal)) > line + proofSlack;
        inSight.push_back({normal, line + wander});
    });
    return isOnOneSide ? std::optional(std::move(inSight)) : std::nullopt;
}

/// Cuts out where the player cannot be at the end of this part of the tick. Earlier in the part they were a little way
/// off, so there the bullet's reach counts for that much less.
void TrapProof::cut(const Sweep& sweep, int part)
{
    if (sweep.isLaser)
        return m_places.cutCapsule(sweep.way.a, sweep.way.b, sweep.reach);
    const double travel = distance(sweep.way.a, sweep.way.b) / m_parts;
    const int stops = int(std::min(256.0, 4 * travel / sweep.reach)) + 1;
    for (int stop = 0; stop < stops; ++stop) {
        const double earlier = double(stop) / stops;
        m_places.cutDisc(lerp(sweep.way.a, sweep.way.b, (part + 1 - earlier) / m_parts),
                         sweep.reach - earlier * m_speed / m_parts, sweep.inSight);
    }
}

} // namespace gloam
