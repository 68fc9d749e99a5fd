#include "app/shutdown.h"

#include "core/authoring/qt/conversions.h"
#include "core/base/failure.h"

#include <QEvent>
#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <memory>
#include <mutex>

#include <fcntl.h>
#include <unistd.h>

namespace gloam {
namespace {

class Shutdown : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Shutdown)

public:
    Shutdown(const std::function<void()>& keepWork, unsigned graceSeconds)
        : m_keepWork(keepWork), m_graceSeconds(graceSeconds)
    {
        current = this;
        m_usualTerminate = std::set_terminate(onTerminate);
        QCoreApplication::instance()->installEventFilter(this);
        watchExit();
        watchSignals();
    }

    ~Shutdown() override
    {
        for (const int number : endingSignals)
            handle(number, SIG_DFL);
        std::set_terminate(m_usualTerminate);
        current = nullptr;
        m_notifier.setEnabled(false);
        for (const int end : m_pipe)
            ::close(end);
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
    static constexpr std::array endingSignals{SIGTERM, SIGINT, SIGHUP};
    /// Held back so that there is room to write in once memory has run out. It is never touched.
    static constexpr std::size_t reserveBytes = std::size_t{32} << 20;

    /// A signal that the program was started to ignore, as by nohup, stays ignored.
    static void handle(int number, void (*handler)(int))
    {
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }

    /// The self-pipe trick: a handler may do next to nothing, so it passes the signal's number to the event loop.
    void watchSignals()
    {
        if (::pipe2(m_pipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
            return;
        m_notifier.setSocket(m_pipe[0]);
        m_notifier.setEnabled(true);
        connect(&m_notifier, &QSocketNotifier::activated, this, [this] {
            char number = 0;
            if (::read(m_pipe[0], &number, 1) == 1)
                endBySignal(number);
        });
        for (const int number : endingSignals)
            handle(number, onSignal);
    }

    static void onSignal(int number)
    {
        const char byte = char(number);
        if (::write(current->m_pipe[1], &byte, 1) == 1)
            current->startGrace();
    }

    /// The alarm ends a program that is stuck. A later cause does not put it off.
    void startGrace()
    {
        if (!m_isInGrace.test_and_set())
            ::alarm(m_graceSeconds);
    }

    void endBySignal(int number)
    {
        keepWorkLast();
        handle(number, SIG_DFL);
        std::raise(number);
    }

    /// Qt calls exit() when it loses the display. That destroys this thread's own objects before any static one, while
    /// a function given to atexit() would run after the statics that saving needs have gone.
    static void watchExit()
    {
        struct Watch {
            ~Watch()
            {
                if (current)
                    current->keepWorkLast();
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
        startGrace();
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
    }

    static inline Shutdown* current = nullptr; // handlers take no argument

    const std::function<void()>& m_keepWork;
    unsigned m_graceSeconds;
    std::terminate_handler m_usualTerminate = nullptr;
    std::array<int, 2> m_pipe{-1, -1};
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    std::atomic_flag m_isInGrace;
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
