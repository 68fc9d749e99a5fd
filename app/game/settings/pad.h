// Gamepad buttons.
#pragma once

#include "core/schema/schema.h"

namespace gloam {

/// Up to Right, these are in SDL's order. The left stick, from StickUp on, always steers and cannot be bound.
enum class PadButton {
    A,
    B,
    X,
    Y,
    Back,
    Guide,
    Start,
    LeftStick,
    RightStick,
    LeftShoulder,
    RightShoulder,
    Up,
    Down,
    Left,
    Right,
    LeftTrigger,
    RightTrigger,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
};

/// One for each button that can be bound.
const std::vector<Choice>& padButtonChoices();
std::string labelOf(PadButton button);

/// A held button repeats, as a key does.
enum class PadTransition { Press, Repeat, Release };

} // namespace gloam
