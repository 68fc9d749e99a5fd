#include "app/process.h"

#include <QSocketNotifier>
#include <QThread>

#include <array>
#include <atomic>
#include <csignal>

#include <fcntl.h>
#include <unistd.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gloam {

void prepareProcess()
{
    std::signal(SIGXFSZ, SIG_IGN); // a write past the limit on file size then fails like any other
}

void prepareProcessForGui()
{
    std::signal(SIGPIPE, SIG_IGN); // an export to a pipe that nobody reads must not end the editor
#ifdef __GLIBC__
    // Each thread would get a heap that takes 64 MiB of address space, though most of the editor's threads are idle.
    mallopt(M_ARENA_MAX, QThread::idealThreadCount() + 1);
#endif
}

void exitAtOnce(int status)
{
    std::_Exit(status);
}

/// The self-pipe trick: a handler may do next to nothing, so it passes the signal's number to the event loop.
class EndRequests::Listener {
public:
    Listener(std::function<void()> keepWork, unsigned graceSeconds)
        : m_keepWork(std::move(keepWork)), m_graceSeconds(graceSeconds)
    {
        if (::pipe2(m_pipe.data(), O_CLOEXEC | O_NONBLOCK) != 0)
            return;
        current = this;
        m_notifier.setSocket(m_pipe[0]);
        m_notifier.setEnabled(true);
        QObject::connect(&m_notifier, &QSocketNotifier::activated, &m_notifier, [this] {
            char number = 0;
            if (::read(m_pipe[0], &number, 1) == 1)
                endBySignal(number);
        });
        for (const int number : endingSignals)
            handle(number, onSignal);
    }

    ~Listener()
    {
        for (const int number : endingSignals)
            handle(number, SIG_DFL);
        m_notifier.setEnabled(false);
        for (const int end : m_pipe)
            ::close(end);
    }

    Q_DISABLE_COPY_MOVE(Listener)

    void startGrace()
    {
        if (!m_isInGrace.test_and_set())
            ::alarm(m_graceSeconds);
    }

private:
    static constexpr std::array endingSignals{SIGTERM, SIGINT, SIGHUP};

    /// A signal that the program was started to ignore, as by nohup, stays ignored.
    static void handle(int number, void (*handler)(int))
    {
        if (std::signal(number, handler) == SIG_IGN)
            std::signal(number, SIG_IGN);
    }

    static void onSignal(int number)
    {
        const char byte = char(number);
        if (::write(current->m_pipe[1], &byte, 1) == 1)
            current->startGrace();
    }

    void endBySignal(int number)
    {
        m_keepWork();
        handle(number, SIG_DFL);
        std::raise(number);
    }

    static inline Listener* current = nullptr; // a handler is told only the number

    std::function<void()> m_keepWork;
    unsigned m_graceSeconds;
    std::array<int, 2> m_pipe{-1, -1};
    QSocketNotifier m_notifier{QSocketNotifier::Read};
    std::atomic_flag m_isInGrace;
};

EndRequests::EndRequests(std::function<void()> keepWork, unsigned graceSeconds)
    : m_listener(std::make_unique<Listener>(std::move(keepWork), graceSeconds))
{
}

EndRequests::~EndRequests() = default;

void EndRequests::startGrace()
{
    m_listener->startGrace();
}

} // namespace gloam
