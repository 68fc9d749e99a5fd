#include "core/sim/enemies.h"

#include "core/base/error.h"
#include "core/sim/auto_beam.h"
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

void leaveDrop(const Turn& turn, const EnemyType& type, Vec2 at)
{
    switch (type.drop) {
    case Drop::Health:
    case Drop::Bonus:
        turn.loot.drops.append({{}, type.drop == Drop::Health ? TokenKind::Health : TokenKind::Bonus, at});
        return;
    case Drop::Points:
        return turn.items.drop(ItemKind::Points, at, type.dropCount);
    case Drop::Power:
        return turn.items.drop(ItemKind::Power, at, type.dropCount);
    case Drop::Life:
        return turn.items.drop(ItemKind::Life, at);
    case Drop::Bomb:
        return turn.items.drop(ItemKind::Bomb, at);
    case Drop::Nothing:
        return;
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

void Enemies::strike(const Turn& turn, const Segment& beam)
{
    std::vector<Strike> strikes;
    for (int k = 0; k < std::ssize(m_enemies); ++k) {
        if (isStruck(turn.world, m_enemies[k], beam))
            strikes.push_back({k, nearestOn(beam, m_enemies[k].at)});
    }
    strike(turn, strikes);
}

void Enemies::strike(const Turn& turn, std::span<const Strike> strikes)
{
    for (const Strike& strike : strikes) {
        Enemy& enemy = m_enemies[strike.target];
        EnemyController& controller = m_controllers[strike.target];
        if (!enemy.canBeHurt())
            continue;
        enemy.lastHit = turn.world.clock() + 1;
        asEnemy(turn, controller, [&] { controller.takeHit(turn, enemy); });
        if (enemy.health > 0)
            turn.announce({.kind = EventKind::EnemyHit,
                           .at = strike.at,
                           .size = enemy.type->width,
                           .color = enemy.type->color.pixel()});
    }
    removeGone(turn);
}

void Enemies::kill(const Turn& turn, std::size_t index)
{
    const EnemyType& type = *m_enemies[index].type;
    const Vec2 at = m_enemies[index].at;
    Random& random = m_controllers[index].random();
    turn.announce({.kind = EventKind::Explosion, .at = at, .size = type.width, .color = type.color.pixel()});
    turn.loot.score += turn.wholeValue(type.score, random, 0);
    turn.loot.bosses += type.isBoss;
    if (type.drop != Drop::Nothing && random.unit() < type.dropChance)
        leaveDrop(turn, type, at);
}

void Enemies::removeGone(const Turn& turn)
{
    std::size_t kept = 0;
    for (std::size_t k = 0; k < m_enemies.size(); ++k) {
        if (m_enemies[k].health == 0 || m_controllers[k].hasLeft()) {
            if (m_enemies[k].health == 0)
                asEnemy(turn, m_controllers[k], [&] { kill(turn, k); });
            turn.loot.hasStartingPhaseEnded |= m_controllers[k].isInStartingPhase(m_enemies[k]);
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
        if (m_enemies[k].isInOwnPhase())
            hasher.add(m_enemies[k].progress.hits, m_enemies[k].progress.ticksLeft, m_enemies[k].progress.intermission);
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
