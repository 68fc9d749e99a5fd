// The events in which keys and gamepad buttons reach widgets.
#pragma once

#include "app/game/settings/pad.h"
#include "app/game/settings/physical_key.h"

#include <QKeyEvent>

namespace gloam {

/// Where the layout has no Latin letters, a letter key is named as on a US keyboard.
PhysicalKey keyOf(const QKeyEvent& event);

/// Tells a key's own repeats from real presses. X11 repeats a key as a release and a press with one timestamp, and Qt
/// flags only some of those pairs.
class RepeatDetector {
public:
    void noteRelease(const QKeyEvent& release);
    bool isRepeat(const QKeyEvent& press) const;

private:
    PhysicalKey m_released;
    quint64 m_releaseTime = 0;
};

/// Goes to the widget that has the keyboard focus. It arrives ignored; a widget that acts on it accepts it.
struct PadEvent : QEvent {
    PadEvent(PadButton button, PadTransition transition);
    /// Null if `event` is of another kind.
    static PadEvent* from(QEvent* event);

    PadButton button;
    PadTransition transition;
};

} // namespace gloam
