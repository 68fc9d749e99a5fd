// All that a player does on one tick.
#pragma once

#include "core/base/vec2.h"

#include <optional>
#include <string>

namespace gloam {

/// Invulnerable is a playtest's switch. It is held like a key, so that replays carry it.
enum class Control { Up = 1, Down = 2, Left = 4, Right = 8, Focus = 16, Invulnerable = 32, Fire = 64, Bomb = 128 };

/// A set of them.
struct Controls {
    constexpr Controls(Control control = {}) : bits(unsigned(control)) {}

    constexpr bool has(Control control) const { return (bits & unsigned(control)) != 0; }
    constexpr Controls& set(Control control, bool isHeld)
    {
        return *this = Control(isHeld ? bits | unsigned(control) : bits & ~unsigned(control));
    }
    constexpr Controls& operator|=(Controls more) { return *this = Control(bits | more.bits); }
    friend constexpr Controls operator|(Controls some, Controls more) { return some |= more; }
    friend constexpr bool operator==(Controls, Controls) = default;

    unsigned bits;
};

struct Input {
    Controls held;
    /// From the player to the pointer; see aimAlong(). Leave it unset unless usesAim(), to keep replays short.
    std::optional<int> aim;

    friend bool operator==(const Input&, const Input&) = default;
};

/// The direction of `vector` in whole degrees, from 0 to 359.
int aimAlong(Vec2 vector);

/// A unit vector, or zero. Opposite controls cancel.
Vec2 movementOf(Controls held);

/// As in replay files: "right down focus".
std::string controlsText(Controls held);
/// Takes any order, spacing and letter case. Throws an Error that names an unknown word.
Controls parseControls(const std::string& text);

} // namespace gloam

// Global for the same reason as that of Blocks.
constexpr gloam::Controls operator|(gloam::Control one, gloam::Control other)
{
    return gloam::Controls(one) | other;
}
