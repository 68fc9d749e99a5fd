// How to play this game, with the player's own keys.
#pragma once

#include "app/game/advice.h"
#include "app/game/menu_screen.h"

namespace gloam {

class HelpScreen : public MenuScreen {
    GLOAM_TRANSLATION_CONTEXT(HelpScreen)

public:
    HelpScreen(Game& game, std::function<void()> back);

    Message title() const override { return tr("How to play"); }
    List<ScreenButton> buttons() override;
    double foot() override;
    void draw(Painter& painter, const Stage& stage) override;

private:
    /// What the table of keys leaves out, or what stands in its place while a finger is in use.
    std::string remark() const;
    double tableHeight() const;
    Area controlsSheet() const;
    Area rulesSheet() const;
    void drawControls(Painter& painter, const Area& area) const;
    void drawRules(Painter& painter, const Area& area) const;

    List<Advice> m_advice;
};

} // namespace gloam
