// Paints one frame of a GameScreen: the level, any fireworks, and the screen's own drawing over them.
#pragma once

#include "core/render/renderer.h"

class QPainter;

namespace gloam {

class GameScreen;
struct Stage;

class FramePainter {
public:
    /// `painter` works in device pixels. Each pixel of the level's picture covers `coarseness` of them each way;
    /// text is always sharp.
    /// Returns false if there was no memory for the level's picture, which is then blank.
    bool paint(QPainter& painter, GameScreen& screen, const Stage& stage, const RenderOptions& options, int coarseness);

private:
    const QImage& picture(const GameScreen& screen, const Stage& stage, const RenderOptions& options, int coarseness);

    Renderer m_renderer;
    QImage m_retouched; // the renderer's picture with the veil and the screen's fireworks
};

} // namespace gloam
