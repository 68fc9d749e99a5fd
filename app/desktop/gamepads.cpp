#include "app/desktop/gamepads.h"

#include "app/desktop/settings/dialog_navigation.h"
#include "app/game/settings/settings.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>

#include <SDL.h>

namespace gloam {
namespace {

using namespace std::chrono_literals;

constexpr auto padPollInterval = 6ms;
constexpr auto plugPollInterval = 500ms;
constexpr auto firstPadRepeat = 400ms;
constexpr auto laterPadRepeats = 110ms;

/// How far a stick or trigger must go to count as pressed, and come back to count as let go. The gap stops chatter,
/// and with these values a full push gives eight directions of about equal width.
constexpr double axisPress = 0.42;
constexpr double axisRelease = 0.33;

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device;

    double axis(SDL_GameControllerAxis which) const
    {
        return SDL_GameControllerGetAxis(device.get(), which) / double(SDL_JOYSTICK_AXIS_MAX);
    }

    /// From 0 to 1.
    double pressure(PadButton button) const
    {
        switch (button) {
        case PadButton::LeftTrigger:
            return axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT);
        case PadButton::RightTrigger:
            return axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
        case PadButton::StickUp:
            return -axis(SDL_CONTROLLER_AXIS_LEFTY);
        case PadButton::StickDown:
            return axis(SDL_CONTROLLER_AXIS_LEFTY);
        case PadButton::StickLeft:
            return -axis(SDL_CONTROLLER_AXIS_LEFTX);
        case PadButton::StickRight:
            return axis(SDL_CONTROLLER_AXIS_LEFTX);
        default:
            return SDL_GameControllerGetButton(device.get(), SDL_GameControllerButton(button));
        }
    }
};

Gamepads::Gamepads(const SettingsStore& settings) : m_settings(settings), m_sdl(SDL_INIT_GAMECONTROLLER)
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &Gamepads::poll);
    if (m_sdl.isRunning())
        m_timer.start(0);
}

Gamepads::~Gamepads() = default;

void Gamepads::poll()
{
    followPlugging();
    m_timer.setInterval(m_pads.empty() ? plugPollInterval : padPollInterval);
    Buttons held;
    m_aim.reset();
    for (const auto& [id, pad] : m_pads) {
        for (std::size_t index = 0; index < held.size(); ++index) {
            if (pad->pressure(PadButton(index)) > (m_held[index] ? axisRelease : axisPress))
                held.set(index);
        }
        const Vec2 stick{pad->axis(SDL_CONTROLLER_AXIS_RIGHTX), pad->axis(SDL_CONTROLLER_AXIS_RIGHTY)};
        if (length(stick) > axisPress)
            m_aim = stick;
    }
    if ((held.any() || m_aim) && QApplication::activeWindow())
        m_wakeLock.renew();
    sendChanges(held);
}

void Gamepads::followPlugging()
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController* device = SDL_GameControllerOpen(event.cdevice.which)) {
                m_pads[SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(device))] =
                    std::make_unique<Pad>(Pad{{device, SDL_GameControllerClose}});
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && m_pads.erase(event.cdevice.which) > 0) {
            emit unplugged();
        }
    }
}

void Gamepads::sendChanges(Buttons held)
{
    const Buttons changed = held ^ std::exchange(m_held, held);
    for (std::size_t index = 0; index < held.size(); ++index) {
        if (!changed[index])
            continue;
        if (held[index]) {
            m_repeating = PadButton(index);
            m_nextRepeat.setRemainingTime(firstPadRepeat);
        }
        send(PadButton(index), held[index] ? PadTransition::Press : PadTransition::Release);
    }
    if (changed.none() && m_repeating && held[std::size_t(*m_repeating)] && m_nextRepeat.hasExpired()) {
        m_nextRepeat.setRemainingTime(laterPadRepeats);
        send(*m_repeating, PadTransition::Repeat);
    }
}

void Gamepads::send(PadButton button, PadTransition transition) const
{
    const QPointer<QWidget> focus = QApplication::focusWidget();
    PadEvent event(button, transition);
    for (QPointer<QWidget> widget = focus; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
        QApplication::sendEvent(widget, &event);
        if (event.isAccepted() || !widget)
            return;
    }
    const auto command = menuCommandOf(m_settings.current().controls, button);
    if (!focus || !command || !qobject_cast<QDialog*>(focus->window()))
        return;
    if (transition == PadTransition::Press || (transition == PadTransition::Repeat && isDirection(*command)))
        operateDialog(*focus, *command);
}

} // namespace gloam
