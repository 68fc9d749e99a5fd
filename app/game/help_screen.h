// How to play, with the player's own keys.
#pragma once

#include "app/play/menu_screen.h"

namespace gloam {

class HelpScreen : public MenuScreen {
    Q_DECLARE_TR_FUNCTIONS(HelpScreen)

public:
    using MenuScreen::MenuScreen;

    QString title() const override { return tr("How to play"); }
    List<ScreenButton> buttons() override;
    void draw(QPainter& painter, const Stage& stage) override;

private:
    void back() override;
    void drawControls(QPainter& painter, const QRectF& area) const;
    static void drawRules(QPainter& painter, const QRectF& area);
};

} // namespace gloam
