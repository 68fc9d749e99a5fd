// Working space that each thread keeps from call to call.
#pragma once

#ifdef __MINGW32__
#include <cxxabi.h>

extern "C" void* __dso_handle;
#endif

namespace gloam {

/// The calling thread's own `T`, which is destroyed with the thread. There is one for each type.
///
/// Use it in place of a `thread_local` that has a destructor: MinGW's GCC frees such an object before it destroys it.
template <class T> T& perThread()
{
#ifdef __MINGW32__
    thread_local T* const object = [] {
        T* const made = new T;
        abi::__cxa_thread_atexit([](void* done) { delete static_cast<T*>(done); }, made, &__dso_handle);
        return made;
    }();
    return *object;
#else
    thread_local T object;
    return object;
#endif
}

} // namespace gloam
