#include "app/game/result_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/wording.h"
#include "app/game/score_list.h"

namespace gloam {

ResultScreen::ResultScreen(Game& game, std::shared_ptr<const GameRun> run)
    : MenuScreen(game),
      m_run(std::move(run)),
      m_scenery(m_run->recorder),
      m_nextLevel(isWon() ? Game::levelAfter(m_run->playable.path) : std::string())
{
}

List<ScreenButton> ResultScreen::buttons()
{
    const PlayableLevel& playable = m_run->playable;
    List<ScreenButton> all{
        {.text = tr("Play again"), .activate = [&] { game().start(playable); }},
        {.text = tr("Watch the replay"), .activate = [&] { game().watch(playable, m_run->recorder.replay()); }},
        {.text = tr("Levels"), .activate = [&] { game().showLevels(playable.path); }},
        {.text = tr("Main menu"), .activate = [this] { back(); }},
    };
    if (!m_nextLevel.empty())
        all.prepend({.text = tr("Next level"), .activate = [this] { game().start(PlayableLevel::open(m_nextLevel)); }});
    const double height = (248 + 8) / double(all.size()) - 8; // as tall together as the scores beside them
    return stackButtons(all, {744, 364, 260, height});
}

void ResultScreen::draw(Painter& painter, const Stage&)
{
    drawLine(painter, {240, 76, 800, 70}, title(), isWon() ? lettering::banner.in(palette::accent) : lettering::banner,
             Align::Centre);
    drawLine(painter, {276, 148, 728, 28}, m_run->playable.title(), lettering::item, Align::Centre);
    drawSheet(painter, {276, 212, 728, 136});
    drawFigures(painter, {304, 236, 672, 90});
    drawSheet(painter, {276, 364, 452, 248});
    const Placing& placing = *m_run->placing;
    drawScoreList(painter, {304, 390}, 396,
                  game().scores().table(m_run->playable.hashes.current, world().options().difficulty, m_run->ranking()),
                  placing.place);
    painter.drawParagraph({176, 628, 928, 80}, placing.problem, lettering::remark.in(palette::error), Align::Centre);
}

void ResultScreen::drawFigures(Painter& painter, const Area& area) const
{
    const Player& player = *world().player();
    const bool isByTime = m_run->ranking() == Ranking::Time;
    const bool isBest = m_run->placing->place == 0 && (isWon() || !isByTime);
    const Message usualCaption = isByTime ? tr("Time") : tr("Score");
    const Message bestCaption = isByTime ? tr("New best time") : tr("New best score");
    drawLine(painter, {area.topLeft(), Vec2{290, 20}}, isBest ? bestCaption : usualCaption,
             isBest ? lettering::caption.in(palette::accent) : lettering::caption);
    drawLine(painter, {area.left(), area.top() + 22, 290, 68},
             isByTime ? raceTimeText(world().tick()) : figureText(player.score),
             {54, Weight::DemiBold, lettering::bright});

    using Figure = std::pair<std::string, std::string>;
    const bool countsDeaths = world().level().rules.lives != 0;
    const List<Figure> figures{
        isByTime ? Figure{tr("Score"), figureText(player.score)} : Figure{tr("Time"), durationText(world().tick())},
        countsDeaths ? Figure{tr("Deaths"), figureText(player.deaths)} : Figure{tr("Graze"), figureText(player.graze)},
        {tr("Hits taken"), figureText(player.hits)}};
    double left = area.left() + 310;
    for (const auto& [caption, figure] : figures) {
        drawLine(painter, {left, area.top(), 114, 20}, caption, lettering::caption);
        drawLine(painter, {left, area.top() + 22, 114, 68}, figure, lettering::figure);
        left += 124;
    }
}

void ResultScreen::tick()
{
    m_fireworks.tick();
    if (m_hasSceneryStopped)
        return;
    try {
        loop().playTick(m_scenery, {});
    } catch (const Error&) {
        m_hasSceneryStopped = true; // the run is won, whatever the level does afterwards
    }
}

void ResultScreen::press(const Press& press)
{
    if (press.action == PlayAction::Restart && !press.command)
        game().start(m_run->playable);
    else
        MenuScreen::press(press);
}

void ResultScreen::beginDrag(Vec2 units)
{
    if (isWon())
        m_fireworks.launchPicture(units, title());
}

} // namespace gloam
