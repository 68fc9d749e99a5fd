#include "editor/canvas/level_picture.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/error.h"
#include "editor/ui/theme.h"

namespace gloam {

QImage pictureOf(const Level& level, const WallIndex& walls, const Camera& camera, RenderOptions options)
{
    options.surround = fromQt(theme::backdrop);
    try {
        return toQt(Renderer().draw(World(level, walls, {.startTick = RunOptions::never}), camera, options));
    } catch (const Error&) {
        QImage blank(toQt(camera.size), QImage::Format_RGB32);
        blank.fill(theme::backdrop);
        return blank;
    }
}

} // namespace gloam
