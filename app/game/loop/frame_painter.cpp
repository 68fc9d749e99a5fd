#include "app/play/frame_painter.h"

#include "app/play/drawing.h"
#include "app/play/firework_show.h"
#include "app/play/game_screen.h"

#include <QPainter>

namespace gloam {

bool FramePainter::paint(QPainter& painter, GameScreen& screen, const Stage& stage, const RenderOptions& options,
                         int coarseness)
{
    bool hasPicture = true;
    try {
        const QImage& level = picture(screen, stage, options, coarseness);
        painter.drawImage(QRect(stage.pixels.topLeft(), level.size() * coarseness), level);
    } catch (const std::bad_alloc&) {
        m_renderer = Renderer(); // its buffers are room for the rest of the window
        painter.fillRect(stage.pixels, options.surround);
        hasPicture = false;
    }
    for (const QRect& margin : QRegion(QRect({}, stage.size)).subtracted(stage.pixels))
        painter.fillRect(margin, options.surround);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(stage.unitsToPixels(), true);
    screen.draw(painter, stage);
    screen.drawButtons(painter);
    return hasPicture;
}

const QImage& FramePainter::picture(const GameScreen& screen, const Stage& stage, const RenderOptions& options,
                                    int coarseness)
{
    const QSize size = stage.camera.size / coarseness;
    const QImage& level =
        m_renderer.draw(screen.world(), {size, stage.camera.origin, stage.camera.scale / coarseness}, options);
    if (screen.veil() == 0 && !screen.fireworks()) {
        m_retouched = {};
        return level;
    }
    if (m_retouched.size() != size)
        m_retouched = QImage(size, level.format());
    QPainter painter(&m_retouched);
    painter.drawImage(0, 0, level);
    painter.fillRect(level.rect(), withAlpha(options.surround, screen.veil()));
    painter.end();
    if (const FireworkShow* fireworks = screen.fireworks()) {
        m_renderer.addFireworks(m_retouched, fireworks->at(options.fraction),
                                {size, fromQt(stage.picture().topLeft()), stage.scale / coarseness});
    }
    return m_retouched;
}

} // namespace gloam
