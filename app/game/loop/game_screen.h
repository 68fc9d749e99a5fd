// One thing that a GameLoop can show: a menu, a run being played, a replay.
#pragma once

#include "app/game/loop/stage.h"
#include "app/game/settings/navigation.h"

#include <functional>

namespace gloam {

class FireworkShow;
class GameLoop;
class Painter;
class World;

/// A key or gamepad button that went down, with what it means in play and what it means in a menu.
struct Press {
    std::optional<PlayAction> action;
    std::optional<MenuCommand> command;
};

struct ScreenButton {
    enum class Look {
        Menu,
        Back,  // an arrow
        Small, // in a row under the picture
        Own    // the screen draws it
    };

    std::string text;
    Area box;
    std::function<void()> activate;
    Look look = Look::Menu;
    /// The key that does the same.
    std::string key;
    /// In place of `activate`, for a choice among values: left and right step through them.
    std::function<void(int step)> adjust;
    /// How far such a choice is turned up, from 0 to 1.
    std::optional<double> meter;

    bool isEnabled() const { return activate || adjust; }
};

/// Buttons and text are made afresh whenever they are needed, so they always follow the settings and the language.
/// Places are in the Stage's units. A screen may throw an Error; see GameLoop.
class GameScreen {
public:
    explicit GameScreen(GameLoop& loop) : m_loop(loop) {}
    GameScreen(const GameScreen&) = delete;
    virtual ~GameScreen() = default;

    /// No std::string: lupdate takes a tr() in an inline function that returns one to be of the context "std".
    virtual Message title() const = 0;
    /// What is drawn under everything else.
    virtual const World& world() const = 0;
    virtual Framing framing() const = 0;
    /// The part of the world that is framed.
    virtual Box seen() const;
    /// How much the world's picture is darkened, from 0 to 255.
    virtual int veil() const { return 0; }
    virtual const FireworkShow* fireworks() const { return nullptr; }
    virtual List<ScreenButton> buttons() = 0;
    /// Whatever lies between the picture and the buttons.
    virtual void draw(Painter& painter, const Stage& stage) = 0;

    /// While this is false there are no ticks, and frames are drawn only after input.
    virtual bool isMoving() const { return true; }
    virtual void tick() {}
    /// Whether what happens in the world is heard. Its music always is.
    virtual bool hasSoundEffects() const { return true; }

    virtual void press(const Press& press) = 0;
    /// Whether it has taken the key or button as such, in which case no press() follows.
    virtual bool capture(const PhysicalKey&) { return false; }
    virtual bool capture(PadButton) { return false; }
    /// The player can no longer steer: the focus is lost, or a gamepad is unplugged.
    virtual void interrupt() {}

    /// If so, a finger away from any ScreenButton works the TouchControls.
    virtual bool isSteered() const { return false; }
    /// Where what it shows ends. If that is below the page, it scrolls, and a finger that moves drags nothing else.
    virtual double foot() { return 0; }
    double scroll() const { return m_scroll; }
    double mostScroll();
    void scrollBy(double units);

    // The left mouse button or a finger, away from any ScreenButton.
    virtual void beginDrag(Vec2) {}
    virtual void drag(Vec2) {}
    virtual void endDrag(Vec2) {}

    /// The index of the button that is lit.
    std::optional<int> current() const { return m_current; }
    /// Empty when the pointer is over no button.
    virtual void hover(std::optional<int> button) { m_current = button; }
    void activate(const ScreenButton& button, int step = 1);
    void drawButtons(Painter& painter);

protected:
    GameLoop& loop() const { return m_loop; }
    void setCurrent(std::optional<int> button) { m_current = button; }

private:
    GameLoop& m_loop;
    std::optional<int> m_current;
    double m_scroll = 0;
};

/// Gives `buttons` the Small look and lines them up from the left of `row`. Returns the room that is left.
Area lineUpButtons(List<ScreenButton>& buttons, const Area& row);
/// Puts `buttons` in rows from `first` down, with up to `columns` of them sharing its width.
List<ScreenButton> stackButtons(List<ScreenButton> buttons, const Area& first, int columns = 1);

} // namespace gloam
