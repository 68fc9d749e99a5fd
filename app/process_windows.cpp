#include "app/process.h"

#include <QAbstractNativeEventFilter>
#include <QCoreApplication>
#include <QSettings>

#include <chrono>
#include <cstdio>
#include <iostream>
#include <sstream>
#include <thread>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace gloam {
namespace {

const UINT usualCodePage = GetConsoleOutputCP();

/// Errors that have no console to go to, as when a shortcut starts gloam.exe.
std::stringbuf unseenErrors;

void finish()
{
    SetConsoleOutputCP(usualCodePage); // the console outlives the program
    if (const QString errors = QString::fromStdString(unseenErrors.str()); !errors.isEmpty())
        MessageBoxW(nullptr, errors.toStdWString().c_str(), L"Gloam", MB_ICONERROR);
}

} // namespace

void prepareProcess()
{
    // What is printed is UTF-8 with plain line feeds, as on any other system.
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        std::setvbuf(stream, nullptr, _IOFBF, 1 << 16); // or a console gets a character's bytes one by one
    }
    SetConsoleOutputCP(CP_UTF8);
    if (!GetStdHandle(STD_ERROR_HANDLE))
        std::cerr.rdbuf(&unseenErrors);
    std::atexit(finish);

    QSettings::setDefaultFormat(QSettings::IniFormat); // a file that can be copied, not the registry
}

void prepareProcessForGui() {}

void exitAtOnce(int status)
{
    finish();
    std::_Exit(status);
}

/// Hears the console, which calls on a thread of its own, and the end of the session, after which no code runs.
class EndRequests::Listener : public QObject, public QAbstractNativeEventFilter {
public:
    Listener(std::function<void()> keepWork, unsigned graceSeconds)
        : m_keepWork(std::move(keepWork)), m_grace(graceSeconds)
    {
        current = this;
        SetConsoleCtrlHandler(onConsoleEvent, TRUE);
        qApp->installNativeEventFilter(this);
    }

    ~Listener() override { SetConsoleCtrlHandler(onConsoleEvent, FALSE); }

    Q_DISABLE_COPY_MOVE(Listener)

    bool nativeEventFilter(const QByteArray&, void* message, qintptr*) override
    {
        if (const MSG& event = *static_cast<const MSG*>(message); event.message == WM_ENDSESSION && event.wParam)
            m_keepWork();
        return false;
    }

    void startGrace() const
    {
        std::thread([grace = m_grace] {
            std::this_thread::sleep_for(grace);
            end();
        }).detach();
    }

private:
    static void end() { TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT); }

    /// Windows ends the process when this returns.
    static BOOL WINAPI onConsoleEvent(DWORD)
    {
        const std::chrono::seconds grace = current->m_grace;
        QMetaObject::invokeMethod(current, [] {
            current->m_keepWork();
            end();
        });
        std::this_thread::sleep_for(grace);
        return FALSE;
    }

    static inline Listener* current = nullptr; // a handler is told only the event

    std::function<void()> m_keepWork;
    std::chrono::seconds m_grace;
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
