// Gamepad buttons, and the event in which they reach widgets.
#pragma once

#include "core/schema/schema.h"

#include <QEvent>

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
QString labelOf(PadButton button);

/// Goes to the widget that has the keyboard focus. It arrives ignored; a widget that acts on it accepts it.
class PadEvent : public QEvent {
public:
    /// A held direction repeats, as a key does.
    enum class Transition { Press, Repeat, Release };

    PadEvent(PadButton button, Transition transition);
    /// Null if `event` is of another kind.
    static PadEvent* from(QEvent* event);

    PadButton button() const { return m_button; }
    Transition transition() const { return m_transition; }

private:
    PadButton m_button;
    Transition m_transition;
};

} // namespace gloam
