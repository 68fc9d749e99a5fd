// The screens of the game that are worked by choosing among buttons.
#pragma once

#include "app/game/loop/game_screen.h"
#include "core/base/translate.h"

namespace gloam {

class Game;

/// One button is always lit. Unless told otherwise, it lies over the menus' scenery.
class MenuScreen : public GameScreen {
    GLOAM_TRANSLATION_CONTEXT(MenuScreen)

public:
    explicit MenuScreen(Game& game);

    const World& world() const override;
    Framing framing() const override { return Framing::Backdrop; }
    int veil() const override { return 130; }
    void tick() override;
    void press(const Press& press) override;
    void hover(std::optional<int> button) override;

protected:
    Game& game() const { return m_game; }
    /// Unless told otherwise, to the main menu.
    virtual void back();

    ScreenButton backButton();
    ScreenButton difficultyButton(const Area& box = {});
    /// The title, at the top left of the page.
    void drawHeading(Painter& painter) const;
    /// The keys that work a menu, in a row that ends at `right`.
    void drawKeyHints(Painter& painter, Vec2 right) const;

private:
    void move(MenuCommand direction, const List<ScreenButton>& all);

    Game& m_game;
};

} // namespace gloam
