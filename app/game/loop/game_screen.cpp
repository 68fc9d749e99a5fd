#include "app/game/loop/game_screen.h"

#include "app/game/loop/drawing.h"
#include "app/game/loop/game_loop.h"
#include "core/base/translate.h"

namespace gloam {
namespace {

constexpr Lettering smallButtonLettering{16};

void drawSmallButton(Painter& painter, const ScreenButton& button, bool isLit)
{
    if (isLit)
        painter.drawPlate(button.box, palette::panel, palette::accent);
    Area label = button.box.adjusted(8, 0, -4, 0);
    if (!button.key.empty())
        label = label.adjusted(drawKeyCap(painter, {label.left(), label.centre().y}, button.key) + 8, 0, 0, 0);
    drawLine(painter, label, button.text, smallButtonLettering);
}

void drawMenuButton(Painter& painter, const ScreenButton& button, bool isLit)
{
    const Color ink = isLit ? palette::backdrop : button.isEnabled() ? palette::text : lighter(palette::border, 1.4);
    painter.drawPlate(button.box, isLit ? Ink(palette::accent) : Ink(palette::field, 205),
                      isLit ? palette::accent : palette::border);
    const double margin = button.adjust ? 36 : 14;
    drawLine(painter, button.box.adjusted(margin, 0, -margin, 0), button.text, lettering::item.in(ink), Align::Centre);
    if (!button.adjust)
        return;
    for (const double side : {-1, 1}) {
        const Vec2 tip = button.box.centre() + Vec2{side * (button.box.width() / 2 - 18), 0};
        painter.drawPolyline({tip + Vec2{-6 * side, -6}, tip, tip + Vec2{-6 * side, 6}}, ink, 2);
    }
}

} // namespace

void GameScreen::activate(const ScreenButton& button, int step)
{
    if (!button.isEnabled())
        return;
    m_loop.play(Occasion::MenuChoose);
    if (button.adjust)
        button.adjust(step);
    else
        button.activate();
}

void GameScreen::drawButtons(Painter& painter)
{
    const List<ScreenButton> all = buttons();
    for (int index = 0; index < all.size(); ++index) {
        if (all[index].look == ScreenButton::Look::Small)
            drawSmallButton(painter, all[index], index == m_current);
        else if (all[index].look != ScreenButton::Look::Own)
            drawMenuButton(painter, all[index], index == m_current);
    }
}

Area lineUpButtons(List<ScreenButton>& buttons, const Area& row)
{
    Area rest = row.adjusted(12, 7, -20, -7);
    for (ScreenButton& button : buttons) {
        const double keyWidth = button.key.empty() ? 0 : keyCapWidth(button.key) + 8;
        button.look = ScreenButton::Look::Small;
        button.box = {rest.topLeft(),
                      Vec2{keyWidth + host::widthOf(button.text, smallButtonLettering) + 20, rest.height()}};
        rest = rest.adjusted(button.box.width() + 8, 0, 0, 0);
    }
    return rest;
}

List<ScreenButton> stackButtons(List<ScreenButton> buttons, const Area& first)
{
    Area box = first;
    for (ScreenButton& button : buttons) {
        button.box = box;
        box = box.translated(0, box.height() + 8);
    }
    return buttons;
}

} // namespace gloam
