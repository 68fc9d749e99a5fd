#include "app/play/run_screens.h"

#include "app/play/drawing.h"
#include "app/play/game.h"
#include "app/play/hud.h"
#include "app/play/wording.h"
#include "app/settings/settings.h"

#include <QPainter>

namespace gloam {
namespace {

constexpr int goalBannerTicks = 110;
constexpr int goalBannerFade = 30;
constexpr int ticksBeforeResult = 90; // to see the end, and to let go of the keys

void drawRunHud(QPainter& painter, const Stage& stage, const GameRun& run, const Settings& settings)
{
    const World& world = run.recorder.world();
    drawHud(painter, stage, world,
            {run.playable.title(), std::int64_t(run.best().points), run.isNewBest(), settings.reducedFlashing});
}

/// The controls that bring the player to `target` without overshooting it.
Controls steeringTowards(const Player& player, Vec2 target)
{
    const Vec2 way = target - player.at;
    const bool isNear = length(way) < 2 * player.token->speed;
    const double slack = std::max(isNear ? player.token->focusSpeed : player.token->speed, length(way) * 0.38);
    return Controls()
        .setFlag(Control::Left, way.x < -slack)
        .setFlag(Control::Right, way.x > slack)
        .setFlag(Control::Up, way.y < -slack)
        .setFlag(Control::Down, way.y > slack)
        .setFlag(Control::Focus, isNear);
}

} // namespace

PlayScreen::PlayScreen(Game& game, std::shared_ptr<GameRun> run) : GameScreen(game), m_game(game), m_run(std::move(run))
{
}

List<ScreenButton> PlayScreen::buttons()
{
    const Stage stage = view().stage();
    const QPointF corner =
        stage.isHudBeside() ? stage.hud.bottomLeft() + QPointF(26, -68) : stage.hud.topRight() + QPointF(-52, 12);
    return {{tr("Pause"), {corner, QSizeF(36, 36)}, [this] { interrupt(); }, ScreenButton::Look::Own}};
}

void PlayScreen::draw(QPainter& painter, const Stage& stage)
{
    drawRunHud(painter, stage, *m_run, view().settings());
    const QRectF pause = buttons().front().box;
    drawPlate(painter, pause, theme::field, current() ? theme::accent : theme::border);
    for (const double left : {-6, 2})
        painter.fillRect(QRectF(pause.center() + QPointF(left, -7), QSizeF(4, 14)), theme::dimText);
    if (const int left = goalBannerTicks - world().clock(); left > 0) {
        painter.setOpacity(std::min(1.0, double(left) / goalBannerFade));
        drawBanner(painter, stage, m_run->playable.title(), goalText(world().level()));
        painter.setOpacity(1);
    }
}

void PlayScreen::tick()
{
    Input input = view().takeInput();
    if (m_isMouseSteering && world().player())
        input.held |= steeringTowards(*world().player(), *view().pointerPlace());
    view().playTick(m_run->recorder, input);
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

QRectF PauseScreen::sheet() const
{
    return {view().stage().picture().center() - QPointF(180, 165), QSizeF(360, 330)};
}

List<ScreenButton> PauseScreen::buttons()
{
    return stackButtons(
        {
            {.text = tr("Resume"), .activate = [this] { back(); }},
            {.text = tr("Restart"), .activate = [this] { game().start(m_run->playable); }},
            {.text = tr("Settings"), .activate = [this] { game().openSettings(); }},
            {.text = tr("End the game"), .activate = [this] { game().showResult(); }},
        },
        {sheet().topLeft() + QPointF(30, 100), QSizeF(300, 44)});
}

void PauseScreen::draw(QPainter& painter, const Stage& stage)
{
    drawRunHud(painter, stage, *m_run, view().settings());
    drawSheet(painter, sheet());
    const QRectF heading(sheet().topLeft() + QPointF(30, 18), QSizeF(300, 44));
    drawLine(painter, heading, title(), lettering::heading, Qt::AlignHCenter);
    drawLine(painter, heading.translated(0, 34), goalText(world().level()), lettering::remark, Qt::AlignHCenter);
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
