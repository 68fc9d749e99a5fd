#include "app/game/loop/game_loop.h"

#include "app/game/loop/drawing.h"
#include "core/base/limits.h"
#include "core/sim/lights.h"
#include "core/sim/replays/replay.h"

namespace gloam {
namespace {

constexpr double backgroundFrameRate = 15;
constexpr double leastLegibleScale = 0.92; // at which a button of 48 units is as high as a fingertip
constexpr double fingerSlack = 10;         // units by which a tap may stray, or miss its button
constexpr std::chrono::seconds warningTime{8};
constexpr Work mostWorkOfFrame = 50'000'000;

bool hasPlayerJustArrived(const World& world)
{
    return std::ranges::any_of(world.events(), [&](const Event& event) {
        return event.kind == EventKind::Arrival && event.tick == world.clock();
    });
}

} // namespace

Error outOfMemoryError()
{
    return Error(translate("GameLoop", "There is not enough memory to go on."));
}

void GameLoop::setScreen(std::shared_ptr<GameScreen> screen)
{
    m_screen = std::move(screen);
    m_seenBefore.reset();
    m_held.forgetTaps();
    m_hasScreenHadPress = false;
    m_isDragging = false;
    m_isPointerAiming = false;
    m_touchControls = {};
    m_finger.reset();
    m_fling = 0;
    m_lastFrame = Clock::now(); // the time that a level took to load is not played
    m_isScreenNew = true;
    m_view.refresh();
}

Stage GameLoop::stage() const
{
    Box seen = m_screen->seen();
    if (m_seenBefore)
        seen = {lerp(m_seenBefore->min, seen.min, fraction()), lerp(m_seenBefore->max, seen.max, fraction())};
    return {m_view.pixelSize(), m_screen->framing(), seen, m_keepsLegible ? leastLegibleScale * m_view.pixelRatio() : 0,
            m_screen->scroll()};
}

void GameLoop::warn(const std::string& message)
{
    m_warning = message;
    m_warningEnd = Clock::now() + warningTime;
    if (m_screen)
        m_view.refresh();
}

// Frames

/// Timers count whole milliseconds, so each wait is measured to a schedule that keeps the display's exact rate.
std::chrono::milliseconds GameLoop::scheduleFrame(double refreshRate)
{
    using namespace std::chrono;
    m_refreshInterval = duration<double>(1 / std::max(refreshRate, 1.0));
    const duration<double> interval(1 /
                                    (m_isAway ? backgroundFrameRate : std::max<double>(refreshRate, ticksPerSecond)));
    const Clock::time_point now = Clock::now();
    m_frameDue = std::max(m_frameDue + duration_cast<Clock::duration>(interval), now);
    return round<milliseconds>(m_frameDue - now);
}

void GameLoop::advance()
{
    const Clock::time_point now = Clock::now();
    advance(now - std::exchange(m_lastFrame, now));
}

void GameLoop::advance(std::chrono::nanoseconds elapsed)
{
    m_workOfFrame = 0;
    for (int due = m_clock.advance(elapsed); due > 0 && m_screen->isMoving() && !isFrameFull(); --due)
        tick();
    if (!m_screen->isMoving())
        m_seenBefore.reset();
}

void GameLoop::playTick(Recorder& run, const Input& input)
{
    const Budget budget({.work = limits::tickWork});
    try {
        run.step(input, budget);
    } catch (const BudgetSpent&) {
        throw Error(tr("Tick %1 is too much work to play live. Use fewer bullets, bounces or steps at once.")
                        .arg(run.world().tick()));
    } catch (const std::bad_alloc&) {
        throw outOfMemoryError();
    }
    m_workOfFrame += budget.workDone();
}

bool GameLoop::isFrameFull() const
{
    return m_workOfFrame > mostWorkOfFrame;
}

void GameLoop::tick()
{
    const std::shared_ptr<GameScreen> screen = m_screen;
    const Box seen = screen->seen();
    const int clock = screen->world().clock();
    const Outcome outcome = screen->world().outcome();
    if (!m_finger && std::abs(m_fling) > 0.5)
        scrollBy(m_fling);
    m_fling *= m_finger ? 0.7 : 0.94;
    screen->tick();
    const bool hasStepped = m_screen == screen && screen->world().clock() == clock + 1;
    // The camera cuts to where the player is sent, as a pan would show what lies between.
    m_seenBefore = hasStepped && !hasPlayerJustArrived(screen->world()) ? std::optional(seen) : std::nullopt;
    followWithMusic();
    if (hasStepped && screen->hasSoundEffects())
        m_soundtrack.playTick(screen->world(), outcome);
}

void GameLoop::paint(Painter& painter)
{
    followWithMusic(); // a frame follows every change of screen or settings
    const Clock::time_point start = Clock::now();
    if (m_screen->scroll() > 0)
        scrollBy(0); // the view may have grown
    const Stage now = stage();
    m_painter.paint(painter, *m_screen, now,
                    {.pointer = pointerPlace(),
                     .fraction = fraction(),
                     .reducedFlashing = settings().reducedFlashing,
                     .showsFog = m_screen->framing() != Framing::Backdrop},
                    m_screen->isMoving() ? m_detail.coarseness(now.camera.size) : 1);
    if (isTouchInUse() && m_screen->isSteered())
        m_touchControls.draw(painter, m_screen->world(), now);
    drawWarning(painter, now);
    if (m_screen->isMoving())
        m_detail.noteFrame(now.camera.size, Clock::now() - start, m_refreshInterval.value_or(start - m_lastPaint));
    m_lastPaint = start;
    if (m_isScreenNew) {
        m_isScreenNew = false;
        m_lastFrame = Clock::now(); // the time that a backdrop took to decode is not played
    }
}

void GameLoop::drawWarning(Painter& painter, const Stage& stage)
{
    if (Clock::now() > m_warningEnd)
        m_warning.clear();
    if (m_warning.empty())
        return;
    constexpr Lettering style{16, Weight::Normal, palette::error};
    const double width = std::min(stage.page.width() - 56, 860.0);
    const Area words(stage.page.centre().x - width / 2, stage.bounds.top() + 20, width,
                     host::heightOf(m_warning, style, width));
    painter.drawPlate(words.adjusted(-16, -10, 16, 10), palette::field, palette::error);
    painter.drawParagraph(words, m_warning, style, Align::Centre);
}

// Keys and gamepads

void GameLoop::followPad(PadButton button, PadTransition transition)
{
    m_held.follow(button, transition);
    if (transition == PadTransition::Release)
        return;
    m_device = Device::Pad;
    if (transition == PadTransition::Press && screen()->capture(button)) {
        m_hasScreenHadPress = false; // so that it does not go on to repeat as a direction
        return;
    }
    press({actionOf(settings().controls, button), menuCommandOf(settings().controls, button)},
          transition == PadTransition::Press);
}

bool GameLoop::pressKey(const PhysicalKey& key, bool isRepeat)
{
    const Press meaning{actionOf(settings().controls, key), menuCommandOf(settings().controls, key)};
    const bool isFresh = m_held.press(key, isRepeat);
    m_device = Device::Keyboard;
    if (isFresh && screen()->capture(key)) {
        m_hasScreenHadPress = false; // so that it does not go on to repeat as a direction
        return true;
    }
    if (!meaning.action && !meaning.command)
        return !isFresh;
    press(meaning, isFresh);
    return true;
}

/// Only a direction repeats, and not one that has been held since an earlier screen.
void GameLoop::press(const Press& press, bool isFresh)
{
    if (!isFresh && !(m_hasScreenHadPress && press.command && isDirection(*press.command)))
        return;
    m_hasScreenHadPress = true;
    if (!aim())
        m_view.hidePointer();
    screen()->press(press);
    if (!m_screen->isMoving())
        m_held.forgetTaps();
}

void GameLoop::interrupt()
{
    m_held.clear();
    m_touchControls = {};
    m_finger.reset();
    m_isDragging = false;
    screen()->interrupt();
    followWithMusic(); // a hidden view has no frames
}

std::optional<int> GameLoop::aim()
{
    const World& world = m_screen->world();
    if (!world.player() || !usesAim(world.level()))
        return {};
    if (const std::optional<Vec2> stick = isTouchInUse() ? m_touchControls.aim() : m_view.stickAim()) {
        m_isPointerAiming = false;
        return aimAlong(*stick);
    }
    return m_isPointerAiming ? std::optional(aimAlong(*pointerPlace() - world.player()->at)) : std::nullopt;
}

std::string GameLoop::hintFor(PlayAction action) const
{
    const ActionControls& controls = settings().controls[int(action)];
    if (isTouchInUse())
        return {};
    return m_device == Device::Pad && controls.button ? labelOf(*controls.button) : controls.keyLabels().value(0);
}

std::string GameLoop::withWeaponHints(const std::string& text, const World& world) const
{
    Strings parts{text};
    const auto mention = [&](PlayAction action) {
        if (const std::string key = hintFor(action); !key.empty())
            parts.append(labelOf(action) + " [" + key + "]");
    };
    if (world.player() && !world.player()->token->shot.empty())
        mention(PlayAction::Fire);
    if (world.level().rules.bombs > 0)
        mention(PlayAction::Bomb);
    return joined(parts, " · ");
}

std::string GameLoop::hintForBack() const
{
    if (isTouchInUse())
        return {};
    return m_device == Device::Pad ? labelOf(PadButton::B) : PhysicalKey{"Esc"}.label();
}

// The mouse

std::optional<Vec2> GameLoop::pointerPlace() const
{
    if (!m_pointer)
        return {};
    const Stage now = stage();
    return now.toLevel(now.fromPixel(*m_pointer));
}

Vec2 GameLoop::placePointer(Vec2 pixel)
{
    m_pointer = pixel;
    m_isPointerAiming = true;
    return stage().fromPixel(pixel);
}

std::optional<int> GameLoop::buttonAt(Vec2 units, double slack) const
{
    const List<ScreenButton> buttons = m_screen->buttons();
    for (const double reach : {0.0, slack}) {
        for (int index = 0; index < buttons.size(); ++index) {
            if (buttons[index].box.box().grown(reach).contains(units) && buttons[index].isEnabled())
                return index;
        }
    }
    return {};
}

void GameLoop::activateAt(int button, Vec2 units)
{
    const std::shared_ptr<GameScreen> shown = m_screen;
    const ScreenButton chosen = shown->buttons().value(button);
    shown->activate(chosen, units.x < chosen.box.left() + chosen.box.width() / 3 ? -1 : 1);
}

void GameLoop::movePointer(Vec2 pixel)
{
    const Vec2 units = placePointer(pixel);
    if (m_isDragging)
        screen()->drag(units);
    else
        screen()->hover(buttonAt(units));
}

void GameLoop::pressPointer(Vec2 pixel, bool isSecondClick)
{
    if (isSecondClick && !m_hasScreenHadPress)
        return; // it would fall on whatever screen the first one opened
    m_hasScreenHadPress = true;
    if (isTouchInUse())
        m_device = Device::Keyboard;
    const Vec2 units = placePointer(pixel);
    const std::optional<int> index = buttonAt(units);
    m_isDragging = !index;
    if (!index)
        return screen()->beginDrag(units);
    screen()->hover(index);
    activateAt(*index, units);
}

void GameLoop::releasePointer(Vec2 pixel)
{
    if (!m_isDragging)
        return;
    m_isDragging = false;
    screen()->endDrag(placePointer(pixel));
}

// Fingers

void GameLoop::followTouch(int finger, TouchPhase phase, Vec2 pixel)
{
    if (phase == TouchPhase::Begin)
        return beginTouch(finger, pixel);
    if (phase == TouchPhase::Move)
        m_touchControls.move(finger, stage().fromPixel(pixel));
    else
        m_touchControls.end(finger);
    if (!m_finger || m_finger->id != finger)
        return;
    if (phase == TouchPhase::Move)
        return moveFinger(*m_finger, pixel);
    const Finger lifted = *m_finger;
    m_finger.reset();
    liftFinger(lifted, phase == TouchPhase::Cancel);
}

void GameLoop::beginTouch(int finger, Vec2 pixel)
{
    m_device = Device::Touch;
    m_isPointerAiming = false;
    const Vec2 units = stage().fromPixel(pixel);
    const std::optional<int> button = buttonAt(units, fingerSlack);
    if (m_screen->isSteered() && !button)
        return m_touchControls.begin(finger, units, TouchControls::buttonsFor(m_screen->world(), stage()));
    if (m_finger && m_finger->id != finger)
        return;
    const bool stopsFling = std::abs(std::exchange(m_fling, 0)) > 3 * stage().scale;
    m_finger = {finger, pixel, pixel, button, stopsFling};
    if (!button && m_screen->mostScroll() == 0) {
        m_isDragging = true;
        screen()->beginDrag(units);
    }
}

void GameLoop::moveFinger(Finger& finger, Vec2 pixel)
{
    const double rise = std::exchange(finger.last, pixel).y - pixel.y;
    if (m_isDragging)
        return screen()->drag(stage().fromPixel(pixel));
    finger.isScrolling |=
        std::abs(pixel.y - finger.start.y) > fingerSlack * stage().scale && m_screen->mostScroll() > 0;
    if (finger.isScrolling) {
        scrollBy(rise);
        m_fling = (m_fling + rise) / 2;
    }
}

void GameLoop::liftFinger(const Finger& finger, bool isCancelled)
{
    const Vec2 units = stage().fromPixel(finger.last);
    const bool wasDragging = std::exchange(m_isDragging, false);
    if (wasDragging)
        return screen()->endDrag(units);
    if (isCancelled || finger.isScrolling || !finger.button || buttonAt(units, fingerSlack) != finger.button)
        return;
    screen()->hover(finger.button);
    activateAt(*finger.button, units);
}

} // namespace gloam
