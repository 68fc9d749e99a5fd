#include "app/game/level_select_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"

namespace gloam {
namespace {

constexpr double cardCaptionHeight = 50;
constexpr double difficultyWidth = 300;
constexpr Lettering cardRemark{14, Weight::Normal, palette::dimText};

} // namespace

LevelSelectScreen::LevelSelectScreen(Game& game, const std::string& currentPath)
    : MenuScreen(game), m_openCount(game.career().openCount())
{
    game.library().card(game.file().levels.first()); // before the recent files, which may be slow to open
    readPaths();
    setCurrent(std::max(0, int(m_paths.indexOf(currentPath))));
    reveal();
}

void LevelSelectScreen::readPaths()
{
    m_revisionSeen = game().library().revision();
    m_paths = game().levelPaths();
}

/// Levels come and go as the library finds out whether they have a player. What is lit stays lit.
void LevelSelectScreen::tick()
{
    MenuScreen::tick();
    if (game().library().revision() == m_revisionSeen)
        return;
    const int lit = *current();
    const Strings before = m_paths;
    readPaths();
    if (lit >= before.size())
        setCurrent(lit + int(m_paths.size() - before.size()));
    else if (m_paths.value(lit) != before[lit])
        setCurrent(std::max(0, int(m_paths.indexOf(before[lit]))));
}

bool LevelSelectScreen::isLocked(int index) const
{
    return index >= m_openCount && index < game().career().levelCount();
}

List<Area> LevelSelectScreen::cardBoxes() const
{
    const Stage now = stage();
    const Area room = content();
    const double space = now.isCompact() ? 10 : gap;
    const int columns = now.isCompact() ? std::max(2, int(room.width() / 200)) : 4;
    const double width = (room.width() + space) / columns - space;
    const Vec2 size{width, (width - 8) * 357 / 804 + 4 + cardCaptionHeight};

    List<Area> boxes;
    double top = room.top() + (now.isNarrow() ? buttonHeight + gap : 0);
    for (int index = 0, place = 0; index <= m_paths.size(); ++index, ++place) {
        const bool beginsShelf = index == game().career().levelCount() && index < m_paths.size();
        if (beginsShelf || place == columns) {
            top += size.y + (beginsShelf ? 44 : space);
            place = 0;
        }
        boxes.append({{room.left() + (width + space) * place, top}, size});
    }
    return boxes;
}

List<ScreenButton> LevelSelectScreen::buttons()
{
    const List<Area> boxes = cardBoxes();
    List<ScreenButton> all;
    for (int index = 0; index < m_paths.size(); ++index) {
        ScreenButton& card =
            all.append({game().library().titleOf(m_paths[index]), boxes[index], {}, ScreenButton::Look::Own});
        if (!isLocked(index))
            card.activate = [this, path = m_paths[index]] { game().showLevel(path); };
    }
    const Area room = content();
    const Area arrow = all.append(backButton()).box;
    all.append(difficultyButton(
        stage().isNarrow() ? Area(room.topLeft(), {room.width(), buttonHeight})
                           : Area(room.right() - difficultyWidth, arrow.top(), difficultyWidth, buttonHeight)));

    List<ScreenButton> files{{.text = tr("Open a replay…"), .activate = [this] { game().window().chooseReplay(); }}};
    if (host::Shelf* const shelf = game().window().shelf())
        files.prepend({.text = tr("Open a level…"), .activate = [shelf] { shelf->chooseLevel(); }});
    return all + stackButtons(files, {boxes.last().topLeft(), {boxes.last().width(), buttonHeight}});
}

void LevelSelectScreen::draw(Painter& painter, const Stage& stage)
{
    drawHeading(painter, stage.isNarrow() ? 0 : difficultyWidth + 2 * gap);
    const List<Area> boxes = cardBoxes();
    for (int index = 0; index < m_paths.size(); ++index) {
        const Area& box = boxes[index];
        if (index == game().career().levelCount())
            drawLine(painter, {box.left(), box.top() - 28, content().width(), 20}, tr("More levels"),
                     lettering::caption);
        if (!box.box().touches(stage.bounds.box()))
            continue;
        if (isLocked(index))
            drawLockedCard(painter, box, index);
        else
            drawCard(painter, box, index);
    }
}

void LevelSelectScreen::drawLockedCard(Painter& painter, const Area& box, int index)
{
    painter.drawPlate(box, Ink(palette::field, 215), palette::raised, 6);
    const Color metal = lighter(palette::border, 1.4);
    const Vec2 lock = box.centre() - Vec2{0, 12};
    painter.drawPlate(Area::around(lock - Vec2{0, 10}, {16, 24}), noInk, metal, 8);
    painter.drawPlate(Area::around(lock, {26, 20}), metal, noInk, 4);
    drawLine(painter, {box.left() + 8, lock.y + 18, box.width() - 16, 24}, tr("Level %1").arg(index + 1),
             lettering::remark, Align::Centre);
}

void LevelSelectScreen::drawCard(Painter& painter, const Area& box, int index)
{
    const std::string& path = std::as_const(m_paths)[index];
    const bool isLit = index == current();
    const std::optional<LevelCard> card = game().library().card(path);
    painter.drawPlate(box, isLit ? palette::accent : palette::panel, isLit ? palette::accent : palette::border, 6);
    drawPictureOrBlank(painter, box.adjusted(4, 4, -4, -cardCaptionHeight), card ? card->thumbnail : Image());
    const Area name(box.left() + 12, box.bottom() - 47, box.width() - 24, 24);
    const auto ink = [isLit](const Lettering& style) { return isLit ? style.in(palette::backdrop) : style; };
    drawLine(painter, name, game().library().titleOf(path), ink({17, Weight::DemiBold, lettering::bright}));
    Area remarks = name.translated(0, 20);
    if (!card)
        return drawLine(painter, remarks, tr("Loading…"), ink(cardRemark));

    const ScoreTable table = game().scoresOf(card->hashes, card->ranking);
    if (table.cleared) {
        const Vec2 end{remarks.right(), remarks.centre().y};
        painter.drawPolyline({end + Vec2{-13, 0}, end + Vec2{-9, 4}, end + Vec2{-1, -5}},
                             isLit ? palette::backdrop : palette::good, 2.5);
        remarks = remarks.adjusted(0, 0, -20, 0);
    }
    const std::string best = table.best() ? table.best()->text(table.ranking) : std::string();
    if (!card->problem.empty())
        drawLine(painter, remarks, tr("Cannot be played"), ink(cardRemark.in(palette::error)));
    else
        drawLine(painter, remarks, best.empty() ? card->goal : tr("Best: %1").arg(best), ink(cardRemark));

    const bool isListed = index < game().career().levelCount();
    if (isListed || !path.starts_with(':')) {
        const std::string label = isListed ? std::to_string(index + 1) : tr("Your level");
        const Area tag(box.left() + 10, box.top() + 10, host::widthOf(label, cardRemark) + 16, 22);
        painter.drawPlate(tag, Ink(palette::backdrop, 210), noInk, 11);
        drawLine(painter, tag, label, cardRemark.in(palette::text), Align::Centre);
    }
}

} // namespace gloam
