// WebAssembly has one thread here: a page that is opened from a file cannot share memory with a worker.
#include "core/base/parallel.h"

/// The one thread lasts as long as the instance.
extern "C" int __cxa_thread_atexit(void (*)(void*), void*, void*) // NOLINT(readability-identifier-naming)
{
    return 0;
}

namespace gloam {

int threadCount()
{
    return 1;
}

void parallelFor(int count, const std::function<void(int)>& work)
{
    for (int index = 0; index < count; ++index)
        work(index);
}

} // namespace gloam
