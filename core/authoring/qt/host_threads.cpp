#include "core/base/parallel.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <exception>
#include <mutex>

namespace gloam {
namespace {

/// Not Qt's global pool: QPainter and QImage queue work there and wait for it, so filling it would freeze the window.
QThreadPool& workerPool()
{
    static QThreadPool pool;
    return pool;
}

} // namespace

int threadCount()
{
    return workerPool().maxThreadCount();
}

void setThreadCount(int count)
{
    workerPool().setMaxThreadCount(count);
    QThreadPool::globalInstance()->setMaxThreadCount(count);
}

// QtConcurrent::blockingMap would wrap exceptions, and tunes its block size over more calls than a frame has.
void parallelFor(int count, const std::function<void(int)>& work)
{
    std::atomic<int> next = 0;
    std::exception_ptr failure;
    std::once_flag failed;
    const auto drain = [&] {
        try {
            for (int index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };

    QSemaphore finished;
    const auto help = [&] {
        drain();
        finished.release();
    };
    int helpers = 0;
    while (helpers + 1 < std::min(count, threadCount()) && workerPool().tryStart(help))
        ++helpers;
    drain();
    finished.acquire(helpers);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace gloam
