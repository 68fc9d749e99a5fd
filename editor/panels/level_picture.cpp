#include "editor/panels/level_picture.h"

#include "core/base/error.h"
#include "core/sim/world.h"
#include "editor/canvas/theme.h"

namespace gloam {

QImage pictureOf(const Level& level, const WallIndex& walls, const Camera& camera, RenderOptions options, int tick)
{
    options.surround = theme::backdrop;
    try {
        World world(level, walls, {.startTick = RunOptions::never});
        for (int done = 0; done < tick; ++done)
            world.step({});
        return Renderer().draw(world, camera, options);
    } catch (const Error&) {
        QImage blank(camera.size, QImage::Format_RGB32);
        blank.fill(theme::backdrop);
        return blank;
    }
}

} // namespace gloam
