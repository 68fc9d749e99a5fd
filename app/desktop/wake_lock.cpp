#include "app/desktop/wake_lock.h"

#include "core/authoring/audio/sdl.h"

#include <QGuiApplication>

namespace gloam {

/// SDL_EnableScreenSaver() alone leaves an X server's own screen saver suspended, so all of SDL's video is stopped.
WakeLock::WakeLock() : m_idle(60'000, [this] { m_video.reset(); }) {}

void WakeLock::renew()
{
    if (!m_video) {
        // SDL must use the same window system as Qt, and none if Qt has none.
        const QString platform = QGuiApplication::platformName();
        LAZY(SDL_SetHint)(SDL_HINT_VIDEODRIVER, platform == "xcb"                ? "x11"
                                                : platform.startsWith("wayland") ? "wayland"
                                                : platform == "windows"          ? "windows"
                                                                                 : "dummy");
        LAZY(SDL_SetHint)(SDL_HINT_APP_NAME, "Gloam");
        m_video.emplace(SDL_INIT_VIDEO);
        LAZY(SDL_DisableScreenSaver)();
    }
    m_idle.start();
}

} // namespace gloam
