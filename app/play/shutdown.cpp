#include "app/play/shutdown.h"

#include <QEvent>
#include <QSocketNotifier>
#include <QThread>

#include <array>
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
    explicit Shutdown(const std::function<void()>& keepWork) : m_keepWork(keepWork)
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
    /// How long the main thread has to answer. After that it is taken to be stuck.
    static constexpr unsigned graceSeconds = 30;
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
            ::alarm(graceSeconds);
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
        self.m_reserve.reset();
        ::alarm(graceSeconds);
        const std::exception_ptr failure = std::current_exception();
        if (QThread::currentThread() != self.thread()) {
            // The work belongs to the main thread. If that does not come, it is waiting for this one.
            QMetaObject::invokeMethod(&self, [&] { self.endByFailure(failure); }, Qt::QueuedConnection);
            QThread::sleep(graceSeconds / 3);
        }
        self.endByFailure(failure);
    }

    [[noreturn]] void endByFailure(const std::exception_ptr& failure)
    {
        keepWorkLast();
        report(failure);
        std::_Exit(2);
    }

    void keepWorkLast()
    {
        m_ending.lock(); // for good, so that a second cause waits for the first to end the program
        try {
            m_keepWork();
        } catch (...) {
            report(std::current_exception());
        }
    }

    static void report(const std::exception_ptr& failure)
    {
        std::fprintf(stderr, "gloam: %s\n", qUtf8Printable(tr("had to stop: %1").arg(causeOf(failure))));
    }

    static QString causeOf(const std::exception_ptr& failure)
    {
        try {
            std::rethrow_exception(failure ? failure : std::make_exception_ptr(0));
        } catch (const std::bad_alloc&) {
            return tr("there is not enough memory");
        } catch (const std::exception& error) {
            return QString::fromUtf8(error.what());
        } catch (...) {
            return tr("the cause is unknown");
        }
    }

    static inline Shutdown* current = nullptr; // handlers take no argument

    const std::function<void()>& m_keepWork;
    std::terminate_handler m_usualTerminate = nullptr;
    std::array<int, 2> m_pipe{-1, -1};
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    std::recursive_mutex m_ending;
    std::unique_ptr<char[]> m_reserve = std::make_unique_for_overwrite<char[]>(reserveBytes);
};

} // namespace

void runKeepingWork(const std::function<void()>& start, const std::function<void()>& keepWork)
{
    Shutdown shutdown(keepWork);
    QMetaObject::invokeMethod(&shutdown, start, Qt::QueuedConnection);
    Application::exec();
}

} // namespace gloam
