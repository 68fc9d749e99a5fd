#include "core/authoring/audio/sdl_subsystem.h"

#include "core/authoring/audio/sdl.h"

#include <mutex>

namespace gloam {
namespace {

std::mutex subsystemMutex; // SDL counts the users of each subsystem without one

} // namespace

void loadSdl()
{
    LAZY(SDL_WasInit)(0);
}

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : m_flag(flag)
{
    const std::scoped_lock lock(subsystemMutex);
    // The windows are Qt's, so SDL must neither swallow Ctrl+C nor wait for a focus of its own.
    LAZY(SDL_SetHint)(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    LAZY(SDL_SetHint)(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    m_isRunning = LAZY(SDL_InitSubSystem)(flag) == 0;
}

SdlSubsystem::~SdlSubsystem()
{
    const std::scoped_lock lock(subsystemMutex);
    if (m_isRunning)
        LAZY(SDL_QuitSubSystem)(m_flag);
}

} // namespace gloam
