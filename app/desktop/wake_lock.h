// Keeps the screen from blanking while a gamepad is in use, which the desktop does not count as activity.
#pragma once

#include "core/authoring/audio/sdl_subsystem.h"
#include "editor/ui/countdown.h"

#include <optional>

namespace gloam {

class WakeLock {
public:
    WakeLock();

    /// Holds off the screen saver until a minute after the last call.
    void renew();

private:
    std::optional<SdlSubsystem> m_video; // the part of SDL that talks to screen savers
    Countdown m_idle;
};

} // namespace gloam
