#include "core/sim/enemies.h"

#include "core/base/error.h"
#include "core/sim/laser.h"
#include "core/sim/pathfinder.h"

namespace gloam {
namespace {

/// Runs `work`, and places any Error in the type of the enemy that `controller` flies.
template <class Work> void asEnemy(const Turn& turn, const EnemyController& controller, Work work)
{
    try {
        work();
    } catch (const Error& error) {
        throw error.within("enemies." + turn.world.level().waves[controller.wave()].enemy);
    }
}

} // namespace

void Enemies::step(const Turn& turn, const Surroundings& surroundings)
{
    for (const Arrival& arrival : m_waves.step(turn)) {
        EnemyController& controller = m_controllers.emplace_back(arrival);
        asEnemy(turn, controller, [&] { m_enemies.push_back(controller.appear(turn)); });
    }
    Pathfinders pathfinders;
    for (std::size_t k = 0; k < m_enemies.size(); ++k)
        asEnemy(turn, m_controllers[k], [&] { m_controllers[k].step(turn, m_enemies[k], surroundings, pathfinders); });
    removeGone(turn);
}

Loot Enemies::strike(const Turn& turn, const Segment& beam)
{
    Loot loot;
    for (std::size_t k = 0; k < m_enemies.size(); ++k) {
        Enemy& enemy = m_enemies[k];
        if (!isStruck(turn.world, enemy, beam))
            continue;
        enemy.lastHit = turn.world.clock() + 1;
        const bool isKilled = --enemy.health == 0;
        turn.announce({.kind = isKilled ? EventKind::Explosion : EventKind::EnemyHit,
                       .at = isKilled ? enemy.at : nearestOn(beam, enemy.at),
                       .size = enemy.type->width,
                       .color = enemy.type->color.pixel()});
        if (isKilled)
            asEnemy(turn, m_controllers[k], [&] { kill(turn, k, loot); });
    }
    removeGone(turn);
    return loot;
}

void Enemies::kill(const Turn& turn, std::size_t index, Loot& loot)
{
    const EnemyType& type = *m_enemies[index].type;
    Random& random = m_controllers[index].random();
    loot.score += turn.wholeValue(type.score, random, 0);
    loot.bosses += type.isBoss;
    if (type.drop != Drop::Nothing && random.unit() < type.dropChance) {
        Token& drop = loot.drops.append({});
        drop.kind = type.drop == Drop::Health ? TokenKind::Health : TokenKind::Bonus;
        drop.at = m_enemies[index].at;
    }
}

void Enemies::removeGone(const Turn& turn)
{
    std::size_t kept = 0;
    for (std::size_t k = 0; k < m_enemies.size(); ++k) {
        if (m_enemies[k].health == 0 || m_controllers[k].hasLeft()) {
            m_controllers[k].stopScripts(turn);
            m_waves.noteGone(turn.world.level(), m_controllers[k].wave());
            continue;
        }
        if (kept != k) {
            m_enemies[kept] = m_enemies[k];
            m_controllers[kept] = m_controllers[k];
        }
        ++kept;
    }
    m_enemies.resize(kept);
    m_controllers.erase(m_controllers.begin() + std::ptrdiff_t(kept), m_controllers.end());
}

void Enemies::addTo(Hasher& hasher) const
{
    m_waves.addTo(hasher);
    for (std::size_t k = 0; k < m_enemies.size(); ++k) {
        hasher.add(m_enemies[k].at, m_enemies[k].health, m_enemies[k].fullHealth, m_enemies[k].phase);
        if (m_enemies[k].type->sight)
            hasher.add(m_enemies[k].facing, m_enemies[k].seesPlayer);
        m_controllers[k].addTo(hasher);
    }
}

std::size_t Enemies::bytes() const
{
    std::size_t total = m_waves.bytes() + m_enemies.size() * sizeof(Enemy);
    for (const EnemyController& controller : m_controllers)
        total += controller.bytes();
    return total;
}

} // namespace gloam
