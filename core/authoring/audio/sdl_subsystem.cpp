#include "core/authoring/audio/sdl_subsystem.h"

#include <SDL.h>

#include <mutex>

namespace gloam {
namespace {

std::mutex subsystemMutex; // SDL counts the users of each subsystem without one

} // namespace

SdlSubsystem::SdlSubsystem(std::uint32_t flag) : m_flag(flag)
{
    const std::scoped_lock lock(subsystemMutex);
    // The windows are Qt's, so SDL must neither swallow Ctrl+C nor wait for a focus of its own.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    m_isRunning = SDL_InitSubSystem(flag) == 0;
}

SdlSubsystem::~SdlSubsystem()
{
    const std::scoped_lock lock(subsystemMutex);
    if (m_isRunning)
        SDL_QuitSubSystem(m_flag);
}

} // namespace gloam
