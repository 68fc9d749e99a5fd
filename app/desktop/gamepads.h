// Every gamepad that is plugged in, now or later, as one. Their buttons go to the focused widget as PadEvents.
#pragma once

#include "app/desktop/settings/input_events.h"
#include "app/desktop/wake_lock.h"
#include "core/authoring/audio/sdl_subsystem.h"
#include "core/base/vec2.h"

#include <QDeadlineTimer>
#include <QObject>
#include <QTimer>

#include <bitset>
#include <map>
#include <memory>
#include <optional>

namespace gloam {

class SettingsStore;

/// A press that no widget accepts operates the dialog that has the focus.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(const SettingsStore& settings);
    ~Gamepads() override;

    /// Where a right stick points, while one is pushed.
    std::optional<Vec2> aim() const { return m_aim; }

    /// Reads the devices and sends their events. A timer calls this.
    void poll();

Q_SIGNALS:
    void unplugged();

private:
    struct Pad;
    using Buttons = std::bitset<std::size_t(PadButton::StickRight) + 1>;

    void followPlugging();
    void sendChanges(Buttons held);
    void send(PadButton button, PadTransition transition) const;

    const SettingsStore& m_settings;
    SdlSubsystem m_sdl;
    std::map<int, std::unique_ptr<Pad>> m_pads; // by SDL's instance id
    Buttons m_held;
    std::optional<Vec2> m_aim;
    std::optional<PadButton> m_repeating;
    QDeadlineTimer m_nextRepeat;
    WakeLock m_wakeLock;
    QTimer m_timer;
};

} // namespace gloam
