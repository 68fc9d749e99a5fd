// Tells ThreadSanitizer how Qt hands work between threads. The system's Qt is built without it and synchronises by
// futex, so every hand-over would look like a race. The linker sends these calls here; see tests/CMakeLists.txt.
#include <QRunnable>
#include <QSemaphore>
#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

// Declares the function that has the mangled name `symbol` as real<Name>, and defines the one that takes its place.
#define GLOAM_WRAP(symbol, Result, Name, ...)                                                                          \
    Result real##Name(__VA_ARGS__) asm("__real_" symbol);                                                              \
    Result wrap##Name(__VA_ARGS__) asm("__wrap_" symbol);                                                              \
    Result wrap##Name(__VA_ARGS__)

namespace gloam::test {

/// Runs after all that came before its making, and before whatever waits for the pool.
class HandedTask : public QRunnable {
public:
    HandedTask(QThreadPool* pool, QRunnable* task) : m_pool(pool), m_task(task) { __tsan_release(this); }

    void run() override
    {
        __tsan_acquire(this);
        const bool isOwned = m_task->autoDelete();
        m_task->run();
        if (isOwned)
            delete m_task;
        __tsan_release(m_pool);
    }

private:
    QThreadPool* m_pool;
    QRunnable* m_task;
};

/// A queued call, which runs after all that came before its making.
class HandedCall : public QtPrivate::QSlotObjectBase {
public:
    explicit HandedCall(QSlotObjectBase* call) : QSlotObjectBase(perform), m_call(call) { __tsan_release(this); }

private:
    static void perform(int operation, QSlotObjectBase* base, QObject* receiver, void** arguments, bool*)
    {
        auto* self = static_cast<HandedCall*>(base);
        __tsan_acquire(self);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
        } else if (operation == Destroy) {
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    QSlotObjectBase* m_call;
};

GLOAM_WRAP("_ZN11QThreadPool5startEP9QRunnablei", void, Start, QThreadPool* pool, QRunnable* task, int priority)
{
    realStart(pool, new HandedTask(pool, task), priority);
}

GLOAM_WRAP("_ZN11QThreadPool5startESt8functionIFvvEEi", void, StartFunction, QThreadPool* pool,
           std::function<void()> work, int priority)
{
    wrapStart(pool, QRunnable::create(std::move(work)), priority);
}

GLOAM_WRAP("_ZN11QThreadPool8tryStartESt8functionIFvvEE", bool, TryStart, QThreadPool* pool, std::function<void()> work)
{
    QRunnable* task = QRunnable::create(std::move(work));
    auto* handed = new HandedTask(pool, task);
    if (pool->tryStart(handed))
        return true;
    delete handed;
    delete task;
    return false;
}

GLOAM_WRAP("_ZN11QThreadPoolD1Ev", void, EndPool, QThreadPool* pool)
{
    pool->waitForDone();
    __tsan_acquire(pool);
    realEndPool(pool);
}

GLOAM_WRAP("_ZN10QSemaphore7releaseEi", void, Release, QSemaphore* semaphore, int count)
{
    __tsan_release(semaphore);
    realRelease(semaphore, count);
}

GLOAM_WRAP("_ZN10QSemaphore7acquireEi", void, Acquire, QSemaphore* semaphore, int count)
{
    realAcquire(semaphore, count);
    __tsan_acquire(semaphore);
}

GLOAM_WRAP("_ZN10QSemaphore10tryAcquireEii", bool, TryAcquire, QSemaphore* semaphore, int count, int timeout)
{
    const bool hasAcquired = realTryAcquire(semaphore, count, timeout);
    if (hasAcquired)
        __tsan_acquire(semaphore);
    return hasAcquired;
}

GLOAM_WRAP("_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", bool,
           Invoke, QObject* receiver, QtPrivate::QSlotObjectBase* call, Qt::ConnectionType type, void* result)
{
    return realInvoke(receiver, new HandedCall(call), type, result);
}

} // namespace gloam::test

// What Qt's own code frees or copies is out of the sanitizer's sight in the same way.
extern "C" const char* __tsan_default_options() // NOLINT(readability-identifier-naming): the sanitizer's name
{
    return "ignore_noninstrumented_modules=1";
}
