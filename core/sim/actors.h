// The player and the enemies, as they are at one tick of a World.
#pragma once

#include "core/level/enemy.h"
#include "core/level/token.h"

#include <cstdint>

namespace gloam {

struct Player {
    /// As authored: its radii, speeds and look.
    const Token* token = nullptr;
    Vec2 at;
    Vec2 previous;          // a tick ago
    double facing = 270;    // where it last moved
    std::optional<int> aim; // towards the pointer
    double bank = 0;        // from -1, leaning left, to 1
    bool isFocused = false;
    bool isInvulnerable = false;
    bool isCrushed = false; // on the last tick a mover left them no room
    int health = 0;
    int mercy = 0; // ticks of safety left
    int hits = 0;
    int deaths = 0;
    std::int64_t graze = 0;
    std::int64_t score = 0;
    Strings keys;

    friend bool operator==(const Player&, const Player&) = default;
};

struct Enemy {
    const EnemyType* type = nullptr;
    Vec2 at;
    Vec2 previous;           // a tick ago
    double facing = 90;      // where it looks
    bool seesPlayer = false; // only a guard can
    int health = 1;
    int fullHealth = 1;
    int phase = -1; // an index into its type's phases, or -1 if none has begun
    bool isDamaged = false;
    double opacity = 1;
    std::optional<int> lastHit; // on World::clock()

    double healthFraction() const { return double(health) / fullHealth; }

    friend bool operator==(const Enemy&, const Enemy&) = default;
};

} // namespace gloam
