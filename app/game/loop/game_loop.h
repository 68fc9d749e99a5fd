// The one loop that runs the game, the replay viewer and the editor's playtest.
#pragma once

#include "app/game/host/host.h"
#include "app/game/loop/detail_governor.h"
#include "app/game/loop/frame_painter.h"
#include "app/game/loop/game_screen.h"
#include "app/game/loop/held_buttons.h"
#include "app/game/loop/soundtrack.h"
#include "app/game/loop/tick_clock.h"
#include "app/game/loop/touch_controls.h"
#include "app/game/settings/settings.h"
#include "core/base/budget.h"
#include "core/sim/world.h"

namespace gloam {

class Recorder;

/// What the player is told in place of a std::bad_alloc.
Error outOfMemoryError();

enum class TouchPhase { Begin, Move, End, Cancel };

/// It keeps time, gathers input and plays sounds; what they mean is up to its GameScreen.
class GameLoop {
    GLOAM_TRANSLATION_CONTEXT(GameLoop)

public:
    GameLoop(host::View& view, SettingsStore& settings)
        : m_view(view), m_settings(settings), m_soundtrack(view, settings, std::bind_front(&GameLoop::warn, this))
    {
    }

    /// There must be a screen before the view is shown. A screen may call this to replace itself.
    void setScreen(std::shared_ptr<GameScreen> screen);
    /// Whoever holds the result keeps the screen alive while it works, though it may replace itself.
    std::shared_ptr<GameScreen> screen() const { return m_screen; }
    Stage stage() const;
    /// Shows `message` over any screen for a while, without stopping the game.
    void warn(const std::string& message);
    /// What is being shown of that kind, if anything.
    const std::string& warning() const { return m_warning; }

    // For the host. Whatever the screen throws comes out of these, and it must then be replaced or stopped.
    // There are frames only while the screen is moving, and one after each input. Places are in device pixels.

    /// For when frames have stopped. The time since the last one is not played.
    void restartFrames() { m_lastFrame = m_frameDue = Clock::now(); }
    /// How long to wait for the next frame, on a display with `refreshRate`.
    std::chrono::milliseconds scheduleFrame(double refreshRate);
    /// Plays the ticks that have fallen due since the last frame.
    void advance();
    void advance(std::chrono::nanoseconds elapsed);
    void paint(Painter& painter);
    /// For when paint() has run out of memory.
    void paintWithoutLevel(Painter& painter) { m_painter.paintWithoutLevel(painter, *m_screen, stage()); }

    /// Returns false for a fresh press of a key that means nothing here.
    bool pressKey(const PhysicalKey& key, bool isRepeat);
    void releaseKey(const PhysicalKey& key) { m_held.release(key); }
    void followPad(PadButton button, PadTransition transition);
    void movePointer(Vec2 pixel);
    void pressPointer(Vec2 pixel, bool isSecondClick);
    void releasePointer(Vec2 pixel);
    /// Positive is further down the page.
    void scrollBy(double pixels) { m_screen->scrollBy(pixels / stage().scale); }
    /// `finger` is any number that tells it from the others that are down.
    void followTouch(int finger, TouchPhase phase, Vec2 pixel);
    /// The player can no longer steer: the focus is lost, or a gamepad is unplugged.
    void interrupt();
    /// While the focus is elsewhere there are fewer frames.
    void setAway(bool isAway) { m_isAway = isAway; }
    bool isAway() const { return m_isAway; }

    // For the screens.

    /// Steps `run`. Throws an Error, as the World does, and also if the tick is so much work that it would freeze the
    /// window, or runs out of memory.
    void playTick(Recorder& run, const Input& input);
    /// Whether the ticks since the last frame have been so much work that the next should wait for another frame.
    bool isFrameFull() const;

    host::View& view() const { return m_view; }
    const Settings& settings() const { return m_settings.current(); }
    SettingsStore& settingsStore() const { return m_settings; }
    void play(Occasion occasion) { m_soundtrack.play(occasion, m_screen->world().level()); }
    /// What the keys, gamepads, mouse and fingers say for the next tick.
    Input takeInput() { return {m_held.take(settings().controls) | m_touchControls.take(), aim()}; }
    bool isTouchInUse() const { return m_device == Device::Touch; }
    /// Where the mouse is in the level, once it has been over the view.
    std::optional<Vec2> pointerPlace() const;
    /// The name of a key for `action`, or of its button if a gamepad was used last. Empty if there is none, or
    /// a finger was used last.
    std::string hintFor(PlayAction action) const;
    std::string hintForBack() const;
    /// `text`, and then the keys of the weapons that the level gives the player.
    std::string withWeaponHints(const std::string& text, const World& world) const;

protected:
    /// From now on a small view gets a smaller page rather than smaller text.
    void keepLegible() { m_keepsLegible = true; }

private:
    using Clock = std::chrono::steady_clock;
    enum class Device { Keyboard, Pad, Touch };

    /// The one finger that works the screen itself. Places are in device pixels.
    struct Finger {
        int id;
        Vec2 start;
        Vec2 last;
        std::optional<int> button;
        bool isScrolling = false;
    };

    void press(const Press& press, bool isFresh);
    void tick();
    void followWithMusic() { m_soundtrack.follow(m_screen->world(), !m_screen->isMoving()); }
    std::optional<int> aim();
    Vec2 placePointer(Vec2 pixel);
    std::optional<int> buttonAt(Vec2 units, double slack = 0) const;
    void activateAt(int button, Vec2 units);
    void beginTouch(int finger, Vec2 pixel);
    void moveFinger(Finger& finger, Vec2 pixel);
    void liftFinger(const Finger& finger, bool isCancelled);
    void drawWarning(Painter& painter, const Stage& stage);
    double fraction() const { return m_seenBefore ? m_clock.fraction() : 1; }

    host::View& m_view;
    SettingsStore& m_settings;
    std::shared_ptr<GameScreen> m_screen;
    FramePainter m_painter;
    DetailGovernor m_detail;
    Soundtrack m_soundtrack;

    TickClock m_clock;
    Work m_workOfFrame = 0;
    Clock::time_point m_lastFrame;
    Clock::time_point m_frameDue;
    Clock::time_point m_lastPaint;
    std::optional<DetailGovernor::Milliseconds> m_refreshInterval; // a browser does not tell
    bool m_isScreenNew = true;                                     // it has not been painted yet
    std::optional<Box> m_seenBefore; // World::view() a tick ago, while the world is moving

    HeldButtons m_held;
    bool m_isAway = false;
    bool m_hasScreenHadPress = false;
    Device m_device = Device::Keyboard; // the one that was used last
    std::optional<Vec2> m_pointer;      // in device pixels
    bool m_isPointerAiming = false;     // the mouse has moved on this screen, and since a stick last aimed
    bool m_isDragging = false;
    TouchControls m_touchControls;
    std::optional<Finger> m_finger;
    double m_fling = 0; // device pixels a tick, by which a page scrolls on once the finger has left it

    bool m_keepsLegible = false;
    std::string m_warning;
    Clock::time_point m_warningEnd;
};

} // namespace gloam
