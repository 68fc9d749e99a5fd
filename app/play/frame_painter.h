// Paints one frame of a GameScreen: the level, any fireworks, and the screen's own drawing over them.
#pragma once

#include "core/render/renderer.h"

class QPainter;

namespace gloam {

class GameScreen;
struct Stage;

class FramePainter {
public:
    /// `painter` works in device pixels.
    void paint(QPainter& painter, GameScreen& screen, const Stage& stage, const RenderOptions& options);

private:
    void paintLevel(QPainter& painter, const GameScreen& screen, const Stage& stage, const RenderOptions& options);

    Renderer m_renderer;
    QImage m_sky; // the whole view, for fireworks to add their light to
};

} // namespace gloam
