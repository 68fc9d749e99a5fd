// The one widget and the one loop that run the game, the replay viewer and the editor's playtest.
#pragma once

#include "app/play/detail_governor.h"
#include "app/play/frame_painter.h"
#include "app/play/game_screen.h"
#include "app/play/held_buttons.h"
#include "app/play/sounds.h"
#include "app/play/tick_clock.h"
#include "core/base/budget.h"
#include "core/sim/world.h"

#include <QBasicTimer>
#include <QWidget>

namespace gloam {

class Recorder;
class SettingsStore;
struct Devices;
struct Settings;

/// It keeps time, gathers input and plays sounds; what they mean is up to its GameScreen. Its accessible name and
/// description are the screen's title and lit button.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(SettingsStore& settings, std::shared_ptr<Devices> devices, QWidget* parent = nullptr);

    /// There must be a screen before the view is shown. A screen may call this to replace itself.
    void setScreen(std::shared_ptr<GameScreen> screen);
    const std::shared_ptr<GameScreen>& gameScreen() const { return m_screen; }
    Stage stage() const;

    /// Plays the ticks that fall due in `elapsed`. The loop calls this before each frame.
    void advance(std::chrono::nanoseconds elapsed);

    /// Steps `run`. Throws an Error, as the World does, and also if the tick is so much work that it would freeze the
    /// window, or runs out of memory.
    void playTick(Recorder& run, const Input& input);
    /// Whether the ticks since the last frame have been so much work that the next should wait for another frame.
    bool isFrameFull() const;

    const Settings& settings() const;
    SettingsStore& settingsStore() const { return m_settings; }
    void play(Sound sound) const;
    /// What the keys, gamepads and mouse say for the next tick.
    Input takeInput();
    /// Where the mouse is in the level, once it has been over the view.
    std::optional<Vec2> pointerPlace() const;
    /// The name of a key for `action`, or of its button if a gamepad was used last. Empty if there is none.
    QString hintFor(PlayAction action) const;
    QString hintForBack() const;

signals:
    /// The screen threw an Error or ran out of memory, and must be replaced.
    void failed(const QString& message);

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool) override { return false; } // Tab can be bound
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void timerEvent(QTimerEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    using Clock = std::chrono::steady_clock;

    void tellScreen(const std::function<void(GameScreen&)>& what);
    void failForLackOfMemory();
    void describeScreen();
    void press(const Press& press, bool isFresh);
    void interrupt();
    void tick();
    void playNewSounds(Outcome before) const;
    void scheduleFrame();
    std::optional<int> aim();
    QPointF movePointer(const QMouseEvent& event);
    std::optional<int> buttonAt(QPointF units) const;
    double fraction() const { return m_seenBefore ? m_clock.fraction() : 1; }

    SettingsStore& m_settings;
    std::shared_ptr<Devices> m_devices;
    std::shared_ptr<GameScreen> m_screen;
    FramePainter m_painter;
    DetailGovernor m_detail;

    QBasicTimer m_timer;
    TickClock m_clock;
    Work m_workOfFrame = 0;
    Clock::time_point m_lastFrame;
    Clock::time_point m_frameDue;
    bool m_isScreenNew = true;       // it has not been painted yet
    std::optional<Box> m_seenBefore; // World::view() a tick ago, while the world is moving

    HeldButtons m_held;
    bool m_isAway = false; // the focus has gone elsewhere
    bool m_hasScreenHadPress = false;
    bool m_isPadInUse = false;
    std::optional<QPointF> m_pointer; // in device pixels
    bool m_isPointerAiming = false;   // the mouse has moved on this screen, and since a stick last aimed
    bool m_isDragging = false;
};

} // namespace gloam
