// A run of the game while it is played, and while it is paused.
#pragma once

#include "app/game/game_run.h"
#include "app/game/menu_screen.h"
#include "core/base/translate.h"

namespace gloam {

class PlayScreen : public GameScreen {
    GLOAM_TRANSLATION_CONTEXT(PlayScreen)

public:
    PlayScreen(Game& game, std::shared_ptr<GameRun> run);

    Message title() const override { return tr("Playing"); }
    const World& world() const override { return m_run->recorder.world(); }
    Framing framing() const override { return Framing::Hud; }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;
    void press(const Press& press) override;
    void interrupt() override;
    bool isSteered() const override { return true; }
    void beginDrag(Vec2) override { m_isMouseSteering = true; }
    void endDrag(Vec2) override { m_isMouseSteering = false; }

private:
    Game& m_game;
    std::shared_ptr<GameRun> m_run;
    bool m_isMouseSteering = false;
};

class PauseScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(PauseScreen)

public:
    PauseScreen(Game& game, std::shared_ptr<GameRun> run) : MenuScreen(game), m_run(std::move(run)) {}

    Message title() const override { return tr("Paused"); }
    const World& world() const override { return m_run->recorder.world(); }
    Framing framing() const override { return Framing::Hud; }
    int veil() const override { return 150; }
    bool isMoving() const override { return false; }
    double foot() override { return 0; }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;
    void press(const Press& press) override;

private:
    void back() override;

    std::shared_ptr<GameRun> m_run;
};

} // namespace gloam
