// An area that does something while the player is in it: a switch, a teleporter, a checkpoint, a belt, lava or a sign.
#pragma once

#include "core/level/object.h"

namespace gloam {

/// How a zone sets its signal.
enum class SwitchMode {
    Hold,   // 1 while the player is inside, and for `ticks` after
    Latch,  // 1 for good
    Toggle, // it flips on each entry
};

/// The player is in one if their centre is, at any moment of the tick. In a WallIndex it is a solid that blocks
/// nothing.
struct Zone : Object {
    static constexpr Traits traits{Geometry::Polygon, Indexed::Yes, Scheduled::No,
                                   Movable::Yes,      Barrier::No,  Pictorial::No};

    Points points;
    std::string sets; // a signal
    SwitchMode mode = SwitchMode::Hold;
    int ticks = 0;
    std::optional<Vec2> teleport;   // where the player goes on entering
    std::optional<Vec2> checkpoint; // where the player comes back to from then on
    Vec2 push;                      // pixels a tick, added to the player's move
    double pace = 1;                // a factor on their speed
    bool hurts = false;
    std::string text;    // shown while the player is inside
    std::string sound;   // played as they enter
    std::string texture; // a sprite that repeats over it
    bool hidden = false; // only the editor shows it

    static const Schema& schema();
    friend bool operator==(const Zone&, const Zone&) = default;
};

} // namespace gloam
