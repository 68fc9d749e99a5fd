// The screens of the game that are worked by choosing among buttons.
#pragma once

#include "app/game/loop/game_screen.h"
#include "core/base/translate.h"

namespace gloam {

class Game;

/// One button is always lit. Unless told otherwise, it lies over the menus' scenery. It is laid out for the page as
/// that is now, and scrolls if it is longer.
class MenuScreen : public GameScreen {
    GLOAM_TRANSLATION_CONTEXT(MenuScreen)

public:
    static constexpr double buttonHeight = 48;
    static constexpr double gap = 16;

    /// With no `leave`, going back leads to the main menu.
    explicit MenuScreen(Game& game, std::function<void()> leave = {});

    const World& world() const override;
    Framing framing() const override;
    Box seen() const override;
    int veil() const override;
    bool hasSoundEffects() const override;
    double foot() override;
    void tick() override;
    void press(const Press& press) override;
    void hover(std::optional<int> button) override;

protected:
    Game& game() const { return m_game; }
    Stage stage() const;
    virtual void back();
    virtual bool canGoBack() const { return true; }
    /// Scrolls until the lit button shows.
    void reveal();

    /// The page within its margins, from under the heading.
    Area content() const;
    /// The middle of that, no wider than `width`.
    Area column(double width) const;
    /// The arrow before the heading.
    ScreenButton backButton();
    ScreenButton difficultyButton(const Area& box = {});
    /// The title, and the keys that work a menu where there is room. `taken` is kept free at the right.
    void drawHeading(Painter& painter, double taken = 0);
    /// The keys that work a menu, in a row that ends at `right`. Returns its width.
    double drawKeyHints(Painter& painter, Vec2 right) const;

private:
    void move(MenuCommand direction, const List<ScreenButton>& all);

    Game& m_game;
    std::function<void()> m_leave;
};

/// The value that is `step` on from `value` among the first `count` of its kind, going round at the ends.
template <class Enum> Enum stepped(Enum value, int step, int count)
{
    return Enum((int(value) + step + count) % count);
}

} // namespace gloam
