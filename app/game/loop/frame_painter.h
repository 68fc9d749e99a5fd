// Paints one frame of a GameScreen: the level, any fireworks, and the screen's own drawing over them.
#pragma once

#include "core/render/raster/frame.h"
#include "core/render/renderer.h"

namespace gloam {

class GameScreen;
class Painter;
struct Stage;

class FramePainter {
public:
    /// Each pixel of the level's picture covers `coarseness` device pixels each way; text is always sharp.
    void paint(Painter& painter, GameScreen& screen, const Stage& stage, const RenderOptions& options,
               double coarseness);
    /// Leaves the level's picture blank, and lets go of the memory that drawing it takes.
    void paintWithoutLevel(Painter& painter, GameScreen& screen, const Stage& stage);

private:
    const Image& picture(const GameScreen& screen, const Stage& stage, const RenderOptions& options, double coarseness);

    Renderer m_renderer;
    Frame m_retouched; // the renderer's picture with the veil and the screen's fireworks
};

} // namespace gloam
