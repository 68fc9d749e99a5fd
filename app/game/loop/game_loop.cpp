#include "app/play/game_view.h"

#include "app/play/devices.h"
#include "app/play/drawing.h"
#include "app/settings/settings.h"
#include "core/sim/lights.h"
#include "core/sim/replay.h"

#include <QApplication>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QScreen>

namespace gloam {
namespace {

constexpr double backgroundFrameRate = 15;
constexpr Work mostWorkOfTick = 500'000'000; // twice what the limit on steps allows
constexpr Work mostWorkOfFrame = 50'000'000;

} // namespace

GameView::GameView(SettingsStore& settings, std::shared_ptr<Devices> devices, QWidget* parent)
    : QWidget(parent), m_settings(settings), m_devices(std::move(devices))
{
    Keyboard::followSystem();
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setMouseTracking(true);
    connect(&m_devices->gamepads, &Gamepads::unplugged, this, &GameView::interrupt);
    connect(&settings, &SettingsStore::changed, this, qOverload<>(&QWidget::update));
    connect(&Keyboard::instance(), &Keyboard::layoutChanged, this, qOverload<>(&QWidget::update));
}

void GameView::setScreen(std::shared_ptr<GameScreen> screen)
{
    m_screen = std::move(screen);
    m_seenBefore.reset();
    m_held.forgetTaps();
    m_hasScreenHadPress = false;
    m_isDragging = false;
    m_isPointerAiming = false;
    m_lastFrame = Clock::now(); // the time that a level took to load is not played
    m_isScreenNew = true;
    describeScreen();
}

/// Keeps the screen alive while it works, since it may replace itself.
void GameView::tellScreen(const std::function<void(GameScreen&)>& what)
{
    try {
        const std::shared_ptr<GameScreen> screen = m_screen;
        what(*screen);
    } catch (const Error& error) {
        emit failed(error.message());
    } catch (const std::bad_alloc&) {
        failForLackOfMemory();
    }
    describeScreen();
}

void GameView::failForLackOfMemory()
{
    emit failed(tr("There is not enough memory to go on."));
}

void GameView::describeScreen()
{
    const std::optional<int> current = m_screen->current();
    const QString button = current ? m_screen->buttons().value(*current).text : QString();
    if (accessibleName() != m_screen->title())
        setAccessibleName(m_screen->title());
    if (accessibleDescription() != button)
        setAccessibleDescription(button);
    if (!m_timer.isActive()) {
        m_lastFrame = m_frameDue = Clock::now();
        scheduleFrame();
        update();
    }
}

Stage GameView::stage() const
{
    Box seen = m_screen->world().view();
    if (m_seenBefore)
        seen = {lerp(m_seenBefore->min, seen.min, fraction()), lerp(m_seenBefore->max, seen.max, fraction())};
    const QSizeF pixels = QSizeF(size()) * devicePixelRatioF();
    return {QSize(qCeil(pixels.width()), qCeil(pixels.height())), m_screen->framing(), seen};
}

const Settings& GameView::settings() const
{
    return m_settings.current();
}

void GameView::play(Sound sound) const
{
    m_devices->speaker.play(sound);
}

// The loop

void GameView::scheduleFrame()
{
    using namespace std::chrono;
    if (!isVisible() || !m_screen->isMoving()) {
        m_timer.stop();
        return;
    }
    // Timers count whole milliseconds, so each wait is measured to a schedule that keeps the display's exact rate.
    const double rate = m_isAway ? backgroundFrameRate : std::max<double>(screen()->refreshRate(), ticksPerSecond);
    const duration<double> interval(1 / rate);
    const Clock::time_point now = Clock::now();
    m_frameDue = std::max(m_frameDue + duration_cast<Clock::duration>(interval), now);
    m_timer.start(int(round<milliseconds>(m_frameDue - now).count()), Qt::PreciseTimer, this);
}

void GameView::timerEvent(QTimerEvent*)
{
    const Clock::time_point now = Clock::now();
    advance(now - std::exchange(m_lastFrame, now));
    repaint();
    scheduleFrame();
}

void GameView::advance(std::chrono::nanoseconds elapsed)
{
    m_workOfFrame = 0;
    for (int due = m_clock.advance(elapsed); due > 0 && m_screen->isMoving() && !isFrameFull(); --due)
        tellScreen([this](GameScreen&) { tick(); });
    if (!m_screen->isMoving())
        m_seenBefore.reset();
}

void GameView::playTick(Recorder& run, const Input& input)
{
    const Budget budget({.work = mostWorkOfTick});
    try {
        run.step(input, budget);
    } catch (const BudgetSpent&) {
        throw Error(tr("Tick %1 is too much work to play live. Use fewer bullets, bounces or steps at once.")
                        .arg(run.world().tick()));
    } catch (const std::bad_alloc&) {
        throw Error(tr("There is not enough memory to play tick %1.").arg(run.world().tick()));
    }
    m_workOfFrame += budget.workDone();
}

bool GameView::isFrameFull() const
{
    return m_workOfFrame > mostWorkOfFrame;
}

void GameView::tick()
{
    const GameScreen* screen = m_screen.get();
    const Box seen = screen->world().view();
    const int clock = screen->world().clock();
    const Outcome outcome = screen->world().outcome();
    m_screen->tick();
    const bool hasStepped = m_screen.get() == screen && screen->world().clock() == clock + 1;
    m_seenBefore = hasStepped ? std::optional(seen) : std::nullopt;
    if (hasStepped)
        playNewSounds(outcome);
}

void GameView::playNewSounds(Outcome before) const
{
    const World& world = m_screen->world();
    for (const Event& event : world.events()) {
        if (const auto sound = soundOf(event.kind); sound && event.tick == world.clock())
            play(*sound);
    }
    if (world.outcome() != before)
        play(world.outcome() == Outcome::Won ? Sound::Victory : Sound::Defeat);
}

void GameView::showEvent(QShowEvent*)
{
    describeScreen();
}

void GameView::hideEvent(QHideEvent*)
{
    interrupt();
    m_timer.stop();
}

void GameView::paintEvent(QPaintEvent*)
{
    const Clock::time_point start = Clock::now();
    const Stage now = stage();
    QPainter painter(this);
    painter.scale(1 / devicePixelRatioF(), 1 / devicePixelRatioF());
    const bool hasPicture = m_painter.paint(
        painter, *m_screen, now,
        {.pointer = pointerPlace(), .fraction = fraction(), .reducedFlashing = settings().reducedFlashing},
        m_screen->isMoving() ? m_detail.coarseness(now.pixels.size()) : 1);
    if (!hasPicture && m_screen->isMoving()) // queued, since a screen cannot be replaced while it is painted
        QMetaObject::invokeMethod(this, &GameView::failForLackOfMemory, Qt::QueuedConnection);
    if (m_isAway && QApplication::activeModalWidget())
        painter.fillRect(now.bounds, withAlpha(theme::backdrop, 190));
    m_detail.noteFrame(now.pixels.size(), Clock::now() - start);
    if (m_isScreenNew) {
        m_isScreenNew = false;
        m_lastFrame = Clock::now(); // the time that a backdrop took to decode is not played
    }
}

// Keys and gamepads

bool GameView::event(QEvent* event)
{
    PadEvent* pad = PadEvent::from(event);
    if (!pad)
        return QWidget::event(event);
    pad->accept();
    m_held.follow(*pad);
    if (pad->transition() != PadEvent::Transition::Release) {
        m_isPadInUse = true;
        press({actionOf(settings().controls, pad->button()), menuCommandOf(settings().controls, pad->button())},
              pad->transition() == PadEvent::Transition::Press);
    }
    return true;
}

void GameView::keyPressEvent(QKeyEvent* event)
{
    const PhysicalKey key = PhysicalKey::of(*event);
    const Press meaning{actionOf(settings().controls, key), menuCommandOf(settings().controls, key)};
    const bool isFresh = m_held.press(*event);
    m_isPadInUse = false;
    if (meaning.action || meaning.command)
        press(meaning, isFresh);
    else
        event->setAccepted(!isFresh); // for the window around this view
}

void GameView::keyReleaseEvent(QKeyEvent* event)
{
    m_held.release(*event);
}

/// Only a direction repeats, and not one that has been held since an earlier screen.
void GameView::press(const Press& press, bool isFresh)
{
    if (!isFresh && !(m_hasScreenHadPress && press.command && isDirection(*press.command)))
        return;
    m_hasScreenHadPress = true;
    if (isFullScreen() && !aim())
        setCursor(Qt::BlankCursor); // until the mouse moves
    tellScreen([&](GameScreen& screen) { screen.press(press); });
    if (!m_screen->isMoving())
        m_held.forgetTaps();
}

void GameView::focusInEvent(QFocusEvent*)
{
    m_isAway = false;
    update();
}

void GameView::focusOutEvent(QFocusEvent*)
{
    m_isAway = true;
    interrupt();
}

void GameView::interrupt()
{
    m_held.clear();
    m_isDragging = false;
    tellScreen(&GameScreen::interrupt);
}

Input GameView::takeInput()
{
    return {m_held.take(settings().controls), aim()};
}

std::optional<int> GameView::aim()
{
    const World& world = m_screen->world();
    if (!world.player() || !usesAim(world.level()))
        return {};
    if (const std::optional<Vec2> stick = m_devices->gamepads.aim()) {
        m_isPointerAiming = false;
        return aimAlong(*stick);
    }
    return m_isPointerAiming ? std::optional(aimAlong(*pointerPlace() - world.player()->at)) : std::nullopt;
}

QString GameView::hintFor(PlayAction action) const
{
    const ActionControls& controls = settings().controls[int(action)];
    return m_isPadInUse && controls.button ? labelOf(*controls.button) : controls.keyLabels().value(0);
}

QString GameView::hintForBack() const
{
    return m_isPadInUse ? labelOf(PadButton::B) : PhysicalKey::named(Qt::Key_Escape).label();
}

// The mouse

std::optional<Vec2> GameView::pointerPlace() const
{
    if (!m_pointer)
        return {};
    const Stage now = stage();
    return now.toLevel(now.toUnits(*m_pointer));
}

QPointF GameView::movePointer(const QMouseEvent& event)
{
    m_pointer = event.position() * devicePixelRatioF();
    m_isPointerAiming = true;
    unsetCursor();
    return stage().toUnits(*m_pointer);
}

std::optional<int> GameView::buttonAt(QPointF units) const
{
    const List<ScreenButton> buttons = m_screen->buttons();
    for (int index = 0; index < buttons.size(); ++index) {
        if (buttons[index].box.contains(units) && buttons[index].isEnabled())
            return index;
    }
    return {};
}

void GameView::mouseMoveEvent(QMouseEvent* event)
{
    const QPointF units = movePointer(*event);
    tellScreen([&](GameScreen& screen) {
        if (m_isDragging)
            screen.drag(units);
        else
            screen.hover(buttonAt(units));
    });
}

void GameView::mousePressEvent(QMouseEvent* event)
{
    // The second click of a double click would fall on whatever screen the first one opened.
    const bool isLeftOver = event->type() == QEvent::MouseButtonDblClick && !m_hasScreenHadPress;
    if (event->button() != Qt::LeftButton || isLeftOver)
        return;
    m_hasScreenHadPress = true;
    const QPointF units = movePointer(*event);
    const std::optional<int> index = buttonAt(units);
    m_isDragging = !index;
    tellScreen([&](GameScreen& screen) {
        if (index) {
            const ScreenButton button = screen.buttons()[*index];
            screen.activate(button, units.x() < button.box.left() + button.box.width() / 3 ? -1 : 1);
        } else {
            screen.beginDrag(units);
        }
    });
}

void GameView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || !m_isDragging)
        return;
    m_isDragging = false;
    tellScreen([&](GameScreen& screen) { screen.endDrag(movePointer(*event)); });
}

} // namespace gloam
