// The game's sound effects, synthesised from a few tones each.
#pragma once

#include "core/sim/event.h"

#include <optional>
#include <vector>

namespace gloam {

enum class Sound {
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

constexpr int soundCount = int(Sound::Defeat) + 1;
constexpr int soundRate = 44'100; // samples a second

/// Mono samples from -1 to 1 that begin and end in silence.
std::vector<float> synthesise(Sound sound);

/// The beam has none: it fires four times a second from start to end.
std::optional<Sound> soundOf(const Event& event);

} // namespace gloam
