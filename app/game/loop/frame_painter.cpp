#include "app/game/loop/frame_painter.h"

#include "app/game/host/host.h"
#include "app/game/loop/firework_show.h"
#include "app/game/loop/game_screen.h"
#include "core/base/parallel.h"

namespace gloam {
namespace {

/// Each channel times `alpha` / 255, rounded. One multiplication does two of them.
constexpr Pixel scaledBy(Pixel alpha, Pixel pixel)
{
    const auto divided = [](Pixel pair) { return (pair + (pair >> 8 & 0xff00ff) + 0x800080) >> 8 & 0xff00ff; };
    return divided((pixel & 0xff00ff) * alpha) | divided((pixel >> 8 & 0xff00ff) * alpha) << 8;
}

void copyVeiled(const Image& from, Image& to, Ink veil)
{
    parallelFor(from.height(), [&](int y) {
        const Pixel added = scaledBy(veil.alpha, veil.color.pixel());
        const auto veiled = [added, kept = 255 - veil.alpha](Pixel pixel) { return scaledBy(kept, pixel) + added; };
        std::transform(from.row(y), from.row(y) + from.width(), to.row(y), veiled);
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
                         int coarseness)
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
                                   int coarseness)
{
    const auto coarsened = [coarseness](int length) { return (length + coarseness - 1) / coarseness; };
    const Size size{coarsened(stage.camera.size.width), coarsened(stage.camera.size.height)};
    const Image& level =
        m_renderer.draw(screen.world(), {size, stage.camera.origin, stage.camera.scale / coarseness}, options);
    if (screen.veil() == 0 && !screen.fireworks()) {
        m_retouched = {};
        return level;
    }
    if (m_retouched.size() != size)
        m_retouched = Image(size, size.width, std::make_shared<Pixel[]>(std::size_t(size.area())), level.isOpaque());
    copyVeiled(level, m_retouched, {options.surround, screen.veil()});
    if (const FireworkShow* fireworks = screen.fireworks()) {
        m_renderer.addFireworks(m_retouched, fireworks->at(options.fraction),
                                {size, stage.picture().topLeft(), stage.scale / coarseness});
    }
    return m_retouched;
}

} // namespace gloam
