#include "app/game/loop/game_screen.h"

#include "app/game/loop/drawing.h"
#include "app/game/loop/game_loop.h"
#include "core/base/translate.h"

namespace gloam {
namespace {

constexpr Lettering smallButtonLettering{16};

void drawSmallButton(Painter& painter, const ScreenButton& button, bool isLit)
{
    if (isLit || button.key.empty())
        painter.drawPlate(button.box, palette::panel, isLit ? palette::accent : palette::border);
    if (button.key.empty())
        return drawLine(painter, button.box.adjusted(4, 0, -4, 0), button.text, smallButtonLettering, Align::Centre);
    Area label = button.box.adjusted(8, 0, -4, 0);
    label = label.adjusted(drawKeyCap(painter, {label.left(), label.centre().y}, button.key) + 8, 0, 0, 0);
    drawLine(painter, label, button.text, smallButtonLettering);
}

/// It points to the left if `side` is -1, and to the right if it is 1.
void drawChevron(Painter& painter, Vec2 tip, double side, Color color)
{
    painter.drawPolyline({tip + Vec2{-7 * side, -7}, tip, tip + Vec2{-7 * side, 7}}, color, 2);
}

void drawMenuButton(Painter& painter, const ScreenButton& button, bool isLit)
{
    const Color ink = isLit ? palette::backdrop : button.isEnabled() ? palette::text : lighter(palette::border, 1.4);
    painter.drawPlate(button.box, isLit ? Ink(palette::accent) : Ink(palette::field, 205),
                      isLit ? palette::accent : palette::border);
    const double margin = button.adjust ? 36 : 14;
    if (button.look == ScreenButton::Look::Back)
        return drawChevron(painter, button.box.centre() - Vec2{4, 0}, -1, ink);
    drawLine(painter, button.box.adjusted(margin, 0, -margin, 0), button.text, lettering::item.in(ink), Align::Centre);
    if (button.meter) {
        const Area track(button.box.left() + margin, button.box.bottom() - 8, button.box.width() - 2 * margin, 3);
        painter.fill(track, Ink(ink, 50));
        painter.fill({track.topLeft(), {track.width() * *button.meter, 3}}, isLit ? ink : palette::accent);
    }
    if (button.adjust) {
        for (const double side : {-1, 1})
            drawChevron(painter, button.box.centre() + Vec2{side * (button.box.width() / 2 - 18), 0}, side, ink);
    }
}

} // namespace

Box GameScreen::seen() const
{
    return world().view();
}

double GameScreen::mostScroll()
{
    const Stage stage = m_loop.stage();
    return std::max(0.0, foot() - (stage.bounds.bottom() - m_scroll));
}

void GameScreen::scrollBy(double units)
{
    m_scroll = std::clamp(m_scroll + units, 0.0, mostScroll());
}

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
    const Area view = m_loop.stage().bounds;
    for (int index = 0; index < all.size(); ++index) {
        if (all[index].look == ScreenButton::Look::Small)
            drawSmallButton(painter, all[index], index == m_current);
        else if (all[index].look != ScreenButton::Look::Own)
            drawMenuButton(painter, all[index], index == m_current);
    }
    if (const double most = mostScroll(); most > 0) {
        const double shown = view.height() / (view.height() + most);
        const Area thumb(view.right() - 7, view.top() + m_scroll * shown + 4, 4, view.height() * shown - 8);
        painter.drawPlate(thumb, Ink(palette::dimText, 140), noInk, 2);
    }
}

Area lineUpButtons(List<ScreenButton>& buttons, const Area& row)
{
    constexpr double gap = 8;
    const auto widthWanted = [](const ScreenButton& button) {
        const double keyWidth = button.key.empty() ? 0 : keyCapWidth(button.key) + 8;
        return std::max(48.0, keyWidth + host::widthOf(button.text, smallButtonLettering) + 20);
    };
    Area rest = row.adjusted(12, 5, -12, -5);
    double wanted = 0;
    for (const ScreenButton& button : buttons)
        wanted += widthWanted(button);
    const double squeeze = std::min(1.0, (rest.width() - gap * double(buttons.size() - 1)) / wanted);
    for (ScreenButton& button : buttons) {
        button.look = ScreenButton::Look::Small;
        button.box = {rest.topLeft(), Vec2{squeeze * widthWanted(button), rest.height()}};
        rest = rest.adjusted(button.box.width() + gap, 0, 0, 0);
    }
    return rest;
}

List<ScreenButton> stackButtons(List<ScreenButton> buttons, const Area& first, int columns)
{
    constexpr double gap = 8;
    for (int index = 0; index < buttons.size(); ++index) {
        const int row = index / columns;
        const int inRow = std::min(columns, int(buttons.size()) - row * columns);
        const Vec2 pitch{(first.width() + gap) / inRow, first.height() + gap};
        buttons[index].box = {first.topLeft() + Vec2{pitch.x * (index % columns), pitch.y * row},
                              pitch - Vec2{gap, gap}};
    }
    return buttons;
}

} // namespace gloam
