#include "app/game/run_screens.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/hud.h"
#include "app/game/loop/wording.h"
#include "app/game/settings_screen.h"

namespace gloam {
namespace {

constexpr int goalBannerTicks = 110;
constexpr int goalBannerFade = 30;
constexpr int ticksBeforeResult = 90; // to see the end, and to let go of the keys

void drawRunHud(Painter& painter, const Stage& stage, const GameRun& run, const Settings& settings)
{
    const std::string best = run.attempt.spellCard ? std::string() : run.best().text(run.ranking());
    drawHud(
        painter, stage, run.world(),
        {run.title(), best, run.isNewBest(), settings.reducedFlashing, run.carriedScore(), run.playable.isTranslated});
}

void noteSpellCards(GameRun& run)
{
    for (const Enemy& enemy : run.world().enemies()) {
        const Phase* const phase = enemy.currentPhase();
        if (phase && !phase->name.empty() && !run.spellCards.contains(phase->name))
            run.spellCards.append(phase->name);
    }
}

/// The controls that bring the player to `target` without overshooting it.
Controls steeringTowards(const Player& player, Vec2 target)
{
    const Vec2 way = target - player.at;
    const bool isNear = length(way) < 2 * player.token->speed;
    return controlsAlong(way, isNear ? player.token->focusSpeed : player.token->speed).set(Control::Focus, isNear);
}

} // namespace

PlayScreen::PlayScreen(Game& game, std::shared_ptr<GameRun> run) : GameScreen(game), m_game(game), m_run(std::move(run))
{
}

List<ScreenButton> PlayScreen::buttons()
{
    return {{tr("Pause"), hudButtonBox(loop().stage()), [this] { interrupt(); }, ScreenButton::Look::Own}};
}

void PlayScreen::draw(Painter& painter, const Stage& stage)
{
    drawRunHud(painter, stage, *m_run, loop().settings());
    const Area pause = buttons().first().box;
    painter.drawPlate(pause, palette::field, current() ? palette::accent : palette::border);
    for (const double left : {-6, 2})
        painter.fill(Area(pause.centre() + Vec2{left, -7}, Vec2{4, 14}), palette::dimText);
    if (const int left = goalBannerTicks - world().clock(); left > 0) {
        painter.setOpacity(std::min(1.0, double(left) / goalBannerFade));
        drawBanner(painter, stage, m_run->title(), loop().withWeaponHints(goalText(world().level()), world()));
        if (loop().isTouchInUse() && stage.isNarrow() && stage.picture().width() > 1.2 * stage.picture().height()) {
            drawLine(painter, {16, stage.picture().bottom() + 8, stage.page.width() - 32, 28},
                     tr("Turn the screen for a larger picture."), lettering::remark, Align::Centre);
        }
        painter.setOpacity(1);
    }
}

void PlayScreen::tick()
{
    Input input = loop().takeInput();
    if (m_isMouseSteering && world().player())
        input.held |= steeringTowards(*world().player(), *loop().pointerPlace());
    loop().playTick(m_run->recorder, input);
    noteSpellCards(*m_run);
    if (world().outcome() != Outcome::Playing)
        m_game.keepRun();
    if (world().clock() - world().tick() >= ticksBeforeResult)
        m_game.showResult();
}

void PlayScreen::press(const Press& press)
{
    if (press.action == PlayAction::Pause || (!press.action && press.command == MenuCommand::Back))
        interrupt();
}

void PlayScreen::interrupt()
{
    if (world().outcome() == Outcome::Playing)
        m_game.pause();
}

List<ScreenButton> PauseScreen::buttons()
{
    const PlayableLevel& playable = m_run->playable;
    List<ScreenButton> all{
        {.text = tr("Resume"), .activate = [this] { back(); }},
        {.text = tr("Restart"), .activate = [&] { game().start(playable, m_run->attempt); }},
        {.text = tr("Settings"), .activate = [this] { game().visit<SettingsScreen>(); }},
        {.text = tr("End the game"), .activate = [this] { game().showResult(); }},
    };
    if (const std::optional<Replay> hint = game().hintOf(playable.path, playable.hashes, world().options().difficulty))
        all.insert(2, {.text = tr("Watch a hint"),
                       .activate = [&, win = *hint] { game().watch(playable, win, ReplayKind::Hint); }});

    const Stage now = stage();
    const int columns = now.isLow() ? 2 : 1;
    const double rows = std::ceil(double(all.size()) / columns);
    const double width = now.isLow() ? 480 : 300;
    const Vec2 centre = now.isCompact() ? now.page.centre() : now.picture().centre();
    return stackButtons(all, {centre.x - width / 2, centre.y + 38 - rows * 28, width, buttonHeight}, columns);
}

void PauseScreen::draw(Painter& painter, const Stage& stage)
{
    drawRunHud(painter, stage, *m_run, loop().settings());
    const List<ScreenButton> all = buttons();
    const Area first = all.first().box;
    const Area heading(first.left(), first.top() - 82, std::max(first.right(), all[1].box.right()) - first.left(), 44);
    const Area sheet = heading.adjusted(-30, -18, 30, all.last().box.bottom() + 30 - heading.bottom());
    painter.drawPlate(sheet, palette::field, palette::raised, 12); // the HUD must not show through
    drawLine(painter, heading, title(), lettering::heading, Align::Centre);
    drawLine(painter, heading.translated(0, 34), goalText(world().level()), lettering::remark, Align::Centre);
}

void PauseScreen::press(const Press& press)
{
    if (press.action == PlayAction::Pause && !press.command)
        back();
    else if (press.action == PlayAction::Restart && !press.command)
        game().start(m_run->playable, m_run->attempt);
    else
        MenuScreen::press(press);
}

void PauseScreen::back()
{
    game().resume();
}

} // namespace gloam
