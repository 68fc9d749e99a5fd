#include "app/desktop/gamepads.h"

#include "app/desktop/settings/dialog_navigation.h"
#include "app/game/settings/settings.h"
#include "core/authoring/audio/sdl.h"

#include <QApplication>
#include <QDialog>
#include <QPointer>

namespace gloam {
namespace {

using namespace std::chrono_literals;

constexpr auto padPollInterval = 6ms;
constexpr auto plugPollInterval = 500ms;

} // namespace

struct Gamepads::Pad {
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> device;

    double axis(SDL_GameControllerAxis which) const
    {
        return LAZY(SDL_GameControllerGetAxis)(device.get(), which) / double(SDL_JOYSTICK_AXIS_MAX);
    }

    void addTo(PadState& state) const
    {
        for (int button = 0; button <= int(PadButton::Right); ++button)
            state.addButton(PadButton(button),
                            LAZY(SDL_GameControllerGetButton)(device.get(), SDL_GameControllerButton(button)));
        state.addButton(PadButton::LeftTrigger, axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT));
        state.addButton(PadButton::RightTrigger, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT));
        state.addSticks({axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                        {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY)});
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
    PadState state;
    for (const auto& [id, pad] : m_pads)
        pad->addTo(state);
    const List<PadReader::Change> changes = m_reader.read(state);
    if (m_reader.isInUse() && QApplication::activeWindow())
        m_wakeLock.renew();
    for (const auto& [button, transition] : changes)
        send(button, transition);
}

void Gamepads::followPlugging()
{
    for (SDL_Event event; LAZY(SDL_PollEvent)(&event);) {
        if (event.type == SDL_CONTROLLERDEVICEADDED) {
            if (SDL_GameController* device = LAZY(SDL_GameControllerOpen)(event.cdevice.which)) {
                m_pads[LAZY(SDL_JoystickInstanceID)(LAZY(SDL_GameControllerGetJoystick)(device))] =
                    std::make_unique<Pad>(Pad{{device, LAZY(SDL_GameControllerClose)}});
            }
        } else if (event.type == SDL_CONTROLLERDEVICEREMOVED && m_pads.erase(event.cdevice.which) > 0) {
            emit unplugged();
        }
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
