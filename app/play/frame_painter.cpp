#include "app/play/frame_painter.h"

#include "app/play/drawing.h"
#include "app/play/firework_show.h"
#include "app/play/game_screen.h"

#include <QPainter>

namespace gloam {

void FramePainter::paint(QPainter& painter, GameScreen& screen, const Stage& stage, const RenderOptions& options)
{
    if (const FireworkShow* fireworks = screen.fireworks()) {
        if (m_sky.size() != stage.size)
            m_sky = QImage(stage.size, QImage::Format_RGB32);
        QPainter skyPainter(&m_sky);
        paintLevel(skyPainter, screen, stage, options);
        skyPainter.end();
        m_renderer.addFireworks(m_sky, fireworks->at(options.share),
                                {stage.size, fromQt(stage.bounds.topLeft()), stage.scale});
        painter.drawImage(0, 0, m_sky);
    } else {
        m_sky = {};
        paintLevel(painter, screen, stage, options);
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(stage.unitsToPixels(), true);
    screen.draw(painter, stage);
    screen.drawButtons(painter);
}

void FramePainter::paintLevel(QPainter& painter, const GameScreen& screen, const Stage& stage,
                              const RenderOptions& options)
{
    for (const QRect& margin : QRegion(QRect({}, stage.size)).subtracted(stage.pixels))
        painter.fillRect(margin, options.surround);
    painter.drawImage(stage.pixels.topLeft(), m_renderer.draw(screen.world(), stage.camera, options));
    if (screen.veil() > 0)
        painter.fillRect(stage.pixels, withAlpha(options.surround, screen.veil()));
}

} // namespace gloam
