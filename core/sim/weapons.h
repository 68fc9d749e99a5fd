// The player's own fire: the patterns that their token names for a shot and for a bomb.
#pragma once

#include "core/sim/turn.h"

namespace gloam {

/// It has a Barrage of its own, so nothing that the player fires changes what chance brings the enemies.
class Weapons {
public:
    /// `token` is the player's, or null.
    Weapons(const Level& level, const Token* token, const Tuning& tuning, std::uint64_t seed);

    /// Null if the player has neither pattern.
    const Barrage* barrage() const { return m_barrage ? &*m_barrage : nullptr; }
    void startBomb(const Turn& turn, const Player& player);
    /// Stops the shot, so that it starts afresh, and what was attached to it goes.
    void restart();
    /// `hostile` is what enemy fire sees. A Strike's target is an index into World::enemies().
    TickReport step(const Turn& turn, const Player& player, const Surroundings& hostile);

    friend bool operator==(const Weapons&, const Weapons&) = default;

private:
    void runShot(const Turn& turn, const Player& player);

    std::optional<Barrage> m_barrage;
    SourceId m_shot = 0;
    SourceId m_bomb = 0;
    int m_power = 0; // that the shot was started with
};

} // namespace gloam
