// Keeps the user's work when the program ends by any other way than the closing of its windows.
#pragma once

#include <QApplication>

#include <functional>

namespace gloam {

/// An exception that leaves an event's handler ends the program there, since Qt's widgets do not survive unwinding.
class Application : public QApplication {
public:
    using QApplication::QApplication;
    bool notify(QObject* receiver, QEvent* event) noexcept override
    {
        // Volatile, so that code follows the call. Windows looks for no handler in a frame that is about to return.
        const volatile bool isHandled = QApplication::notify(receiver, event);
        return isHandled;
    }
};

/// Runs the Application's event loop, beginning with `start`, and calls `keepWork` before the program ends:
///
/// - on SIGTERM, SIGINT or SIGHUP, or on Windows the closing of its console or Ctrl+C, which then ends it as usual;
/// - when the desktop session ends, without asking the windows, whose questions nobody would answer;
/// - when the display is lost;
/// - on an exception that nothing catches, on any thread. The cause is printed and the exit status is 2.
///
/// `keepWork` must ask nothing, and do nothing where the user has settled the work already. It runs only on
/// the main thread. If that has not done it `graceSeconds` after the first cause, the program ends without it.
void runKeepingWork(const std::function<void()>& start, const std::function<void()>& keepWork,
                    unsigned graceSeconds = 30);

} // namespace gloam
