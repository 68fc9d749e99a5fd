// A designer's sounds and music, which are used by name, and the occasions on which the game plays one.
#pragma once

#include "core/schema/schema.h"

#include <array>

namespace gloam {

struct Sound {
    Audio audio;
    double volume = 1;
    // These two are for music, and in seconds.
    double loopFrom = 0; // where it goes on from, once it has reached its end
    double fade = 1;     // how long it takes to come in, while what played before goes out
    Properties properties;

    void check() const;
    static const Schema& schema();
    friend bool operator==(const Sound&, const Sound&) = default;
};

using Sounds = Dictionary<Sound>;

/// What the game has a sound of its own for.
enum class Occasion {
    Shot,
    Graze,
    Hit,
    Pickup,
    Door,
    Switch,
    Checkpoint,
    Arrival,
    EnemyHit,
    Explosion,
    OwnShot,
    Bomb,
    Cancel,
    Item,
    Card,
    Capture,
    PhaseEnd,
    MenuMove,
    MenuChoose,
    Victory,
    Defeat
};

constexpr int occasionCount = int(Occasion::Defeat) + 1;

/// The sounds that a level plays in place of the game's own.
struct EventSounds {
    std::array<std::string, occasionCount> names; // by Occasion; empty for the game's own
    Properties properties;

    const std::string& operator[](Occasion occasion) const { return names.at(std::size_t(occasion)); }
    static const Schema& schema();
    friend bool operator==(const EventSounds&, const EventSounds&) = default;
};

} // namespace gloam
