#include "app/game/run_screens.h"

#include "app/game/game.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/hud.h"
#include "app/game/loop/wording.h"

namespace gloam {
namespace {

constexpr int goalBannerTicks = 110;
constexpr int goalBannerFade = 30;
constexpr int ticksBeforeResult = 90; // to see the end, and to let go of the keys

void drawRunHud(Painter& painter, const Stage& stage, const GameRun& run, const Settings& settings)
{
    const World& world = run.recorder.world();
    drawHud(painter, stage, world,
            {run.playable.title(), run.best().text(run.ranking()), run.isNewBest(), settings.reducedFlashing});
}

/// The controls that bring the player to `target` without overshooting it.
Controls steeringTowards(const Player& player, Vec2 target)
{
    const Vec2 way = target - player.at;
    const bool isNear = length(way) < 2 * player.token->speed;
    const double slack = std::max(isNear ? player.token->focusSpeed : player.token->speed, length(way) * 0.38);
    return Controls()
        .set(Control::Left, way.x < -slack)
        .set(Control::Right, way.x > slack)
        .set(Control::Up, way.y < -slack)
        .set(Control::Down, way.y > slack)
        .set(Control::Focus, isNear);
}

} // namespace

PlayScreen::PlayScreen(Game& game, std::shared_ptr<GameRun> run) : GameScreen(game), m_game(game), m_run(std::move(run))
{
}

List<ScreenButton> PlayScreen::buttons()
{
    const Stage stage = loop().stage();
    const Vec2 corner = stage.isHudBeside() ? Vec2{stage.hud.left() + 26, stage.hud.bottom() - 68}
                                            : Vec2{stage.hud.right() - 52, stage.hud.top() + 12};
    return {{tr("Pause"), {corner, Vec2{36, 36}}, [this] { interrupt(); }, ScreenButton::Look::Own}};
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
        drawBanner(painter, stage, m_run->playable.title(), loop().withWeaponHints(goalText(world().level()), world()));
        painter.setOpacity(1);
    }
}

void PlayScreen::tick()
{
    Input input = loop().takeInput();
    if (m_isMouseSteering && world().player())
        input.held |= steeringTowards(*world().player(), *loop().pointerPlace());
    loop().playTick(m_run->recorder, input);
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

Area PauseScreen::sheet() const
{
    return {loop().stage().picture().centre() - Vec2{180, 165}, Vec2{360, 330}};
}

List<ScreenButton> PauseScreen::buttons()
{
    return stackButtons(
        {
            {.text = tr("Resume"), .activate = [this] { back(); }},
            {.text = tr("Restart"), .activate = [this] { game().start(m_run->playable); }},
            {.text = tr("Settings"), .activate = [this] { game().window().openSettings(); }},
            {.text = tr("End the game"), .activate = [this] { game().showResult(); }},
        },
        {sheet().topLeft() + Vec2{30, 100}, Vec2{300, 44}});
}

void PauseScreen::draw(Painter& painter, const Stage& stage)
{
    drawRunHud(painter, stage, *m_run, loop().settings());
    drawSheet(painter, sheet());
    const Area heading(sheet().topLeft() + Vec2{30, 18}, Vec2{300, 44});
    drawLine(painter, heading, title(), lettering::heading, Align::Centre);
    drawLine(painter, heading.translated(0, 34), goalText(world().level()), lettering::remark, Align::Centre);
}

void PauseScreen::press(const Press& press)
{
    if (press.action == PlayAction::Pause && !press.command)
        back();
    else if (press.action == PlayAction::Restart && !press.command)
        game().start(m_run->playable);
    else
        MenuScreen::press(press);
}

void PauseScreen::back()
{
    game().resume();
}

} // namespace gloam
