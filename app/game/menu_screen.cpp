#include "app/game/menu_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/wording.h"

namespace gloam {

MenuScreen::MenuScreen(Game& game, std::function<void()> leave)
    : GameScreen(game), m_game(game), m_leave(std::move(leave))
{
    setCurrent(0);
}

const World& MenuScreen::world() const
{
    return m_game.menuScene().world();
}

Framing MenuScreen::framing() const
{
    return m_game.titleBounds() ? Framing::Backdrop : Framing::Filling;
}

Box MenuScreen::seen() const
{
    return framing() == Framing::Backdrop ? m_game.titleBounds().value_or(Box()) : world().view();
}

/// A level that only stands in for a title scene was not made to be written on, or to be listened to.
int MenuScreen::veil() const
{
    return m_game.file().titleScene.empty() ? 200 : 130;
}

bool MenuScreen::hasSoundEffects() const
{
    return !m_game.file().titleScene.empty();
}

double MenuScreen::foot()
{
    double lowest = 0;
    for (const ScreenButton& button : buttons())
        lowest = std::max(lowest, button.box.bottom());
    return lowest + gap;
}

void MenuScreen::tick()
{
    m_game.menuScene().tick();
}

Stage MenuScreen::stage() const
{
    return m_game.stage();
}

void MenuScreen::back()
{
    if (m_leave)
        m_leave();
    else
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
    if (const int down = (direction == MenuCommand::Down) - (direction == MenuCommand::Up); down != 0) {
        // What lies between two buttons, or past the last, is scrolled through so that it can be read.
        const Area view = stage().bounds;
        const double stride = view.height() / 2;
        const double before = scroll();
        if (!next || !view.box().grown(stride).touches(boxes[*next]))
            scrollBy(down * stride);
        if (scroll() != before)
            return;
        const double edge = down > 0 ? -from.height() : MenuScreen::foot(); // to go round
        if (!next)
            next = nearestTowards(direction, Area({from.left(), edge}, from.size()).box(), boxes);
    }
    if (next) {
        hover(indices[*next]);
        reveal();
    }
}

void MenuScreen::reveal()
{
    const Area view = stage().bounds;
    const Area lit = buttons().value(*current()).box.adjusted(0, -2 * buttonHeight, 0, gap);
    scrollBy(std::min(0.0, lit.top() - view.top()) + std::max(0.0, lit.bottom() - view.bottom()));
}

void MenuScreen::hover(std::optional<int> button)
{
    if (button && button != current()) {
        setCurrent(button);
        loop().play(Occasion::MenuMove);
    }
}

Area MenuScreen::content() const
{
    const Stage now = stage();
    return now.isCompact() ? now.page.adjusted(gap, 72, -gap, -gap) : now.page.adjusted(64, 96, -64, -32);
}

Area MenuScreen::column(double width) const
{
    const Area all = content();
    return Area::around(all.centre(), {std::min(width, all.width()), all.height()});
}

ScreenButton MenuScreen::backButton()
{
    const Area box(content().left(), (content().top() - buttonHeight) / 2, buttonHeight, buttonHeight);
    return {tr("Back"), box, [this] { back(); }, ScreenButton::Look::Back};
}

ScreenButton MenuScreen::difficultyButton(const Area& box)
{
    const auto adjust = [this](int step) {
        const Difficulty chosen = stepped(loop().settings().difficulty, step, difficulties.size());
        loop().settingsStore().change([chosen](Settings& settings) { settings.difficulty = chosen; });
    };
    return {
        .text = tr("Difficulty: %1").arg(difficultyText(loop().settings().difficulty)), .box = box, .adjust = adjust};
}

void MenuScreen::drawHeading(Painter& painter, double taken)
{
    const Area arrow = backButton().box;
    Area line(arrow.right() + gap, arrow.top(), content().width() - arrow.width() - gap - taken, arrow.height());
    Lettering style = lettering::heading;
    if (stage().isCompact())
        style.size = 28;
    else
        line = line.adjusted(0, 0, -drawKeyHints(painter, {line.right(), line.centre().y}), 0);
    drawLine(painter, line, title(), style);
}

double MenuScreen::drawKeyHints(Painter& painter, Vec2 right) const
{
    const List<std::pair<std::string, std::string>> hints{{canGoBack() ? loop().hintForBack() : "", tr("Back")},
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
    return right.x - left;
}

} // namespace gloam
