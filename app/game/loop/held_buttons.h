// The keys and gamepad buttons that are down, worked out from events that cannot all be trusted.
#pragma once

#include "app/game/settings/control_map.h"
#include "core/sim/input.h"

namespace gloam {

/// The nearest of the eight ways to `way`, but along no axis on which that is less than `slack`.
Controls controlsAlong(Vec2 way, double slack = 0);

class HeldButtons {
public:
    /// Whether the key went down just now. One that is held already repeats, whatever `isRepeat` says.
    bool press(const PhysicalKey& key, bool isRepeat);
    void release(const PhysicalKey& key);
    void follow(PadButton button, PadTransition transition);

    /// For when the focus is lost, after which no release will come.
    void clear();
    /// For when a tap has been used up by a menu.
    void forgetTaps();

    /// What is held for one tick. A tap that began and ended since the last tick counts too.
    Controls take(const ControlMap& controls);

private:
    struct Down {
        List<PhysicalKey> keys;
        List<PadButton> buttons;
    };

    Down m_held;
    Down m_tapped;
};

} // namespace gloam
