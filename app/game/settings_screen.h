// The settings, in the game's own look. Each change holds and is saved at once.
#pragma once

#include "app/game/menu_screen.h"
#include "app/game/settings/settings.h"

namespace gloam {

class SettingsScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(SettingsScreen)

public:
    using MenuScreen::MenuScreen;

    Message title() const override { return tr("Settings"); }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    template <class T> void set(T Settings::* member, T value);
    ScreenButton volumeButton(const Message& text, int Settings::* member);
    ScreenButton switchButton(const Message& text, bool Settings::* member);
    ScreenButton languageButton();
};

} // namespace gloam
