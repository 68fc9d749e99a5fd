// The fireworks of the title and victory screens. Places are in the Stage's units.
#pragma once

#include "app/game/host/area.h"
#include "core/base/random.h"
#include "core/render/firework.h"

#include <vector>

namespace gloam {

class FireworkShow {
public:
    /// Launches a burst every half second.
    void tick(const Area& page);
    void launchPicture(Vec2 at, const std::string& text, const Area& page);

    /// As they are `fraction` of the way to the next tick.
    std::vector<Firework> at(double fraction) const;

private:
    void launch(Launcher launcher);

    std::vector<Firework> m_flying;
    Random m_random;
    int m_tick = 0;
};

} // namespace gloam
