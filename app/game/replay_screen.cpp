#include "app/game/replay_screen.h"

#include "app/game/loop/drawing.h"
#include "app/game/loop/game_loop.h"
#include "app/game/loop/hud.h"
#include "app/game/loop/wording.h"
#include "core/base/limits.h"

namespace gloam {
namespace {

constexpr int replayJump = 5 * ticksPerSecond;
constexpr int fastestReplay = 8;
constexpr double replayClockWidth = 100;

/// In the picture's top left corner, under a boss's bar.
void drawTag(Painter& painter, const Stage& stage, const std::string& text)
{
    constexpr Lettering style{16, Weight::DemiBold, palette::backdrop};
    const Area tag(stage.picture().topLeft() + Vec2{12, 20}, {host::widthOf(text, style) + 28, 28});
    painter.drawPlate(tag, palette::accent, noInk, 14);
    drawLine(painter, tag, text, style, Align::Centre);
}

} // namespace

ReplayScreen::ReplayScreen(GameLoop& loop, const PlayableLevel& playable, const Replay& replay, ReplayKind kind,
                           std::function<void()> leave, std::function<void()> save)
    : GameScreen(loop),
      m_levelTitle(playable.title()),
      m_isTranslated(playable.isTranslated),
      m_leave(std::move(leave)),
      m_save(std::move(save)),
      m_kind(kind),
      m_world(Playback(playable.level, playable.walls, replay).world()),
      m_length(replay.ticks.value_or(limits::ticks))
{
    m_seeker.load(playable.level, playable.walls, replay);
    m_marker.load(playable.level, playable.walls, replay);
    m_marker.onExplored = [this] { noteHits(); };
    m_marker.survey(m_length);
}

void ReplayScreen::noteHits()
{
    m_hits.clear();
    for (int tick = 0; tick < m_marker.moments().size(); ++tick) {
        if (m_marker.moments()[tick].isHit)
            m_hits.append(tick);
    }
    loop().view().refresh();
}

List<ScreenButton> ReplayScreen::buttons()
{
    List<ScreenButton> all{
        {.text = tr("Back"), .activate = m_leave, .key = loop().hintForBack()},
        {.text = tr("Play or pause"),
         .activate = [this] { togglePlaying(); },
         .key = loop().hintFor(PlayAction::Confirm)},
        {.text = tr("−5 s"),
         .activate = [this] { seekTo(m_target - replayJump); },
         .key = loop().hintFor(PlayAction::Left)},
        {.text = tr("+5 s"),
         .activate = [this] { seekTo(m_target + replayJump); },
         .key = loop().hintFor(PlayAction::Right)},
        {.text = std::to_string(m_speed) + "×",
         .activate = [this] { m_speed = m_speed < fastestReplay ? 2 * m_speed : 1; },
         .key = loop().hintFor(PlayAction::Up)},
        {.text = tr("Save…"), .activate = m_save, .key = loop().hintFor(PlayAction::Fire)},
    };
    const Stage stage = loop().stage();
    if (stage.isCompact()) {
        for (ScreenButton& button : all)
            button.key.clear();
    }
    lineUpButtons(all, stage.buttonRow);
    return all;
}

Area ReplayScreen::track()
{
    const Stage stage = loop().stage();
    const Area row = stage.isNarrow() ? stage.buttonRow.translated(0, -stage.buttonRow.height()) : stage.buttonRow;
    const double left = (stage.isNarrow() ? row.left() : buttons().last().box.right()) + 20;
    return {left, row.centre().y - 3, std::max(40.0, row.right() - replayClockWidth - 30 - left), 6};
}

void ReplayScreen::draw(Painter& painter, const Stage& stage)
{
    drawHud(
        painter, stage, world(),
        {.title = m_levelTitle, .reducedFlashing = loop().settings().reducedFlashing, .isTranslated = m_isTranslated});
    const Area bar = track();
    const auto placeOf = [&](int tick) { return bar.left() + bar.width() * tick / std::max(1, m_length); };
    drawMeter(painter, bar, double(world().tick()) / std::max(1, m_length), palette::accent);
    for (const int tick : hits())
        painter.fill(Area(placeOf(tick) - 1, bar.top() - 10, 2, 7), palette::error);
    painter.drawPlate({placeOf(m_target) - 7, bar.centre().y - 7, 14, 14}, lettering::bright, noInk, 7);
    drawLine(painter, {bar.right() + 10, bar.centre().y - 14, replayClockWidth, 28},
             durationText(world().tick()) + " / " + durationText(m_length), {16}, Align::Right);
    if (m_kind == ReplayKind::Hint)
        drawTag(painter, stage, title());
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
    if (!m_seeker.failure().empty())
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
    else if (press.action == PlayAction::Fire)
        m_save();
}

void ReplayScreen::beginDrag(Vec2 units)
{
    m_isScrubbing = track().adjusted(-12, -22, 12, 22).contains(units);
    drag(units);
}

void ReplayScreen::drag(Vec2 units)
{
    if (m_isScrubbing)
        seekTo(int(std::lround(std::clamp((units.x - track().left()) / track().width(), 0.0, 1.0) * m_length)));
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
