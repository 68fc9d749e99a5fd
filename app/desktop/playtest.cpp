#include "app/desktop/playtest.h"

#include "app/desktop/game_view.h"
#include "app/desktop/settings/shared_settings.h"
#include "app/game/loop/drawing.h"
#include "app/game/loop/hud.h"
#include "app/game/loop/wording.h"
#include "core/level/indexing.h"
#include "core/sim/replays/replay.h"
#include "editor/document/document.h"
#include "editor/preview/wave_mix.h"

#include <QVBoxLayout>

namespace gloam {
namespace {

/// How long a player who takes over in the middle of a run cannot be hit.
constexpr int ticksToTakeOver = 2 * ticksPerSecond;

Level levelToPlay(const Document& document, const PlaytestStart& start)
{
    return start.level ? *start.level : withSilentWaves(document.level(), start.silentWaves);
}

Recorder recorderOf(const Level& level, const Document& document, const RunOptions& options)
{
    WallIndex walls = document.wallIndex();
    updateIndex(walls, document.level(), level);
    return {level, walls, options};
}

/// An id that no object or layer of `level` has.
Id unusedIdIn(const Level& level)
{
    Level withNewWall = level;
    withNewWall.walls.append({});
    assignMissingIds(withNewWall);
    return withNewWall.walls.last().id;
}

class PlaytestLoopView : public GameView {
public:
    PlaytestLoopView(SharedSettings& settings, std::shared_ptr<Devices> devices)
        : GameView(settings, std::move(devices)), m_loop(*this, settings)
    {
    }

    GameLoop& loop() override { return m_loop; }

private:
    GameLoop m_loop;
};

} // namespace

class Playtest::Screen : public GameScreen {
    GLOAM_TRANSLATION_CONTEXT(Playtest)

public:
    Screen(GameLoop& loop, Playtest& playtest, const Document& document, const PlaytestStart& start)
        : GameScreen(loop),
          m_playtest(playtest),
          m_document(document),
          m_levelTitle(start.title.empty() ? tr("Playtest") : start.title),
          m_start(start),
          m_level(levelToPlay(document, start)),
          m_recorder(recorderOf(m_level, document, start.leadIn.options))
    {
        runUp();
    }

    const Level& level() const { return m_level; }
    Replay recording() const { return m_recorder.replay(); }
    void stopWith(const std::string& problem) { m_problem = problem; }

    Message title() const override { return isPaused() ? tr("Paused") : outcomeTitle(); }
    const World& world() const override { return m_recorder.world(); }
    Framing framing() const override { return Framing::HudAndButtons; }
    bool isMoving() const override { return !isPaused() && m_problem.empty(); }

    List<ScreenButton> buttons() override
    {
        List<ScreenButton> all{
            buttonFor(PlayAction::Pause, isPaused() ? tr("Resume") : tr("Pause")),
            buttonFor(PlayAction::Restart, tr("Restart")),
            buttonFor(PlayAction::Invulnerable, m_isInvulnerable ? tr("Invulnerable: on") : tr("Invulnerable: off")),
            {.text = tr("Back to the editor"),
             .activate = [this] { emit m_playtest.finished(); },
             .key = loop().hintForBack()},
        };
        lineUpButtons(all, loop().stage().buttonRow);
        return all;
    }

    void draw(Painter& painter, const Stage& stage) override
    {
        drawHud(painter, stage, world(), {.title = m_levelTitle, .reducedFlashing = loop().settings().reducedFlashing});
        List<ScreenButton> all = buttons();
        drawRemark(painter, lineUpButtons(all, stage.buttonRow));
        if (m_wallStart) {
            painter.drawPolyline({stage.fromLevel(*m_wallStart), stage.fromLevel(*loop().pointerPlace())},
                                 palette::selection, 3, true);
        } else if (!m_problem.empty()) {
            drawBanner(painter, stage, tr("The run has stopped"), m_problem);
        } else if (isWinding() && !isPaused()) {
            drawBanner(painter, stage, tr("Winding forward"),
                       durationText(world().tick()) + " / " + durationText(m_start.tick));
        } else if (isPaused()) {
            drawBanner(painter, stage, title(), tr("You can still draw walls"));
        } else if (world().outcome() != Outcome::Playing) {
            drawBanner(painter, stage, title(), tr("Hits taken: %1").arg(world().player()->hits));
        }
    }

    void tick() override
    {
        if (isWinding())
            return runUp();
        Input input = loop().takeInput();
        input.held.set(Control::Invulnerable, m_isInvulnerable || isTakingOver());
        loop().playTick(m_recorder, input);
    }

    void press(const Press& press) override
    {
        if (press.action == PlayAction::Pause)
            m_wantsPause = !m_wantsPause;
        else if (press.action == PlayAction::Restart)
            restart();
        else if (press.action == PlayAction::Invulnerable)
            m_isInvulnerable = !m_isInvulnerable;
        else if (!press.action && press.command == MenuCommand::Back)
            emit m_playtest.finished();
    }

    void interrupt() override
    {
        m_wantsPause = true;
        m_wallStart.reset();
    }

    void beginDrag(Vec2 units) override
    {
        if (loop().stage().picture().contains(units))
            m_wallStart = loop().pointerPlace();
    }

    void endDrag(Vec2) override
    {
        constexpr double shortestWall = 4; // anything less was meant as a click
        const auto whole = [](Vec2 place) { return Vec2{std::round(place.x), std::round(place.y)}; };
        const std::optional<Vec2> start = std::exchange(m_wallStart, {});
        const Vec2 end = *loop().pointerPlace();
        if (!start || distance(*start, end) < shortestWall)
            return;
        const Points points{whole(*start), whole(end)};
        addWall(points);
        if (m_start.level)
            m_drawnWalls.append(points);
        emit m_playtest.wallDrawn(points);
    }

private:
    void addWall(const Points& points)
    {
        Wall wall{.points = points};
        wall.id = unusedIdIn(world().level());
        m_recorder.addWall(wall);
    }

    /// Plays the level up to where the playtest starts, a frame's worth of work at a time.
    void runUp()
    {
        while (isWinding() && !loop().isFrameFull()) {
            const int tick = world().tick();
            for (const DrawnWall& drawn : std::ranges::equal_range(m_start.leadIn.walls, tick, {}, &DrawnWall::tick))
                m_recorder.addWall(drawn.wall);
            loop().playTick(m_recorder, m_start.leadIn.inputAt(tick));
        }
        if (!isWinding()) {
            for (const Points& points : std::exchange(m_wallsToRedraw, {}))
                addWall(points);
        }
    }

    bool isWinding() const { return world().tick() < m_start.tick && world().outcome() == Outcome::Playing; }
    bool isTakingOver() const { return m_start.tick > 0 && world().tick() < m_start.tick + ticksToTakeOver; }

    void drawRemark(Painter& painter, const Area& room) const
    {
        std::string remark = tr("Drag in the level to draw a wall");
        if (isTakingOver())
            remark = tr("Safe for a moment");
        else if (!m_start.silentWaves.isEmpty())
            remark = tr("Muted waves: %1").arg(m_start.silentWaves.size());
        drawLine(painter, room, loop().withWeaponHints(remark, world()), lettering::remark, Align::Right);
    }

    bool isPaused() const { return m_wantsPause && world().outcome() == Outcome::Playing; }

    Message outcomeTitle() const
    {
        if (world().outcome() == Outcome::Playing)
            return tr("Playtest");
        return world().outcome() == Outcome::Won ? tr("Victory") : tr("Game over");
    }

    ScreenButton buttonFor(PlayAction action, const std::string& text)
    {
        return {.text = text, .activate = [this, action] { press({.action = action}); }, .key = loop().hintFor(action)};
    }

    void restart()
    {
        const Level level = levelToPlay(m_document, m_start);
        m_recorder = recorderOf(level, m_document, m_start.leadIn.options);
        m_level = level;
        m_wallsToRedraw = m_drawnWalls;
        m_wantsPause = false;
        m_wallStart.reset();
        m_problem.clear();
        loop().setScreen(m_playtest.m_screen);
        runUp();
    }

    Playtest& m_playtest;
    const Document& m_document;
    std::string m_levelTitle;
    const PlaytestStart m_start;
    Level m_level;
    Recorder m_recorder;
    // A run is taken over on its own level, which gains no walls as the document's does. So a restart draws them again,
    // once the lead-in has played as it was recorded.
    List<Points> m_drawnWalls;
    List<Points> m_wallsToRedraw;
    bool m_wantsPause = false;
    bool m_isInvulnerable = false;
    std::optional<Vec2> m_wallStart;
    std::string m_problem;
};

Playtest::Playtest(const Document& document, const PlaytestStart& start, SharedSettings& settings,
                   std::shared_ptr<Devices> devices, QWidget* parent)
    : PlaytestView(parent)
{
    auto view = std::make_unique<PlaytestLoopView>(settings, std::move(devices));
    m_screen = std::make_shared<Screen>(view->loop(), *this, document, start);
    view->loop().setScreen(m_screen);
    connect(view.get(), &GameView::failed, this, [this](const std::string& message) { m_screen->stopWith(message); });
    setCursor(Qt::CrossCursor);
    setFocusProxy(view.get());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(view.release());
}

const Level& Playtest::playedLevel() const
{
    return m_screen->level();
}

Replay Playtest::recording() const
{
    return m_screen->recording();
}

} // namespace gloam
