#include "app/shutdown.h"

#include "app/process.h"
#include "core/authoring/qt/conversions.h"
#include "core/base/failure.h"

#include <QEvent>
#include <QThread>

#include <cstdio>
#include <memory>
#include <mutex>

namespace gloam {
namespace {

class Shutdown : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Shutdown)

public:
    Shutdown(const std::function<void()>& keepWork, unsigned graceSeconds)
        : m_keepWork(keepWork), m_graceSeconds(graceSeconds), m_requests([this] { keepWorkLast(); }, graceSeconds)
    {
        current = this;
        m_usualTerminate = std::set_terminate(onTerminate);
        QCoreApplication::instance()->installEventFilter(this);
        watchExit();
    }

    ~Shutdown() override
    {
        std::set_terminate(m_usualTerminate);
        current = nullptr;
    }

    Q_DISABLE_COPY_MOVE(Shutdown)

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() != QEvent::Quit)
            return false;
        m_keepWork();
        QCoreApplication::exit();
        return true;
    }

private:
    /// Held back so that there is room to write in once memory has run out. It is never touched.
    static constexpr std::size_t reserveBytes = std::size_t{32} << 20;

    /// Qt calls exit() when it loses the display. That destroys this thread's own objects before any static one, while
    /// a function given to atexit() would run after the statics that saving needs have gone.
    static void watchExit()
    {
        struct Watch {
            ~Watch()
            {
                if (!current)
                    return;
                current->keepWorkLast();
                exitAtOnce(1); // as Qt asked. Its own handlers can crash while windows are open
            }
        };
        thread_local const Watch watch;
    }

    [[noreturn]] static void onTerminate()
    {
        Shutdown& self = *current;
        std::call_once(self.m_reserveRelease, [&] { self.m_reserve.reset(); });
        const std::exception_ptr failure = std::current_exception();
        if (QThread::currentThread() == self.thread())
            self.keepWorkAndFail(failure);
        // The work is the main thread's, which may be in the middle of changing it. If that thread never comes, as when
        // it is waiting for this one, the last autosave has to do.
        QMetaObject::invokeMethod(&self, [&] { self.keepWorkAndFail(failure); }, Qt::QueuedConnection);
        QThread::sleep(self.m_graceSeconds);
        fail(failure);
    }

    [[noreturn]] void keepWorkAndFail(const std::exception_ptr& failure)
    {
        m_requests.startGrace();
        keepWorkLast();
        fail(failure);
    }

    [[noreturn]] static void fail(const std::exception_ptr& failure)
    {
        report(failure);
        std::_Exit(2);
    }

    void keepWorkLast()
    {
        try {
            m_keepWork();
        } catch (...) {
            report(std::current_exception());
        }
    }

    static void report(const std::exception_ptr& failure)
    {
        std::fprintf(stderr, "gloam: %s\n", qUtf8Printable(tr("had to stop: %1").arg(toQt(failureMessage(failure)))));
        std::fflush(stderr); // which is buffered on Windows
    }

    static inline Shutdown* current = nullptr; // handlers take no argument

    const std::function<void()>& m_keepWork;
    unsigned m_graceSeconds;
    EndRequests m_requests;
    std::terminate_handler m_usualTerminate = nullptr;
    std::once_flag m_reserveRelease;
    std::unique_ptr<char[]> m_reserve = std::make_unique_for_overwrite<char[]>(reserveBytes);
};

} // namespace

void runKeepingWork(const std::function<void()>& start, const std::function<void()>& keepWork, unsigned graceSeconds)
{
    Shutdown shutdown(keepWork, graceSeconds);
    QMetaObject::invokeMethod(&shutdown, start, Qt::QueuedConnection);
    Application::exec();
}

} // namespace gloam
