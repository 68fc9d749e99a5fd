// Game over and victory: the run's score among the best ones.
#pragma once

#include "app/play/firework_show.h"
#include "app/play/game_run.h"
#include "app/play/menu_screen.h"

namespace gloam {

class ResultScreen : public MenuScreen {
    Q_DECLARE_TR_FUNCTIONS(ResultScreen)

public:
    /// `run` has been entered in the score book.
    ResultScreen(Game& game, std::shared_ptr<const GameRun> run);

    QString title() const override { return isWon() ? tr("Victory") : tr("Game over"); }
    const World& world() const override { return m_scenery.world(); }
    Framing framing() const override { return Framing::Filling; }
    int veil() const override { return 190; }
    const FireworkShow* fireworks() const override { return isWon() ? &m_fireworks : nullptr; }
    bool isMoving() const override { return isWon(); }
    List<ScreenButton> buttons() override;
    void draw(QPainter& painter, const Stage& stage) override;
    void tick() override;
    void press(const Press& press) override;
    void beginDrag(QPointF units) override;

private:
    void back() override;
    bool isWon() const { return m_scenery.world().outcome() == Outcome::Won; }
    void drawFigures(QPainter& painter, const QRectF& area) const;

    std::shared_ptr<const GameRun> m_run;
    Recorder m_scenery; // goes on behind a victory, for the level's own fireworks
    bool m_hasSceneryStopped = false;
    QString m_nextLevel;
    FireworkShow m_fireworks;
};

} // namespace gloam
