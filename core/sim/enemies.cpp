#include "core/sim/enemies.h"

#include "core/base/error.h"
#include "core/sim/laser.h"

namespace gloam {
namespace {

/// Runs `work`, and places any Error in the type of the enemy that `pilot` flies.
template <class Work> void asEnemy(const Turn& turn, const EnemyPilot& pilot, Work work)
{
    try {
        work();
    } catch (const Error& error) {
        throw error.within("enemies." + turn.world.level().waves[pilot.wave()].enemy);
    }
}

} // namespace

void Enemies::step(const Turn& turn)
{
    for (const Arrival& arrival : m_waves.step(turn)) {
        EnemyPilot& pilot = m_pilots.emplace_back(arrival);
        asEnemy(turn, pilot, [&] { m_enemies.push_back(pilot.appear(turn)); });
    }
    for (std::size_t k = 0; k < m_enemies.size(); ++k)
        asEnemy(turn, m_pilots[k], [&] { m_pilots[k].step(turn, m_enemies[k]); });
    removeGone(turn);
}

Spoils Enemies::strike(const Turn& turn, const Segment& beam)
{
    Spoils spoils;
    for (std::size_t k = 0; k < m_enemies.size(); ++k) {
        Enemy& enemy = m_enemies[k];
        if (!isStruck(turn.world, enemy, beam))
            continue;
        enemy.lastHit = turn.world.clock() + 1;
        const bool isKilled = --enemy.health == 0;
        turn.announce({.kind = isKilled ? EventKind::Explosion : EventKind::EnemyHit,
                       .at = isKilled ? enemy.at : nearestOn(beam, enemy.at),
                       .size = enemy.type->width,
                       .color = enemy.type->color.rgb()});
        if (isKilled)
            asEnemy(turn, m_pilots[k], [&] { kill(turn, k, spoils); });
    }
    removeGone(turn);
    return spoils;
}

void Enemies::kill(const Turn& turn, std::size_t index, Spoils& spoils)
{
    const EnemyType& type = *m_enemies[index].type;
    Random& random = m_pilots[index].random();
    spoils.score += turn.wholeValue(type.score, random, 0);
    spoils.bosses += type.isBoss;
    if (type.drop != Drop::Nothing && random.unit() < type.dropChance) {
        Token& drop = spoils.drops.emplace_back();
        drop.kind = type.drop == Drop::Health ? TokenKind::Health : TokenKind::Bonus;
        drop.at = m_enemies[index].at;
    }
}

void Enemies::removeGone(const Turn& turn)
{
    std::size_t kept = 0;
    for (std::size_t k = 0; k < m_enemies.size(); ++k) {
        if (m_enemies[k].health == 0 || m_pilots[k].hasLeft()) {
            m_pilots[k].ceaseFire(turn);
            m_waves.noteGone(turn.world.level(), m_pilots[k].wave());
        } else if (kept++ != k) {
            m_enemies[kept - 1] = m_enemies[k];
            m_pilots[kept - 1] = m_pilots[k];
        }
    }
    m_enemies.resize(kept);
    m_pilots.erase(m_pilots.begin() + std::ptrdiff_t(kept), m_pilots.end());
}

void Enemies::addTo(Hasher& hasher) const
{
    m_waves.addTo(hasher);
    for (std::size_t k = 0; k < m_enemies.size(); ++k) {
        hasher.add(m_enemies[k].at, m_enemies[k].health, m_enemies[k].fullHealth, m_enemies[k].phase);
        m_pilots[k].addTo(hasher);
    }
}

std::size_t Enemies::bytes() const
{
    return m_waves.bytes() + m_enemies.size() * (sizeof(Enemy) + sizeof(EnemyPilot));
}

} // namespace gloam
