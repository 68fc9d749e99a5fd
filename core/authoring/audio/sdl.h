// SDL and SDL2_mixer, for calling as in `LAZY(SDL_PollEvent)(&event)`.
#pragma once

#include <SDL.h>
#include <SDL_mixer.h>

// On Linux the two bring some sixty more libraries. Loading those would be a third of a short command's time, so it
// waits for the first call.
#ifdef __linux__
#define LAZY(function)                                                                                                 \
    ([] {                                                                                                              \
        static const auto found = reinterpret_cast<decltype(&(function))>(gloam::sdlFunction(#function));              \
        return found;                                                                                                  \
    }())
#else
#define LAZY(function) (&(function))
#endif

namespace gloam {

/// Throws an Error if the libraries are not installed.
void* sdlFunction(const char* name);

} // namespace gloam
