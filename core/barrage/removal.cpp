// Taking bullets out of the pool, and keeping right all that refers to bullets by their index.
#include "core/barrage/machine.h"
#include "core/base/assertion.h"

#include <numeric>
#include <ranges>

namespace gloam::script {
namespace {

/// `gone` is in rising order.
class Renumbering {
public:
    explicit Renumbering(std::span<const int> gone) : m_gone(gone) {}

    bool isGone(int bullet) const { return std::ranges::binary_search(m_gone, bullet); }
    /// For one that has gone, it is that of the next which has not.
    int newIndexOf(int bullet) const { return bullet - int(std::ranges::lower_bound(m_gone, bullet) - m_gone.begin()); }

private:
    std::span<const int> m_gone;
};

/// Tells the script of each bullet from `first` on where that bullet is now. Most bullets have none, so it passes over
/// runs of them at once.
void renumberOwners(Machine& machine, int first)
{
    constexpr int run = 32;
    static_assert(BulletPool::noScript == ~0);
    const std::span<const int> roots = machine.bullets.script;
    const auto hasNoScripts = [](std::span<const int, run> some) {
        return std::accumulate(some.begin(), some.end(), ~0, std::bit_and()) == BulletPool::noScript;
    };
    for (const int count = int(roots.size()); first < count; first += run) {
        if (first + run <= count && hasNoScripts(roots.subspan(first).first<run>()))
            continue;
        for (int bullet = first; bullet < std::min(first + run, count); ++bullet) {
            if (roots[bullet] != BulletPool::noScript)
                machine.scripts.owner(roots[bullet]) = bullet;
        }
    }
}

void renumberLasers(Machine& machine, const Renumbering& numbers)
{
    for (Laser& laser : machine.lasers) {
        if (laser.head == Laser::noHead)
            continue;
        const bool isGone = numbers.isGone(laser.head);
        if (isGone && (laser.kind == LaserKind::Straight || laser.look.isWarning))
            laser.line.clear();
        laser.head = isGone ? Laser::noHead : numbers.newIndexOf(laser.head);
    }
    std::erase_if(machine.lasers, [](const Laser& laser) { return laser.line.isEmpty(); });
}

void renumberFormations(Machine& machine, const Renumbering& numbers)
{
    for (Formation& formation : machine.formations) {
        const int first = numbers.newIndexOf(formation.first);
        formation.count = numbers.newIndexOf(formation.first + formation.count) - first;
        formation.first = first;
        if (formation.carrier >= 0)
            formation.carrier =
                numbers.isGone(formation.carrier) ? Formation::noCarrier : numbers.newIndexOf(formation.carrier);
        const int root = formation.count == 0 ? machine.rootOf(formation.carrier) : BulletPool::noScript;
        if (root != BulletPool::noScript) {
            --machine.scripts.cursor(root).riders;
            machine.retire(root);
        }
    }
    std::erase_if(machine.formations, [](const Formation& formation) { return formation.count == 0; });
    if (machine.formations.empty()) {
        machine.bullets.ownVx.clear();
        machine.bullets.ownVy.clear();
    }
}

} // namespace

void removeBullets(Machine& machine, std::vector<int> gone)
{
    if (gone.empty())
        return;
    BulletPool& pool = machine.bullets;
    for (const int bullet : gone) {
        const int root = pool.script[bullet];
        if (root == BulletPool::noScript)
            continue;
        GLOAM_ASSERT(machine.scripts.owner(root) == bullet);
        machine.scripts.kill(root);
    }
    pool.remove(gone);
    renumberOwners(machine, std::ranges::min(gone));

    if (machine.lasers.empty() && machine.formations.empty())
        return;
    std::ranges::sort(gone);
    renumberLasers(machine, Renumbering(gone));
    renumberFormations(machine, Renumbering(gone));
}

Points cancelBullets(Machine& machine, std::optional<SourceId> family, int first, int spared)
{
    const auto isTaken = [&](std::uint32_t itsFamily, bool isHarmless) {
        return family ? itsFamily == (std::uint32_t(*family) & BulletTag::familyMask) : !isHarmless;
    };
    BulletPool& pool = machine.bullets;
    const auto take = [&](int bullet) {
        pool.expiry[bullet] = BulletPool::cancelled;
        if (pool.script[bullet] == BulletPool::noScript || pool.script[bullet] == spared)
            return;
        machine.scripts.kill(pool.script[bullet]); // or it could still fire on this tick
        pool.script[bullet] = BulletPool::noScript;
    };

    Points places;
    for (int bullet = first; bullet < pool.size(); ++bullet) {
        const BulletTag tag = pool.tag[bullet];
        if (tag.isLaserHead || !isTaken(tag.family, pool.look[bullet].isHarmless))
            continue;
        if (!pool.look[bullet].isHarmless && pool.expiry[bullet] > machine.tick)
            places.append(pool.at(bullet));
        take(bullet);
    }
    const auto isLaserTaken = [&](const Laser& laser) { return isTaken(laser.family, laser.look.isHarmless); };
    for (const Laser& laser : machine.lasers | std::views::filter(isLaserTaken)) {
        constexpr double spacing = 24;
        constexpr int mostRemains = 32;
        for (int k = 0; k < mostRemains && !laser.look.isWarning; ++k)
            places += partOf(laser.line, k * spacing, k * spacing).mid(0, 1);
        if (laser.head != Laser::noHead)
            take(laser.head);
    }
    std::erase_if(machine.lasers, isLaserTaken);
    return places;
}

} // namespace gloam::script
