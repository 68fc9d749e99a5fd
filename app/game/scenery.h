// The level that plays by itself behind a game's menus.
#pragma once

#include "core/sim/world.h"

namespace gloam {

class Scenery {
public:
    /// One that cannot be run is left blank, or stands still from where it fails: it must not keep anyone from playing.
    explicit Scenery(const Level& level);

    const World& world() const { return m_world; }
    void tick();

private:
    World m_world;
    bool m_hasStopped = false;
};

/// Whether it is one of those that spell the game's title in its title scene.
bool spellsTitle(const Wall& wall);
/// Of those walls, if there are any.
std::optional<Box> titleBoundsIn(const Level& scene);

} // namespace gloam
