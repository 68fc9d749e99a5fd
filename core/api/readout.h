// A Run as the flat arrays of gloam.h. They point into the run wherever it has them already, and into this otherwise.
#pragma once

#include "core/api/run.h"

namespace gloam::api {

/// Each function reuses its own memory, so what it gave before goes.
class Readout {
public:
    const GloamStatus& status(const Run& run);
    const GloamBullets& bullets(const Run& run, GloamSide side);
    std::span<const GloamLaser> lasers(const Run& run, GloamSide side);
    std::span<const GloamSource> sources(const Run& run);
    std::span<const GloamLight> lights(const Run& run);
    std::span<const GloamPoint> visibility(const Run& run, Vec2 eye, double reach);
    std::span<const GloamEvent> events(const Run& run);
    std::span<const GloamValue> signals(const Run& run);
    std::span<const GloamSprite> sprites(const Run& run);
    std::span<const GloamSound> sounds(const Run& run);

    /// Null if there is none.
    const GloamPlayer* player(const World& world);
    std::span<const GloamEnemy> enemies(const World& world);
    std::span<const GloamItem> items(const World& world);
    std::span<const GloamWall> walls(const World& world);

private:
    struct Fire {
        GloamBullets bullets{};
        std::vector<std::uint32_t> colors;
        std::vector<std::uint16_t> styles;
        std::vector<std::uint8_t> flags;
        std::vector<GloamLaser> lasers;
    };

    template <class T> void addWall(const T& object, const World& world, GloamWall wall);

    GloamStatus m_status{};
    std::string m_warning;
    std::array<Fire, 2> m_fire; // by GloamSide
    std::vector<GloamSource> m_sources;
    std::vector<GloamLight> m_lights;
    Points m_visibility;
    std::vector<GloamEvent> m_events;
    std::vector<GloamValue> m_signals;
    std::vector<GloamSprite> m_sprites;
    std::vector<GloamSound> m_sounds;
    GloamPlayer m_player{};
    std::vector<const char*> m_keys;
    std::vector<GloamEnemy> m_enemies;
    std::vector<GloamItem> m_items;
    std::vector<GloamWall> m_walls;
    std::vector<Points> m_movedOutlines;
};

} // namespace gloam::api
