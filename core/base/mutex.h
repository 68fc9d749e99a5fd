// A lock for data that threads share. The WebAssembly build has one thread, and no std::mutex.
#pragma once

#include <mutex>

namespace gloam {

#ifdef __wasi__
struct Mutex {
    void lock() {}
    void unlock() {}
};
#else
using Mutex = std::recursive_mutex;
#endif

} // namespace gloam
