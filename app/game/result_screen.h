// Game over and victory: the run's score among the best ones.
#pragma once

#include "app/game/game_run.h"
#include "app/game/loop/firework_show.h"
#include "app/game/menu_screen.h"
#include "core/base/translate.h"

namespace gloam {

class ResultScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(ResultScreen)

public:
    /// `run` has been kept, and has a player.
    ResultScreen(Game& game, std::shared_ptr<const GameRun> run);

    Message title() const override { return isWon() ? tr("Victory") : tr("Game over"); }
    const World& world() const override { return m_scenery.world(); }
    Framing framing() const override { return Framing::Filling; }
    int veil() const override { return 190; }
    const FireworkShow* fireworks() const override { return isWon() ? &m_fireworks : nullptr; }
    bool isMoving() const override { return isWon(); }
    bool hasSoundEffects() const override { return true; }
    List<ScreenButton> buttons() override { return layOut().buttons; }
    double foot() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;
    void press(const Press& press) override;
    void beginDrag(Vec2 units) override;

private:
    struct Layout {
        Area heading;
        Area figures;
        Area scores; // it has no height if the run sets none
        Area remark;
        List<ScreenButton> buttons;
    };

    List<ScreenButton> choices();
    Layout layOut();
    /// Whether the run was lost with fewer lives than the level gives by itself.
    bool wasShortOfLives() const;
    std::string remark() const;
    bool isWon() const { return m_scenery.world().outcome() == Outcome::Won; }
    void drawFigures(Painter& painter, const Area& area) const;

    std::shared_ptr<const GameRun> m_run;
    Recorder m_scenery; // goes on behind a victory, for the level's own fireworks
    bool m_hasSceneryStopped = false;
    FireworkShow m_fireworks;
};

} // namespace gloam
