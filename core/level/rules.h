// How a level is won and lost.
#pragma once

#include "core/schema/schema.h"

#include <optional>

namespace gloam {

enum class Goal { Exit, Survive, Boss, Endless };

enum class BeamAim { Up, Torch, Off };

/// What is shown of the level besides what the player sees now.
enum class Fog {
    Off,    // all of it
    Sight,  // nothing
    Memory, // what they have seen before
};

enum class Ranking { Score, Time };

/// A set of flags.
enum class HudRows {
    Health = 1,
    Score = 2,
    Graze = 4,
    Time = 8,
    Lives = 16,
    Deaths = 32,
    Bonuses = 64,
    Keys = 128,
    Bullets = 256,
    Bombs = 512,
    Power = 1024
};

constexpr bool has(HudRows set, HudRows wanted)
{
    return (int(set) & int(wanted)) != 0;
}

struct Rules {
    static constexpr int unlimitedLives = -1;

    std::optional<Goal> goal; // see goalOf()
    int duration = 3600;
    int health = 50;
    int damage = 10;
    int mercy = 60;
    std::optional<Vec2> view; // see viewOf()
    BeamAim laser = BeamAim::Up;
    int lives = 0; // how many times the player comes back
    int bombs = 0; // with each life
    int bombSafety = 240;
    int bombWindow = 0; // the ticks after a hit in which a bomb undoes it
    int power = 4;      // the most that power items bring
    bool grazesOnce = false;
    Fog fog = Fog::Off;
    Ranking ranking = Ranking::Score;
    std::optional<HudRows> hud; // see hudRows()
    Properties properties;

    /// Those stated, or else the usual ones, with the lives and the bombs if there are any.
    HudRows hudRows() const;

    static const Schema& schema();
    friend bool operator==(const Rules&, const Rules&) = default;
};

} // namespace gloam
