#include "app/play/replay_screen.h"

#include "app/play/drawing.h"
#include "app/play/game_view.h"
#include "app/play/hud.h"
#include "app/play/wording.h"
#include "app/settings/settings.h"
#include "core/base/limits.h"

#include <QPainter>

namespace gloam {
namespace {

constexpr int replayJump = 5 * ticksPerSecond;
constexpr int fastestReplay = 8;
constexpr double replayClockWidth = 120;

} // namespace

ReplayScreen::ReplayScreen(GameView& view, const PlayableLevel& playable, const Replay& replay,
                           std::function<void()> leave)
    : GameScreen(view),
      m_levelTitle(playable.title()),
      m_leave(std::move(leave)),
      m_world(Playback(playable.level, playable.walls, replay).world()),
      m_length(replay.ticks.value_or(limits::ticks))
{
    m_seeker.load(playable.level, playable.walls, replay);
    m_marker.load(playable.level, playable.walls, replay);
    QObject::connect(&m_marker, &Seeker::explored, &m_marker, [this] { noteHits(); });
    m_marker.survey(m_length);
}

void ReplayScreen::noteHits()
{
    m_hits.clear();
    for (int tick = 0; tick < m_marker.moments().size(); ++tick) {
        if (m_marker.moments()[tick].isHit)
            m_hits << tick;
    }
    view().update();
}

List<ScreenButton> ReplayScreen::buttons()
{
    List<ScreenButton> all{
        {.text = tr("Back"), .activate = m_leave, .key = view().hintForBack()},
        {.text = tr("Play or pause"),
         .activate = [this] { togglePlaying(); },
         .key = view().hintFor(PlayAction::Confirm)},
        {.text = tr("−5 s"),
         .activate = [this] { seekTo(m_target - replayJump); },
         .key = view().hintFor(PlayAction::Left)},
        {.text = tr("+5 s"),
         .activate = [this] { seekTo(m_target + replayJump); },
         .key = view().hintFor(PlayAction::Right)},
        {.text = QString("%1×").arg(m_speed),
         .activate = [this] { m_speed = m_speed < fastestReplay ? 2 * m_speed : 1; },
         .key = view().hintFor(PlayAction::Up)},
    };
    lineUpButtons(all, view().stage().buttonRow);
    return all;
}

QRectF ReplayScreen::track()
{
    const QRectF row = view().stage().buttonRow;
    const double left = buttons().back().box.right() + 20;
    return {left, row.center().y() - 3, std::max(40.0, row.right() - replayClockWidth - 30 - left), 6};
}

void ReplayScreen::draw(QPainter& painter, const Stage& stage)
{
    drawHud(painter, stage, world(), {.title = m_levelTitle, .reducedFlashing = view().settings().reducedFlashing});
    const QRectF bar = track();
    const auto placeOf = [&](int tick) { return bar.left() + bar.width() * tick / std::max(1, m_length); };
    drawMeter(painter, bar, double(world().tick()) / std::max(1, m_length), theme::accent);
    for (const int tick : hits())
        painter.fillRect(QRectF(placeOf(tick) - 1, bar.top() - 10, 2, 7), theme::error);
    drawPlate(painter, {placeOf(m_target) - 7, bar.center().y() - 7, 14, 14}, lettering::bright, Qt::transparent, 7);
    drawLine(painter, {bar.right() + 10, bar.center().y() - 14, replayClockWidth, 28},
             durationText(world().tick()) + " / " + durationText(m_length), {16}, Qt::AlignRight);
}

void ReplayScreen::tick()
{
    if (m_isPlaying && !m_isScrubbing && !m_seeker.isSeeking())
        seekTo(m_target + m_speed);
    constexpr int patience = 6; // milliseconds; what takes longer is shown in a later frame
    showArrival(patience);
}

void ReplayScreen::showArrival(int patience)
{
    const bool hasArrived = m_seeker.wait(patience);
    m_isSeeking = !hasArrived;
    if (!m_seeker.failure().isEmpty())
        throw Error(m_seeker.failure());
    if (m_seeker.world())
        m_world = *m_seeker.world();
    if (m_world.outcome() != Outcome::Playing)
        m_length = m_world.tick();
    m_target = std::min(m_target, m_length);
    if (hasArrived && m_target == m_length)
        m_isPlaying = false;
}

void ReplayScreen::press(const Press& press)
{
    if (press.command == MenuCommand::Confirm || (press.action == PlayAction::Pause && !press.command))
        togglePlaying();
    else if (press.command == MenuCommand::Left || press.command == MenuCommand::Right)
        seekTo(m_target + (press.command == MenuCommand::Left ? -replayJump : replayJump));
    else if (press.command == MenuCommand::Up || press.command == MenuCommand::Down)
        m_speed = std::clamp(press.command == MenuCommand::Up ? m_speed * 2 : m_speed / 2, 1, fastestReplay);
    else if (press.command == MenuCommand::Back)
        m_leave();
    else if (press.action == PlayAction::Restart)
        seekTo(0);
}

void ReplayScreen::beginDrag(QPointF units)
{
    m_isScrubbing = track().adjusted(-12, -22, 12, 22).contains(units);
    drag(units);
}

void ReplayScreen::drag(QPointF units)
{
    if (m_isScrubbing)
        seekTo(qRound(std::clamp((units.x() - track().left()) / track().width(), 0.0, 1.0) * m_length));
}

void ReplayScreen::togglePlaying()
{
    m_isPlaying = !m_isPlaying;
    if (m_isPlaying && m_target == m_length)
        seekTo(0);
}

void ReplayScreen::seekTo(int tick)
{
    m_target = std::clamp(tick, 0, m_length);
    m_isSeeking = true;
    m_seeker.seek(m_target);
}

} // namespace gloam
