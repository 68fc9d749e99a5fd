// The player and the enemies, as they are at one tick of a World.
#pragma once

#include "core/level/enemy.h"
#include "core/level/token.h"

#include <cstdint>

namespace gloam {

/// Any more of either forfeits a phase's bonus.
struct Faults {
    int hits = 0;
    int bombs = 0;

    friend bool operator==(Faults, Faults) = default;
};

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
    int extraLives = 0; // from items, or carried on from the level before
    int bombs = 0;      // left
    int bombsUsed = 0;
    int powerItems = 0; // see powerOf()
    bool holdsFire = false;
    bool holdsBomb = false;
    bool hasPressedFire = false; // on the last tick, after not holding it
    /// The hits that a bomb would still undo, and the ticks left for that.
    int pendingHits = 0;
    int bombWindow = 0;

    Faults faults() const { return {hits, bombsUsed}; }

    friend bool operator==(const Player&, const Player&) = default;
};

/// How an enemy's phase stands.
struct PhaseProgress {
    int age = 0;  // ticks since it began, less those of dialogue
    int hits = 0; // left, of a phase that has its own
    int fullHits = 0;
    std::optional<int> ticksLeft;
    Faults faultsBefore;  // the player's, as it began
    int intermission = 0; // once it has ended: the ticks until the next begins

    friend bool operator==(const PhaseProgress&, const PhaseProgress&) = default;
};

struct Enemy {
    const EnemyType* type = nullptr;
    int wave = 0; // the index of the one that sent it
    Vec2 at;
    Vec2 previous;           // a tick ago
    double facing = 90;      // where it looks
    bool seesPlayer = false; // only a guard can
    int health = 1;
    int fullHealth = 1;
    int phase = -1; // an index into its type's phases, or -1 if none has begun. It stays through an intermission
    PhaseProgress progress;
    const Step* line = nullptr; // the say step that is showing
    bool isDamaged = false;
    double opacity = 1;
    std::optional<int> lastHit; // on World::clock()

    const Phase* currentPhase() const { return phase < 0 ? nullptr : &type->phases[phase]; }
    bool isInOwnPhase() const { return phase >= 0 && currentPhase()->endsByItself(); }
    /// If not, the player's fire passes through it.
    bool canBeHurt() const
    {
        return health > 0 && progress.intermission == 0 && !line && !(phase >= 0 && currentPhase()->survive) &&
               (!isInOwnPhase() || progress.hits > 0);
    }
    /// What a health bar shows: the hits of its phase if that ends by itself, and else its own.
    int healthLeft() const { return isInOwnPhase() ? progress.hits : health; }
    double healthFraction() const
    {
        if (isInOwnPhase())
            return progress.fullHits == 0 ? 1 : double(progress.hits) / progress.fullHits;
        return double(health) / fullHealth;
    }

    friend bool operator==(const Enemy&, const Enemy&) = default;
};

} // namespace gloam
