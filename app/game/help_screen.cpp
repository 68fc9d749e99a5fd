#include "app/game/help_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"

namespace gloam {

List<ScreenButton> HelpScreen::buttons()
{
    return {backButton(), {tr("Settings"), {272, 650, 200, 44}, [this] { game().window().openSettings(); }}};
}

void HelpScreen::draw(Painter& painter, const Stage&)
{
    const Area controls(64, 92, 536, 540);
    const Area rules(616, 92, 600, 540);
    drawHeading(painter);
    drawSheet(painter, controls);
    drawSheet(painter, rules);
    drawControls(painter, controls.adjusted(28, 22, -28, -16));
    drawRules(painter, rules.adjusted(28, 26, -28, -16));
    drawKeyHints(painter, {1216, 672});
}

void HelpScreen::drawControls(Painter& painter, const Area& area) const
{
    constexpr double rowHeight = 36;
    const auto cell = [&](int column, int row) {
        return Area(area.left() + 165 * column, area.top() + rowHeight * row - 10, 152, rowHeight);
    };
    drawLine(painter, cell(1, 0), tr("Keyboard"), lettering::caption);
    drawLine(painter, cell(2, 0), tr("Gamepad"), lettering::caption);
    int row = 0;
    for (const ActionControls& controls : loop().settings().controls) {
        if (controls.action == PlayAction::Invulnerable)
            continue;
        drawLine(painter, cell(0, ++row), labelOf(controls.action), lettering::body);
        Vec2 place(cell(1, row).left(), cell(1, row).centre().y);
        for (const std::string& key : controls.keyLabels())
            place.x += drawKeyCap(painter, place, key) + 6;
        if (controls.button)
            drawLine(painter, cell(2, row), labelOf(*controls.button), lettering::remark.in(palette::text));
    }
    painter.drawParagraph(
        area.adjusted(0, rowHeight * (row + 1) + 4, 0, 0),
        tr("Esc pauses too, and Restart works while paused. The left stick steers, and so does holding the "
           "left mouse button. In some levels the mouse or the right stick aims your torch."),
        lettering::remark);
}

void HelpScreen::drawRules(Painter& painter, const Area& area)
{
    struct Rule {
        std::optional<TokenKind> token; // a bullet, if none
        std::string heading;
        std::string text;
    };
    const List<Rule> rules{
        {TokenKind::Player, tr("This is you"),
         tr("Only your centre can be hit. Hold Focus to see it and to move slowly. A beam fires by itself; a shot, "
            "while you hold Shoot.")},
        {{},
         tr("Dodge, but stay close"),
         tr("A hit costs health. A near miss is a graze, and the more you graze, the more each one scores. A bomb "
            "clears the bullets.")},
        {TokenKind::Exit, tr("Find the way out"),
         tr("Reach the exit, outlast the clock or beat the boss: each level says which. Walls are cover.")},
        {TokenKind::Key, tr("Keys open doors"),
         tr("Touch a door while you hold its key. Beware of sentries: some fire only at what is lit.")},
        {TokenKind::Health, tr("Pick things up"), tr("Some pickups restore health, and others add to your score.")},
    };
    double top = area.top();
    for (const Rule& rule : rules) {
        const Vec2 centre(area.left() + 18, top + 26);
        if (rule.token) {
            Token token;
            token.kind = *rule.token;
            drawEmblem(painter, centre, 16, sidesOf(token), colorOf(token));
        } else {
            drawEmblem(painter, centre, 11, 24, palette::error);
            drawEmblem(painter, centre, 5, 24, lettering::bright);
        }
        const Area words(area.left() + 58, top, area.width() - 58, 26);
        drawLine(painter, words, rule.heading, lettering::item.in(lettering::bright));
        painter.drawParagraph(words.adjusted(0, 30, 0, 72), rule.text, {16, Weight::Normal, palette::dimText});
        top += 104;
    }
}

} // namespace gloam
