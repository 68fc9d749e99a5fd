#include "core/render/thumbnail.h"

namespace gloam {

World unfolded(const Level& level, const WallIndex& walls, Progress* progress)
{
    constexpr int ticks = 200;
    World world(level, walls, {.startTick = RunOptions::never});
    const Budget budget({.work = 500'000'000}, progress);
    try {
        while (world.clock() < ticks)
            world.step({}, budget);
    } catch (const BudgetSpent&) {
        return world; // half a tick is as good for a picture
    }
    return world;
}

Image thumbnailOf(const World& world, Size size)
{
    const Vec2 focus = world.boss() ? world.boss()->at : world.view().centre();
    return Renderer().draw(world, cameraFilling(world.view(), focus, size));
}

Image teaserOf(const World& world, Size size)
{
    if (world.level().rules.fog == Fog::Off || !world.player())
        return thumbnailOf(world, size);
    constexpr double closeUp = 2.5;
    return Renderer().draw(world, cameraFilling(world.view(), world.player()->at, size, closeUp));
}

Camera cameraFilling(const Box& box, Vec2 focus, Size size, double zoom)
{
    const double scale = zoom * std::max(size.width / box.size().x, size.height / box.size().y);
    const Box wanted = Camera::centredOn(focus, scale, size).visible();
    const Vec2 furthest = box.max - wanted.size();
    return {size,
            {std::max(box.min.x, std::min(wanted.min.x, furthest.x)),
             std::max(box.min.y, std::min(wanted.min.y, furthest.y))},
            scale};
}

} // namespace gloam
