// Shows a recorded run, which can be paused, sped up and sought.
#pragma once

#include "app/play/game_screen.h"
#include "app/play/level_library.h"
#include "core/sim/history.h"

#include <QFuture>
#include <QThreadPool>

#include <QCoreApplication>

namespace gloam {

class ReplayScreen : public GameScreen {
    Q_DECLARE_TR_FUNCTIONS(ReplayScreen)

public:
    /// Throws an Error if `replay` is of another level.
    ReplayScreen(GameView& view, const PlayableLevel& playable, const Replay& replay, std::function<void()> leave);
    ~ReplayScreen() override;

    /// The ticks on which the player is hit, as far as they have been found.
    QList<int> hits() const;

    QString title() const override { return tr("Replay"); }
    const World& world() const override { return m_history.world(); }
    Framing framing() const override { return Framing::HudAndButtons; }
    bool isMoving() const override { return m_isPlaying || world().tick() != m_target || !m_hits.isFinished(); }
    QList<ScreenButton> buttons() override;
    void draw(QPainter& painter, const Stage& stage) override;
    void tick() override;
    void press(const Press& press) override;
    void beginDrag(QPointF units) override;
    void drag(QPointF units) override;
    void endDrag(QPointF) override { m_isScrubbing = false; }

private:
    int length() const;
    QRectF track();
    void togglePlaying();
    void seekTo(int tick);

    QString m_levelTitle;
    History m_history;
    std::function<void()> m_leave;
    QThreadPool m_worker;
    QFuture<int> m_hits;
    int m_target = 0; // the world catches up with this over as many frames as it needs
    int m_speed = 1;
    bool m_isPlaying = true;
    bool m_isScrubbing = false;
};

} // namespace gloam
