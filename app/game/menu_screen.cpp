#include "app/game/menu_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/wording.h"

namespace gloam {

MenuScreen::MenuScreen(Game& game) : GameScreen(game), m_game(game)
{
    setCurrent(0);
}

const World& MenuScreen::world() const
{
    return m_game.menuScene();
}

void MenuScreen::tick()
{
    m_game.menuScene().step();
}

void MenuScreen::back()
{
    m_game.showTitle();
}

void MenuScreen::press(const Press& press)
{
    if (!press.command)
        return;
    const List<ScreenButton> all = buttons();
    const ScreenButton button = all.value(*current());
    const int sideways = (press.command == MenuCommand::Right) - (press.command == MenuCommand::Left);
    if (press.command == MenuCommand::Back) {
        loop().play(Occasion::MenuMove);
        back();
    } else if (press.command == MenuCommand::Confirm) {
        activate(button);
    } else if (button.adjust && sideways != 0) {
        activate(button, sideways);
    } else {
        move(*press.command, all);
    }
}

void MenuScreen::move(MenuCommand direction, const List<ScreenButton>& all)
{
    List<int> indices;
    List<Box> boxes;
    for (int index = 0; index < all.size(); ++index) {
        if (all[index].isEnabled()) {
            indices.append(index);
            boxes.append(all[index].box.box());
        }
    }
    const Area from = all.value(*current()).box;
    std::optional<int> next = nearestTowards(direction, from.box(), boxes);
    if (!next && (direction == MenuCommand::Up || direction == MenuCommand::Down)) {
        const double top = direction == MenuCommand::Up ? Stage::page.bottom() : -from.height(); // round the edge
        next = nearestTowards(direction, Area({from.left(), top}, from.size()).box(), boxes);
    }
    if (next)
        hover(indices[*next]);
}

void MenuScreen::hover(std::optional<int> button)
{
    if (button && button != current()) {
        setCurrent(button);
        loop().play(Occasion::MenuMove);
    }
}

ScreenButton MenuScreen::backButton()
{
    return {tr("Back"), {64, 650, 200, 44}, [this] { back(); }};
}

ScreenButton MenuScreen::difficultyButton(const Area& box)
{
    return {.text = tr("Difficulty: %1").arg(difficultyText(loop().settings().difficulty)),
            .box = box,
            .adjust = [this](int step) { m_game.changeDifficulty(step); }};
}

void MenuScreen::drawHeading(Painter& painter) const
{
    drawLine(painter, {64, 24, 760, 52}, title(), lettering::heading);
}

void MenuScreen::drawKeyHints(Painter& painter, Vec2 right) const
{
    const List<std::pair<std::string, std::string>> hints{{loop().hintForBack(), tr("Back")},
                                                          {loop().hintFor(PlayAction::Confirm), tr("Choose")}};
    double left = right.x;
    for (const auto& [key, meaning] : hints) {
        if (key.empty())
            continue;
        const double width = host::widthOf(meaning, lettering::remark);
        drawLine(painter, {left - width, right.y - 12, width + 1, 24}, meaning, lettering::remark);
        left -= width + 8 + keyCapWidth(key);
        drawKeyCap(painter, {left, right.y}, key);
        left -= 22;
    }
}

} // namespace gloam
