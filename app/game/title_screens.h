// The main menu, and the screen that says what went wrong before it leads there.
#pragma once

#include "app/game/loop/firework_show.h"
#include "app/game/menu_screen.h"
#include "app/game/saved_game.h"

namespace gloam {

class TitleScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(TitleScreen)

public:
    explicit TitleScreen(Game& game);

    Message title() const override { return tr("Main menu"); }
    const World& world() const override;
    int veil() const override;
    const FireworkShow* fireworks() const override { return &m_fireworks; }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;
    void tick() override;
    void beginDrag(Vec2 units) override;

private:
    void back() override;
    bool canGoBack() const override;
    void drawName(Painter& painter, const Stage& stage) const;

    Playthrough m_playthrough;
    FireworkShow m_fireworks;
};

class NoticeScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(NoticeScreen)

public:
    NoticeScreen(Game& game, std::string message) : MenuScreen(game), m_message(std::move(message)) {}

    Message title() const override { return tr("Something went wrong"); }
    const std::string& message() const { return m_message; }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    Area sheet() const;

    std::string m_message;
};

} // namespace gloam
