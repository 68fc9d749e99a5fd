// Things that happened lately in a World. Sparks, beams and sounds are functions of an event and its age.
#pragma once

#include "core/base/color.h"
#include "core/base/vec2.h"

#include <cstdint>

namespace gloam {

enum class EventKind {
    Shot,       // one for all the bullets of a tick that have no sound of their own
    Graze,      // likewise
    Hit,        // on the player
    Pickup,     // a key, health or a bonus
    Door,       // it opened
    Switch,     // a zone that sets a signal was entered
    Checkpoint, // a new one was reached
    Arrival,    // the player was teleported, or came back, from `at` to `to`
    Beam,       // the automatic one, from `at` to `to`
    EnemyHit,   // and it lived
    Explosion,  // an enemy or the player died, or a boss was damaged
    OwnShot,    // one for all that the player fired on a tick
    Bomb,
    Cancel,   // a bullet became a spark
    Item,     // one for all that were collected on a tick
    Card,     // a phase with a name began
    PhaseEnd, // one that ends by itself did so. `size` is the bonus that was won, or 0
    Sound,    // a step or a zone has played one of the level's
};

struct Event {
    EventKind kind = EventKind::Shot;
    /// World::clock() right after the step on which it happened.
    int tick = 0;
    Vec2 at;
    Vec2 to;
    double size = 0; // the width of what was hit, taken or blown up
    Pixel color = 0xffffffff;
    int sound = 0;          // which, in the order of the level's sounds
    std::uint64_t seed = 0; // for its looks alone
};

/// How many ticks an event stays in World::events().
constexpr int lifetimeOf(EventKind kind)
{
    using enum EventKind;
    if (kind == Shot || kind == OwnShot || kind == Graze || kind == EnemyHit || kind == Item || kind == Sound)
        return 16;
    return kind == Cancel ? 30 : 120;
}

} // namespace gloam
