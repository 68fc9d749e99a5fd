// The stick and the buttons that fingers play with. Places are in the Stage's units.
#pragma once

#include "app/game/host/host.h"
#include "core/sim/input.h"

namespace gloam {

class World;
struct Stage;

/// A finger that comes down on a button holds it. Any other is a stick that lies where it came down: the first steers,
/// slowly while it is only tilted, and a second aims.
class TouchControls {
public:
    struct Button {
        Control control;
        std::string label;
        Vec2 centre;
    };

    /// Those that there is a use for just now, in the bottom right corner.
    static List<Button> buttonsFor(const World& world, const Stage& stage);

    void begin(int finger, Vec2 at, const List<Button>& buttons);
    void move(int finger, Vec2 at);
    void end(int finger);

    /// What is held for one tick. A tap that began and ended since the last tick counts too.
    Controls take();
    std::optional<Vec2> aim() const;
    void draw(Painter& painter, const World& world, const Stage& stage) const;

private:
    struct Stick {
        int finger;
        Vec2 base;
        Vec2 knob;
    };
    struct Hold {
        int finger;
        Control control;
    };

    Controls held() const;

    std::optional<Stick> m_steering;
    std::optional<Stick> m_aiming;
    List<Hold> m_holds;
    Controls m_tapped;
};

} // namespace gloam
