// Every gamepad that is plugged in, now or later, as one. Their buttons go to the focused widget as PadEvents.
#pragma once

#include "app/desktop/settings/input_events.h"
#include "app/desktop/wake_lock.h"
#include "app/game/loop/pad_reader.h"
#include "core/authoring/audio/sdl_subsystem.h"

#include <QObject>
#include <QTimer>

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
    std::optional<Vec2> aim() const { return m_reader.aim(); }

    /// Reads the devices and sends their events. A timer calls this.
    void poll();

Q_SIGNALS:
    void unplugged();

private:
    struct Pad;

    void followPlugging();
    void send(PadButton button, PadTransition transition) const;

    const SettingsStore& m_settings;
    SdlSubsystem m_sdl;
    std::map<int, std::unique_ptr<Pad>> m_pads; // by SDL's instance id
    PadReader m_reader;
    WakeLock m_wakeLock;
    QTimer m_timer;
};

} // namespace gloam
