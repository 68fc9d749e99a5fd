#include "app/game/level_screens.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/wording.h"
#include "app/game/score_list.h"
#include "core/files/level_file.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"

namespace gloam {
namespace {

constexpr int cardColumns = 4;
constexpr int cardsOnPage = 12;

Area cardBox(int index)
{
    const int row = index / cardColumns;
    return {64.0 + 292 * (index % cardColumns), 88.0 + 185 * row, 276, 173};
}

void drawCardPicture(Painter& painter, const Area& box, const Image& picture)
{
    if (picture.isNull())
        painter.fill(box, palette::backdrop);
    else
        painter.drawPicture(box, picture);
}

} // namespace

LevelSelectScreen::LevelSelectScreen(Game& game, const std::string& currentPath) : MenuScreen(game)
{
    for (const std::string& path : shippedLevels())
        game.library().card(path); // before the recent files, which may be slow to open
    readPaths();
    light(std::max(0, int(m_paths.indexOf(currentPath))));
}

void LevelSelectScreen::readPaths()
{
    m_revisionSeen = game().library().revision();
    m_paths = game().levelPaths();
}

void LevelSelectScreen::light(int level)
{
    m_page = level / cardsOnPage;
    setCurrent(level % cardsOnPage);
}

/// Levels come and go as the library finds out whether they have a player. What is lit stays lit.
void LevelSelectScreen::tick()
{
    MenuScreen::tick();
    if (game().library().revision() == m_revisionSeen)
        return;
    const std::string litPath = pathsOnPage().value(*current());
    const int pastCards = *current() - int(pathsOnPage().size());
    const int litLevel = m_page * cardsOnPage + *current();
    readPaths();
    if (litPath.empty()) {
        m_page = std::min(m_page, pageCount() - 1);
        setCurrent(int(std::min(pathsOnPage().size() + pastCards, buttons().size() - 1)));
    } else {
        light(int(m_paths.contains(litPath) ? m_paths.indexOf(litPath)
                                            : std::min<std::ptrdiff_t>(litLevel, m_paths.size() - 1)));
    }
}

Strings LevelSelectScreen::pathsOnPage() const
{
    return m_paths.mid(std::ptrdiff_t{m_page} * cardsOnPage, cardsOnPage);
}

int LevelSelectScreen::pageCount() const
{
    return int(m_paths.size() + cardsOnPage - 1) / cardsOnPage;
}

List<ScreenButton> LevelSelectScreen::buttons()
{
    List<ScreenButton> all;
    for (const std::string& path : pathsOnPage()) {
        const std::optional<LevelCard> card = game().library().card(path);
        all.append({card ? card->title : baseNameOf(path), cardBox(int(all.size())),
                    [this, path] { game().showLevel(path); }, ScreenButton::Look::Own});
    }
    all.append(backButton());
    all.append({tr("Open a file…"), {272, 650, 240, 44}, [this] { game().window().chooseLevel(); }});
    all.append(difficultyButton({896, 28, 320, 44}));
    if (pageCount() > 1) {
        all.append({.text = tr("Page %1 of %2").arg(m_page + 1, pageCount()),
                    .box = {940, 650, 276, 44},
                    .adjust = [this](int step) { turnPage(step); }});
    }
    return all;
}

void LevelSelectScreen::turnPage(int step)
{
    m_page = (m_page + step + pageCount()) % pageCount();
    setCurrent(int(buttons().size()) - 1);
}

void LevelSelectScreen::draw(Painter& painter, const Stage&)
{
    drawHeading(painter);
    const Strings paths = pathsOnPage();
    for (int index = 0; index < paths.size(); ++index)
        drawCard(painter, cardBox(index), paths[index], index == current());
    drawKeyHints(painter, {pageCount() > 1 ? 912.0 : 1216.0, 672});
}

void LevelSelectScreen::drawCard(Painter& painter, const Area& box, const std::string& path, bool isLit)
{
    const std::optional<LevelCard> card = game().library().card(path);
    painter.drawPlate(box, isLit ? palette::accent : palette::panel, isLit ? palette::accent : palette::border, 6);
    drawCardPicture(painter, box.adjusted(4, 4, -4, -50), card ? card->thumbnail : Image());
    const Area name(box.left() + 12, box.bottom() - 47, box.width() - 24, 24);
    const Area remarks = name.translated(0, 20);
    const auto ink = [isLit](const Lettering& style) { return isLit ? style.in(palette::backdrop) : style; };
    const Lettering small{14, Weight::Normal, palette::dimText};
    drawLine(painter, name, card ? card->title : tr("Loading…"), ink({17, Weight::DemiBold, lettering::bright}));
    if (!card)
        return;
    const ScoreTable table = game().scoresOf(card->hashes, card->ranking);
    const std::string best = table.best() ? table.best()->text(table.ranking) : std::string();
    if (!card->problem.empty())
        drawLine(painter, remarks, tr("Cannot be played"), ink(small.in(palette::error)));
    else if (best.empty())
        drawLine(painter, remarks, card->goal, ink(small));
    else
        drawLine(painter, remarks, tr("Best: %1").arg(best), ink(small));
    if (table.cleared)
        drawLine(painter, remarks, tr("Cleared"), ink(small.in(palette::good)), Align::Right);
    if (!path.starts_with(':')) {
        const std::string label = tr("Your level");
        const Area tag(box.left() + 10, box.top() + 10, host::widthOf(label, small) + 18, 22);
        painter.drawPlate(tag, Ink(palette::backdrop, 210), noInk, 11);
        drawLine(painter, tag, label, small.in(palette::text), Align::Centre);
    }
}

Message LevelScreen::title() const
{
    const std::optional<LevelCard> card = game().library().card(m_path);
    return {card ? card->title : baseNameOf(m_path)};
}

List<ScreenButton> LevelScreen::buttons()
{
    const auto play = [this] { game().start(PlayableLevel::open(m_path)); };
    return stackButtons({{.text = tr("Play"), .activate = play},
                         difficultyButton(),
                         watchButton(tr("Watch the best run"), KeptRun::Best),
                         watchButton(tr("Watch the last run"), KeptRun::Last)},
                        {776, 92, 440, 56}) +
           List{backButton()};
}

ScreenButton LevelScreen::watchButton(const std::string& text, KeptRun which)
{
    const std::optional<LevelCard> card = game().library().card(m_path);
    const std::string file = card ? game().replayPath(card->hashes, which) : std::string();
    if (!host::fileExists(file))
        return {text};
    return {.text = text, .activate = [this, file] {
                Warnings ignored;
                const PlayableLevel playable = PlayableLevel::open(m_path);
                namingFile(file, [&] { game().watch(playable, openReplay(file, ignored)); });
            }};
}

void LevelScreen::back()
{
    game().showLevels(m_path);
}

void LevelScreen::draw(Painter& painter, const Stage&)
{
    const LevelCard card = game().library().card(m_path).value_or(LevelCard());
    drawHeading(painter);
    drawSheet(painter, {64, 92, 688, 540});
    drawCardPicture(painter, {76, 104, 664, 374}, card.picture);
    if (card.problem.empty()) {
        drawLine(painter, {88, 490, 640, 28}, card.goal, lettering::item.in(palette::accent));
        painter.drawParagraph({88, 522, 640, 78}, card.description, {17});
    } else {
        painter.drawParagraph({88, 492, 640, 108}, card.problem, {17, Weight::Normal, palette::error});
    }
    if (!m_path.starts_with(':'))
        drawLine(painter, {88, 602, 640, 22}, host::shownPath(m_path), lettering::remark);
    drawSheet(painter, {776, 384, 440, 248});
    drawScoreList(painter, {804, 410}, 384, game().scoresOf(card.hashes, card.ranking));
    drawLine(painter, {776, 346, 440, 30}, summaryOf(loop().settings().difficulty), lettering::remark, Align::Centre);
    drawKeyHints(painter, {1216, 672});
}

} // namespace gloam
