// The game in a page: what lies between the script's events and the Game.
#pragma once

#include "app/game/game.h"
#include "app/game/loop/pad_reader.h"
#include "app/web/canvas_painter.h"
#include "app/web/web_speaker.h"

namespace gloam {

class WebGame : host::View, host::Window, SettingsStore {
public:
    /// The size is the canvas's.
    WebGame(const Pack& pack, Size size, double pixelRatio);

    /// Runs `work`, shows whatever it throws, and asks for a frame.
    void drive(const std::function<void(Game&)>& work);
    void drawFrame(Size size, double pixelRatio);
    void pollPads();
    void followFullScreen(bool isFullScreen);

    WebSpeaker& speaker() override { return m_speaker; }
    void refresh() override;

private:
    Size pixelSize() const override { return m_size; }
    double pixelRatio() const override { return m_pixelRatio; }
    std::optional<Vec2> stickAim() const override { return m_pads.aim(); }
    void hidePointer() override;

    void offerReplay(const std::string& name, const std::string& bytes) override;
    void chooseReplay() override;
    bool canFillScreen() const override;

    void announce(const std::string& warning) override;

    /// Returns whether `work` threw nothing.
    bool attempt(const std::function<void()>& work);
    void describeScreen();

    Size m_size;
    double m_pixelRatio;
    CanvasPainter m_painter;
    WebSpeaker m_speaker;
    PadReader m_pads;
    bool m_areFramesRunning = false;
    bool m_needsDescribing = true;
    std::optional<Game> m_game; // it calls back while it is made
};

} // namespace gloam
