#include "app/game/loop/frame_painter.h"

#include "app/game/host/host.h"
#include "app/game/loop/firework_show.h"
#include "app/game/loop/game_screen.h"
#include "core/base/parallel.h"
#include "core/render/raster/row_kernels.h"

namespace gloam {
namespace {

void copyVeiled(const Image& from, Image& to, Ink veil)
{
    const std::vector<Pixel> veilRow(from.width(), veil.color.pixel());
    parallelFor(from.height(), [&](int y) {
        mixRows(to.row(y), from.width(), from.row(y), veilRow.data(), float(veil.alpha) / 255, 0);
    });
}

void paintOverLevel(Painter& painter, GameScreen& screen, const Stage& stage)
{
    const Area& level = stage.pixels;
    for (const Area& margin : {Area(0, 0, stage.size.x, level.top()), Area(0, 0, level.left(), stage.size.y),
                               Area(level.right(), 0, stage.size.x - level.right(), stage.size.y),
                               Area(0, level.bottom(), stage.size.x, stage.size.y - level.bottom())})
        painter.fill(margin, RenderOptions().surround);
    painter.zoomTo(stage.bounds.topLeft(), stage.scale);
    screen.draw(painter, stage);
    screen.drawButtons(painter);
}

} // namespace

void FramePainter::paint(Painter& painter, GameScreen& screen, const Stage& stage, const RenderOptions& options,
                         double coarseness)
{
    const Image& level = picture(screen, stage, options, coarseness);
    painter.drawPixels({stage.pixels.topLeft(), Vec2{double(level.width()), double(level.height())} * coarseness},
                       level);
    paintOverLevel(painter, screen, stage);
}

void FramePainter::paintWithoutLevel(Painter& painter, GameScreen& screen, const Stage& stage)
{
    *this = {};
    painter.fill(stage.pixels, RenderOptions().surround);
    paintOverLevel(painter, screen, stage);
}

const Image& FramePainter::picture(const GameScreen& screen, const Stage& stage, const RenderOptions& options,
                                   double coarseness)
{
    const auto coarsened = [coarseness](int length) { return int(std::ceil(length / coarseness)); };
    const Size size{coarsened(stage.camera.size.width), coarsened(stage.camera.size.height)};
    const Image& level =
        m_renderer.draw(screen.world(), {size, stage.camera.origin, stage.camera.scale / coarseness}, options);
    if (screen.veil() == 0 && !screen.fireworks()) {
        m_retouched = {};
        return level;
    }
    m_retouched.prepare(size);
    Image retouched = m_retouched.image();
    copyVeiled(level, retouched, {options.surround, screen.veil()});
    if (const FireworkShow* fireworks = screen.fireworks()) {
        m_renderer.addFireworks(retouched, fireworks->at(options.fraction),
                                {size, stage.picture().topLeft(), stage.scale / coarseness});
    }
    return m_retouched.image();
}

} // namespace gloam
