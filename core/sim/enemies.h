// The living enemies of a World: their coming, their moves, and what the laser does to them.
#pragma once

#include "core/sim/enemy_controller.h"

namespace gloam {

/// What killed enemies leave.
struct Loot {
    std::int64_t score = 0;
    int bosses = 0;
    List<Token> drops;
};

class Enemies {
public:
    Enemies(const Level& level, std::uint64_t seed) : m_waves(level, seed) {}

    void step(const Turn& turn, const Surroundings& surroundings);
    /// Takes one hit from each enemy that `beam` touches.
    Loot strike(const Turn& turn, const Segment& beam);

    std::span<const Enemy> all() const { return m_enemies; }
    /// The living, and those that waves have yet to send. A wave that has not begun counts as one.
    const Waves& waves() const { return m_waves; }
    bool isBossToCome() const { return m_waves.isBossToCome(); }
    void addTo(Hasher& hasher) const;
    std::size_t bytes() const;

    friend bool operator==(const Enemies&, const Enemies&) = default;

private:
    void kill(const Turn& turn, std::size_t index, Loot& loot);
    void removeGone(const Turn& turn);

    Waves m_waves;
    std::vector<Enemy> m_enemies;               // oldest first
    std::vector<EnemyController> m_controllers; // one for each enemy
};

} // namespace gloam
