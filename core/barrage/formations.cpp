// Attached bullets. They are kept in the level's coordinates like any others, and on each tick their carrier's move and
// turn are added to their velocity. So walls, hits and drawing need not know of them.
#include "core/barrage/bullet_kernels.h"
#include "core/barrage/machine.h"

namespace gloam::script {
namespace {

void copyRange(const Formation& formation, const std::vector<float>& from, std::vector<float>& to)
{
    std::copy_n(from.begin() + formation.first, formation.count, to.begin() + formation.first);
}

/// Where it will be when this tick ends. Empty if it has gone.
std::optional<Vec2> nextPlaceOf(int carrier, Machine& machine, const Surroundings& around)
{
    if (carrier == Formation::noCarrier)
        return {};
    if (carrier < 0) {
        const Source* source = machine.find(-carrier);
        return source ? std::optional(source->anchor + source->travelled) : std::nullopt;
    }
    const BulletPool& pool = machine.bullets;
    if (pool.expiry[carrier] <= machine.tick)
        return {};
    const Vec2 from = pool.at(carrier);
    const Vec2 free = from + pool.velocity(carrier);
    if (!Shelter(around.walls, around.doors, around.movers).wallOn({from, free}, pool.hazard(carrier)))
        return free;
    return Obstacles(*around.walls, around.doors, around.movers)
        .bouncePoint(from, pool.velocity(carrier), pool.bounces[carrier])
        .at;
}

} // namespace

HWY_NOINLINE void Machine::attach(const Formation& single)
{
    if (!formations.empty()) {
        Formation joined = formations.back();
        joined.first += joined.count;
        joined.count = 1;
        if (joined == single) {
            ++formations.back().count;
            return;
        }
    }
    formations.push_back(single);
    ++scripts.cursor(rootOf(single.carrier)).riders;
}

void restoreOwnVelocities(Machine& machine)
{
    for (const Formation& formation : machine.formations) {
        if (formation.hasScripts) {
            copyRange(formation, machine.bullets.ownVx, machine.bullets.vx);
            copyRange(formation, machine.bullets.ownVy, machine.bullets.vy);
        }
    }
}

/// A carrier is older than what it carries, so it has its own velocity for this tick by then.
void carryFormations(Machine& machine, const Surroundings& surroundings, const Budget& budget)
{
    constexpr Work workOfFormation = 60;
    BulletPool& pool = machine.bullets;
    for (Formation& formation : machine.formations) {
        budget.spend(workOfFormation + formation.count);
        const std::optional<Vec2> to = nextPlaceOf(formation.carrier, machine, surroundings);
        if (!to) {
            std::fill_n(pool.expiry.begin() + formation.first, formation.count, machine.tick);
            continue;
        }
        const double angle = machine.scripts.coroutine(machine.rootOf(formation.carrier))[Channel::Direction];
        // It goes the short way, since a direction jumps by a whole turn where it is wrapped.
        const double turn = formation.turns ? std::remainder(angle - formation.carrierAngle, 360) : 0;
        if (formation.hasScripts) {
            copyRange(formation, pool.vx, pool.ownVx);
            copyRange(formation, pool.vy, pool.ownVy);
            for (const int root : std::span(pool.script).subspan(formation.first, turn == 0 ? 0 : formation.count)) {
                if (root != BulletPool::noScript)
                    machine.scripts.deflect(root, machine.tick, turn);
            }
        }
        carryBullets(pool, formation.first, formation.count, {formation.carrierAt, *to - formation.carrierAt, turn});
        formation.carrierAt = *to;
        formation.carrierAngle = angle;
    }
}

} // namespace gloam::script
