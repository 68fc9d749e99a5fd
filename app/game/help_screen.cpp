#include "app/game/help_screen.h"

#include "app/game/controls_screen.h"
#include "app/game/game.h"
#include "app/game/loop/drawing.h"

#include <array>

namespace gloam {
namespace {

constexpr double helpRowHeight = 36;
constexpr double helpPadding = 24;
constexpr double ruleIndent = 54;
constexpr Lettering helpLettering{16, Weight::Normal, palette::dimText};

double heightOfRule(const std::string& text, double width)
{
    return 30 + host::heightOf(text, helpLettering, width - ruleIndent) + 20;
}

} // namespace

HelpScreen::HelpScreen(Game& game, std::function<void()> back)
    : MenuScreen(game, std::move(back)), m_advice(adviceOn(game.pack(), palette::field))
{
}

List<ScreenButton> HelpScreen::buttons()
{
    const Area sheet = controlsSheet();
    return {backButton(),
            {tr("Change the controls"), {sheet.left(), sheet.bottom() + 8, sheet.width(), buttonHeight}, [this] {
                 game().visit<ControlsScreen>();
             }}};
}

std::string HelpScreen::remark() const
{
    if (loop().isTouchInUse())
        return tr("Put a finger down anywhere and push it the way you want to go. A small push moves you slowly. Hold "
                  "the round buttons with another finger. In some levels a second finger aims your torch.");
    return tr("Esc pauses too, and Restart works while paused. The left stick steers, and so does holding the "
              "left mouse button. In some levels the mouse or the right stick aims your torch.");
}

double HelpScreen::tableHeight() const
{
    return loop().isTouchInUse() ? 0 : helpRowHeight * (int(PlayAction::Invulnerable) + 1);
}

Area HelpScreen::controlsSheet() const
{
    const Area room = content();
    const double width = stage().isNarrow() ? room.width() : room.width() * 0.47;
    return {
        room.topLeft(),
        {width, tableHeight() + host::heightOf(remark(), helpLettering, width - 2 * helpPadding) + 2 * helpPadding}};
}

Area HelpScreen::rulesSheet() const
{
    const Area controls = controlsSheet();
    const Vec2 corner = stage().isNarrow() ? Vec2{controls.left(), controls.bottom() + buttonHeight + 8 + gap}
                                           : Vec2{controls.right() + gap, controls.top()};
    const double width = content().right() - corner.x;
    double height = helpPadding + 4;
    for (const Advice& rule : m_advice)
        height += heightOfRule(rule.text, width - 2 * helpPadding);
    return {corner, {width, height}};
}

double HelpScreen::foot()
{
    return std::max(MenuScreen::foot(), rulesSheet().bottom() + gap);
}

void HelpScreen::draw(Painter& painter, const Stage&)
{
    const Area controls = controlsSheet();
    const Area advice = rulesSheet();
    drawHeading(painter);
    drawSheet(painter, controls);
    drawSheet(painter, advice);
    const Area inside = controls.adjusted(helpPadding, helpPadding, -helpPadding, 0);
    if (tableHeight() > 0)
        drawControls(painter, inside);
    painter.drawParagraph(inside.adjusted(0, tableHeight(), 0, 0), remark(), helpLettering);
    drawRules(painter, advice.adjusted(helpPadding, helpPadding, -helpPadding, 0));
}

void HelpScreen::drawControls(Painter& painter, const Area& area) const
{
    const auto cell = [&](int column, int row) {
        constexpr std::array edges{0.0, 0.33, 0.72, 1.04};
        return Area(area.left() + area.width() * edges[column], area.top() + helpRowHeight * row - 10,
                    area.width() * (edges[column + 1] - edges[column]) - 8, helpRowHeight);
    };
    drawLine(painter, cell(1, 0), tr("Keyboard"), lettering::caption);
    drawLine(painter, cell(2, 0), tr("Gamepad"), lettering::caption);
    int row = 0;
    for (const ActionControls& controls : loop().settings().controls) {
        if (controls.action == PlayAction::Invulnerable)
            continue;
        drawLine(painter, cell(0, ++row), labelOf(controls.action), lettering::body);
        Vec2 place(cell(1, row).left(), cell(1, row).centre().y);
        for (const std::string& key : controls.keyLabels()) {
            if (place.x == cell(1, row).left() || place.x + keyCapWidth(key) < cell(1, row).right())
                place.x += drawKeyCap(painter, place, key) + 6;
        }
        if (controls.button)
            drawLine(painter, cell(2, row), labelOf(*controls.button), lettering::remark.in(palette::text));
    }
}

void HelpScreen::drawRules(Painter& painter, const Area& area) const
{
    double top = area.top();
    for (const Advice& rule : m_advice) {
        painter.drawPicture({area.left() - 6, top + 2, 48, 48}, rule.picture);
        const double height = heightOfRule(rule.text, area.width());
        const Area words(area.left() + ruleIndent, top, area.width() - ruleIndent, 26);
        drawLine(painter, words, rule.heading, lettering::item.in(lettering::bright));
        painter.drawParagraph(words.adjusted(0, 30, 0, height - 26), rule.text, helpLettering);
        top += height;
    }
}

} // namespace gloam
