#include "app/game/scenery.h"

#include "app/game/host/host.h"
#include "core/base/budget.h"
#include "core/level/indexing.h"

namespace gloam {
namespace {

constexpr Work mostWorkOfScenery = 50'000'000; // in a tick; more would make the menus lag

} // namespace

Scenery::Scenery(const Level& level)
{
    try {
        m_world = World(level, indexWalls(level), {.startTick = RunOptions::never, .pressesOn = true});
    } catch (const Error& error) {
        host::log(error.message());
    }
}

void Scenery::tick()
{
    if (m_hasStopped)
        return;
    try {
        m_world.step({}, Budget({.work = mostWorkOfScenery}));
    } catch (const std::exception&) {
        m_hasStopped = true;
    }
}

bool spellsTitle(const Wall& wall)
{
    return lowercased(trimmed(wall.name)) == "title";
}

std::optional<Box> titleBoundsIn(const Level& scene)
{
    std::optional<Box> bounds;
    for (const Wall& wall : scene.walls) {
        for (const Vec2 point : spellsTitle(wall) ? wall.points : Points()) {
            const Box known = bounds.value_or(Box{point, point});
            bounds = {{std::min(known.min.x, point.x), std::min(known.min.y, point.y)},
                      {std::max(known.max.x, point.x), std::max(known.max.y, point.y)}};
        }
    }
    return bounds ? std::optional(bounds->grown(1)) : std::nullopt;
}

} // namespace gloam
