// The living enemies of a World: their coming, their moves, and what the player's fire does to them.
#pragma once

#include "core/sim/enemy_controller.h"

namespace gloam {

class Enemies {
public:
    Enemies(const Level& level, const RunOptions& options) : m_waves(level, options) {}

    void step(const Turn& turn, const Surroundings& surroundings);
    /// Takes one hit from each enemy that `beam` touches.
    void strike(const Turn& turn, const Segment& beam);
    /// Takes one hit from the enemy that each names by its index.
    void strike(const Turn& turn, std::span<const Strike> strikes);

    std::span<const Enemy> all() const { return m_enemies; }
    const Waves& waves() const { return m_waves; }
    bool isBossToCome() const { return m_waves.isBossToCome(); }
    void addTo(Hasher& hasher) const;
    std::size_t bytes() const;

    friend bool operator==(const Enemies&, const Enemies&) = default;

private:
    void kill(const Turn& turn, std::size_t index);
    void removeGone(const Turn& turn);

    Waves m_waves;
    std::vector<Enemy> m_enemies;               // oldest first
    std::vector<EnemyController> m_controllers; // one for each enemy
};

} // namespace gloam
