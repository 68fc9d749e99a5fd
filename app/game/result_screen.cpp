#include "app/game/result_screen.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/wording.h"
#include "app/game/score_list.h"

namespace gloam {

ResultScreen::ResultScreen(Game& game, std::shared_ptr<const GameRun> run)
    : MenuScreen(game), m_run(std::move(run)), m_scenery(m_run->recorder)
{
}

bool ResultScreen::wasShortOfLives() const
{
    const std::optional<int> lives = world().options().lives;
    return !m_run->playthroughAfter && lives && *lives < world().level().rules.lives;
}

List<ScreenButton> ResultScreen::choices()
{
    const GameRun& run = *m_run;
    const GameFile& file = game().file();
    List<ScreenButton> all;
    const auto add = [&all](const std::string& text, std::function<void()> activate) {
        all.append({.text = text, .activate = std::move(activate)});
    };

    const std::ptrdiff_t index = file.levels.indexOf(run.playable.path);
    if (const std::optional<Playthrough>& playthrough = run.playthroughAfter) {
        const bool isLast = playthrough->levelsPassed == file.levels.size();
        if (file.levels.size() > 1 || !file.ending.empty())
            add(isLast ? tr("The ending") : tr("Next level"), [this, after = *playthrough] { game().playOn(after); });
    } else if (isWon() && !run.attempt.spellCard && index >= 0 && index + 1 < file.levels.size()) {
        add(tr("Next level"), [this, next = file.levels[index + 1]] { game().showLevel(next); });
    }
    add(tr("Play again"), [&] { game().start(run.playable, run.attempt); });
    if (wasShortOfLives()) {
        add(tr("Retry with full lives"), [&] {
            Playthrough refilled = run.attempt.playthrough.value_or(Playthrough());
            refilled.lives.reset();
            refilled.score = 0;
            game().start(run.playable, {refilled});
        });
    }
    const std::optional<Replay> hint =
        game().hintOf(run.playable.path, run.playable.hashes, world().options().difficulty);
    if (hint && !isWon())
        add(tr("Watch a hint"), [&, win = *hint] { game().watch(run.playable, win, ReplayKind::Hint); });
    add(tr("Watch the replay"), [&] { game().watch(run.playable, run.recorder.replay()); });
    add(tr("Save the replay…"), [&] { game().offerReplay(run.playable, run.recorder.replay()); });
    if (run.attempt.spellCard)
        add(tr("Spell cards"), [&] { game().showLevel(run.playable.path); });
    else if (game().hasLevelSelect())
        add(tr("Levels"), [&] { game().showLevels(run.playable.path); });
    add(tr("Main menu"), [this] { back(); });
    return all;
}

std::string ResultScreen::remark() const
{
    if (m_run->placing && !m_run->placing->problem.empty())
        return m_run->placing->problem;
    return wasShortOfLives() && m_run->carriedScore() > 0 ? tr("Full lives cost the score of the earlier levels.")
                                                          : std::string();
}

ResultScreen::Layout ResultScreen::layOut()
{
    constexpr double figuresHeight = 176;
    const Stage now = stage();
    const Area room = column(800);
    const double width = now.isNarrow() ? room.width() : room.width() * 0.6;
    Layout layout;
    layout.heading = {room.left(), now.isLow() ? 4 : now.page.height() * 0.06, room.width(),
                      now.isLow() ? 68.0 : 100.0};
    const std::string words = remark();
    const double remarkHeight = words.empty() ? 0 : host::heightOf(words, lettering::remark, room.width()) + 4;
    layout.remark = {room.left(), layout.heading.bottom(), room.width(), remarkHeight};
    const double top = layout.remark.bottom() + (now.isLow() ? 6 : 20);
    layout.figures = {room.left(), top, width, figuresHeight};
    double under = layout.figures.bottom() + 8;
    if (now.isNarrow()) {
        const List<ScreenButton> all = choices();
        layout.buttons = stackButtons(all.mid(0, 2 - all.size() % 2), {room.left(), under, width, buttonHeight});
        layout.buttons +=
            stackButtons(all.mid(layout.buttons.size()), layout.buttons.last().box.translated(0, buttonHeight + 8), 2);
        under = layout.buttons.last().box.bottom() + 8;
    } else {
        layout.buttons =
            stackButtons(choices(), {room.left() + width + gap, top, room.width() - width - gap, buttonHeight});
    }
    layout.scores = {room.left(), under, width, m_run->placing ? scoreSheetHeight : 0};
    return layout;
}

double ResultScreen::foot()
{
    return std::max(MenuScreen::foot(), layOut().scores.bottom() + gap);
}

void ResultScreen::draw(Painter& painter, const Stage& stage)
{
    const Layout layout = layOut();
    Lettering banner = isWon() ? lettering::banner.in(palette::accent) : lettering::banner;
    if (stage.isCompact())
        banner.size = stage.isLow() ? 32 : 42;
    drawLine(painter, layout.heading.adjusted(0, 0, 0, -28), title(), banner, Align::Centre);
    drawLine(painter, layout.heading.adjusted(0, layout.heading.height() - 28, 0, 0), m_run->title(), lettering::item,
             Align::Centre);
    drawSheet(painter, layout.figures);
    drawFigures(painter, layout.figures.adjusted(24, 18, -24, -14));
    const std::optional<Placing>& placing = m_run->placing;
    if (placing) {
        drawScoreSheet(
            painter, layout.scores,
            game().scores().table(m_run->playable.hashes.current, world().options().difficulty, m_run->ranking()),
            placing->place);
    }
    const bool isProblem = placing && !placing->problem.empty();
    painter.drawParagraph(layout.remark, remark(), isProblem ? lettering::remark.in(palette::error) : lettering::remark,
                          Align::Centre);
}

void ResultScreen::drawFigures(Painter& painter, const Area& area) const
{
    const World& ended = m_run->world();
    const Player& player = *ended.player();
    const bool isByTime = m_run->ranking() == Ranking::Time;
    const bool isBest = m_run->placing && m_run->placing->place == 0 && (isWon() || !isByTime);
    const Message usualCaption = isByTime ? tr("Time") : tr("Score");
    const Message bestCaption = isByTime ? tr("New best time") : tr("New best score");
    const bool hasTotal = m_run->carriedScore() > 0;
    const double third = area.width() / 3;
    const double width = hasTotal ? 2 * third - 8 : area.width();
    drawLine(painter, {area.topLeft(), Vec2{width, 20}}, isBest ? bestCaption : usualCaption,
             isBest ? lettering::caption.in(palette::accent) : lettering::caption);
    drawLine(painter, {area.left(), area.top() + 20, width, 62},
             isByTime ? raceTimeText(ended.tick()) : figureText(player.score),
             {50, Weight::DemiBold, lettering::bright});

    const auto drawFigure = [&](int column, double top, const std::string& caption, const std::string& figure) {
        const Area line(area.left() + third * column, area.top() + top, third - 8, 20);
        drawLine(painter, line, caption, lettering::caption);
        drawLine(painter, line.adjusted(0, 20, 0, 34), figure, lettering::figure);
    };
    if (hasTotal)
        drawFigure(2, 0, tr("Total"), figureText(m_run->carriedScore() + player.score));
    const bool countsDeaths = ended.level().rules.lives != 0;
    drawFigure(0, 92, isByTime ? tr("Score") : tr("Time"),
               isByTime ? figureText(player.score) : durationText(ended.tick()));
    drawFigure(1, 92, countsDeaths ? tr("Deaths") : tr("Graze"),
               figureText(countsDeaths ? player.deaths : player.graze));
    drawFigure(2, 92, tr("Hits taken"), figureText(player.hits));
}

void ResultScreen::tick()
{
    m_fireworks.tick(stage().page);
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
        game().start(m_run->playable, m_run->attempt);
    else
        MenuScreen::press(press);
}

void ResultScreen::beginDrag(Vec2 units)
{
    if (isWon())
        m_fireworks.launchPicture(units, title(), stage().page);
}

} // namespace gloam
