// How to play, with the player's own keys.
#pragma once

#include "app/game/menu_screen.h"
#include "core/level/level.h"

namespace gloam {

class HelpScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(HelpScreen)

public:
    using MenuScreen::MenuScreen;

    Message title() const override { return tr("How to play"); }
    List<ScreenButton> buttons() override;
    double foot() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    struct Rule {
        std::optional<TokenKind> token; // a bullet, if none
        std::string heading;
        std::string text;
    };

    static List<Rule> rules();
    /// What the table of keys leaves out, or what stands in its place while a finger is in use.
    std::string remark() const;
    double tableHeight() const;
    Area controlsSheet() const;
    Area rulesSheet() const;
    void drawControls(Painter& painter, const Area& area) const;
    static void drawRules(Painter& painter, const Area& area);
};

} // namespace gloam
