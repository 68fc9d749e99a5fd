#include "core/authoring/audio/sdl.h"

#include "core/base/error.h"

#include <dlfcn.h>

namespace gloam {

void* sdlFunction(const char* name)
{
    // Not by QLibrary, which would ignore the program's own path for libraries. A search of the mixer takes in SDL.
    void* mixer = ::dlopen("libSDL2_mixer-2.0.so.0", RTLD_LAZY);
    void* function = mixer ? ::dlsym(mixer, name) : nullptr;
    if (!function)
        throw Error(::dlerror());
    return function;
}

} // namespace gloam
