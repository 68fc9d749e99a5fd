#include "app/play/playtest.h"

#include "app/play/drawing.h"
#include "app/play/game_view.h"
#include "app/play/hud.h"
#include "app/play/wording.h"
#include "app/settings/settings.h"
#include "core/sim/replay.h"
#include "editor/document/document.h"

#include <QPainter>
#include <QVBoxLayout>

namespace gloam {
namespace {

/// An id that no object or layer of `level` has.
Id unusedIdIn(const Level& level)
{
    Level withNewWall = level;
    withNewWall.walls.emplace_back();
    assignMissingIds(withNewWall);
    return withNewWall.walls.back().id;
}

} // namespace

class Playtest::Screen : public GameScreen {
public:
    Screen(GameView& view, Playtest& playtest, const Document& document, const PlaytestStart& start)
        : GameScreen(view),
          m_playtest(playtest),
          m_document(document),
          m_levelTitle(start.title.isEmpty() ? tr("Playtest") : start.title),
          m_options{.difficulty = start.difficulty, .startTick = start.tick, .startAt = start.playerAt},
          m_level(document.level()),
          m_recorder(m_level, document.wallIndex(), m_options)
    {
        runUp();
    }

    const Level& level() const { return m_level; }
    Replay recording() const { return m_recorder.replay(); }
    void stopWith(const QString& problem) { m_problem = problem; }

    QString title() const override { return isPaused() ? tr("Paused") : outcomeTitle(); }
    const World& world() const override { return m_recorder.world(); }
    Framing framing() const override { return Framing::HudAndButtons; }
    bool isMoving() const override { return !isPaused() && m_problem.isEmpty(); }

    List<ScreenButton> buttons() override
    {
        List<ScreenButton> all{
            buttonFor(PlayAction::Pause, isPaused() ? tr("Resume") : tr("Pause")),
            buttonFor(PlayAction::Restart, tr("Restart")),
            buttonFor(PlayAction::Invulnerable, m_isInvulnerable ? tr("Invulnerable: on") : tr("Invulnerable: off")),
            {.text = tr("Back to the editor"),
             .activate = [this] { emit m_playtest.finished(); },
             .key = view().hintForBack()},
        };
        lineUpButtons(all, view().stage().buttonRow);
        return all;
    }

    void draw(QPainter& painter, const Stage& stage) override
    {
        drawHud(painter, stage, world(), {.title = m_levelTitle, .reducedFlashing = view().settings().reducedFlashing});
        List<ScreenButton> all = buttons();
        drawLine(painter, lineUpButtons(all, stage.buttonRow), tr("Drag in the level to draw a wall"),
                 lettering::remark, Qt::AlignRight);
        if (m_wallStart) {
            painter.setPen(QPen(theme::selection, 3, Qt::DashLine, Qt::RoundCap));
            painter.drawLine(stage.toUnits(*m_wallStart), stage.toUnits(*view().pointerPlace()));
        } else if (!m_problem.isEmpty()) {
            drawBanner(painter, stage, tr("The run has stopped"), m_problem);
        } else if (world().isStandIn() && !isPaused()) {
            drawBanner(painter, stage, tr("Winding forward"),
                       durationText(world().tick()) + " / " + durationText(m_options.startTick));
        } else if (isPaused()) {
            drawBanner(painter, stage, title(), tr("You can still draw walls"));
        } else if (world().outcome() != Outcome::Playing) {
            drawBanner(painter, stage, title(), tr("Hits taken: %1").arg(world().player()->hits));
        }
    }

    void tick() override
    {
        if (world().isStandIn())
            return runUp();
        Input input = view().takeInput();
        input.held.setFlag(Control::Invulnerable, m_isInvulnerable);
        view().playTick(m_recorder, input);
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

    void beginDrag(QPointF units) override
    {
        if (view().stage().picture().contains(units))
            m_wallStart = view().pointerPlace();
    }

    void endDrag(QPointF) override
    {
        constexpr double shortestWall = 4; // anything less was meant as a click
        const auto whole = [](Vec2 place) { return Vec2{std::round(place.x), std::round(place.y)}; };
        const std::optional<Vec2> start = std::exchange(m_wallStart, {});
        const Vec2 end = *view().pointerPlace();
        if (!start || distance(*start, end) < shortestWall)
            return;
        Wall wall;
        wall.id = unusedIdIn(world().level());
        wall.points = {whole(*start), whole(end)};
        m_recorder.addWall(wall);
        emit m_playtest.wallDrawn(wall.points);
    }

private:
    /// Plays the level up to where the playtest starts, a frame's worth of work at a time.
    void runUp()
    {
        while (world().isStandIn() && !view().isFrameFull())
            view().playTick(m_recorder, {});
    }

    bool isPaused() const { return m_wantsPause && world().outcome() == Outcome::Playing; }

    QString outcomeTitle() const
    {
        if (world().outcome() == Outcome::Playing)
            return tr("Playtest");
        return world().outcome() == Outcome::Won ? tr("Victory") : tr("Game over");
    }

    ScreenButton buttonFor(PlayAction action, const QString& text)
    {
        return {.text = text, .activate = [this, action] { press({.action = action}); }, .key = view().hintFor(action)};
    }

    void restart()
    {
        m_recorder = Recorder(m_document.level(), m_document.wallIndex(), m_options);
        m_level = m_document.level();
        m_wantsPause = false;
        m_wallStart.reset();
        m_problem.clear();
        view().setScreen(m_playtest.m_screen);
        runUp();
    }

    Playtest& m_playtest;
    const Document& m_document;
    QString m_levelTitle;
    RunOptions m_options;
    Level m_level;
    Recorder m_recorder;
    bool m_wantsPause = false;
    bool m_isInvulnerable = false;
    std::optional<Vec2> m_wallStart;
    QString m_problem;
};

Playtest::Playtest(const Document& document, const PlaytestStart& start, SettingsStore& settings,
                   std::shared_ptr<Devices> devices, QWidget* parent)
    : PlaytestView(parent)
{
    auto view = std::make_unique<GameView>(settings, std::move(devices));
    m_screen = std::make_shared<Screen>(*view, *this, document, start);
    view->setScreen(m_screen);
    connect(view.get(), &GameView::failed, this, [this](const QString& message) { m_screen->stopWith(message); });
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
