// The player's fire against enemies. It is tested before the bullets move, so a wall behind an enemy does not save it.
#include "core/barrage/machine.h"
#include "core/geometry/shapes/capsule.h"

namespace gloam::script {
namespace {

constexpr int ticksPerLaserStrike = 4;

/// How far through the tick the bullet first touches `target`. It is above 1 if it does not.
double momentOfStrike(const Hazard& bullet, const Hitbox& target)
{
    const auto [from, to] = relativeWay(bullet, target);
    const double reach = bullet.radius + target.radius;
    return length(from) <= reach ? 0 : fractionToEnter({{}, reach}, from, to - from);
}

void strikeWithBullets(Machine& machine, std::span<const Hitbox> targets, const Shelter& shelter,
                       std::vector<Strike>& strikes)
{
    BulletPool& pool = machine.bullets;
    for (int index = 0; index < pool.size(); ++index) {
        if (pool.look[index].isHarmless || pool.look[index].isWarning || pool.expiry[index] <= machine.tick)
            continue;
        const Hazard bullet = pool.hazard(index).forecast(0, 1);
        std::optional<Strike> first;
        double earliest = 1;
        for (int target = 0; target < std::ssize(targets); ++target) {
            const double moment = momentOfStrike(bullet, targets[target]);
            if (moment > earliest)
                continue;
            const Vec2 at = lerp(bullet.way.a, bullet.way.b, moment);
            if (shelter.wallOn({bullet.way.a, at}, bullet) || shelter.wallOn({at, targets[target].way.b}, bullet))
                continue;
            earliest = moment;
            first = {target, at};
        }
        if (first) {
            strikes.push_back(*first);
            pool.expiry[index] = machine.tick;
        }
    }
}

void strikeWithLasers(Machine& machine, std::span<const Hitbox> targets, const Shelter& shelter,
                      std::vector<Strike>& strikes)
{
    for (Laser& laser : machine.lasers) {
        if (laser.nextStrike > machine.tick)
            continue;
        for (int target = 0; target < std::ssize(targets); ++target) {
            bool isStruck = false;
            laser.forEachHazard([&](const Hazard& part) {
                isStruck = isStruck || hits(part.forecast(-1, 0), targets[target], shelter);
            });
            if (isStruck) {
                strikes.push_back({target, targets[target].way.b});
                laser.nextStrike = machine.tick + ticksPerLaserStrike;
            }
        }
    }
}

} // namespace

std::vector<Strike> strikeTargets(Machine& machine, const Surroundings& surroundings, const Budget& budget)
{
    std::vector<Strike> strikes;
    if (!surroundings.targets || surroundings.targets->empty())
        return strikes;
    constexpr Work workOfPair = 10;
    constexpr int partsOfLaser = 32;
    budget.spend(workOfPair * (machine.bullets.size() + partsOfLaser * std::ssize(machine.lasers)) *
                 std::ssize(*surroundings.targets));
    const Shelter shelter(surroundings.walls, surroundings.doors, surroundings.movers);
    strikeWithBullets(machine, *surroundings.targets, shelter, strikes);
    strikeWithLasers(machine, *surroundings.targets, shelter, strikes);
    return strikes;
}

} // namespace gloam::script
