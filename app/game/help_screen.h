// How to play, with the player's own keys.
#pragma once

#include "app/game/menu_screen.h"
#include "core/base/translate.h"

namespace gloam {

class HelpScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(HelpScreen)

public:
    using MenuScreen::MenuScreen;

    Message title() const override { return tr("How to play"); }
    List<ScreenButton> buttons() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    void drawControls(Painter& painter, const Area& area) const;
    static void drawRules(Painter& painter, const Area& area);
};

} // namespace gloam
