// Wires the command line, the editor and the game together.
#include "app/cli/cli.h"
#include "app/cli/command.h"
#include "app/desktop/settings/language.h"
#include "app/desktop/settings/shared_settings.h"
#include "app/run_window.h"
#include "app/shutdown.h"

#include <csignal>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>

#include <QThread>
#endif

namespace gloam {
namespace {

void prepareForWindows()
{
    std::signal(SIGPIPE, SIG_IGN); // an export to a pipe that nobody reads must not end the editor
#ifdef __GLIBC__
    // Each thread would get a heap that takes 64 MiB of address space, though most of the editor's threads are idle.
    mallopt(M_ARENA_MAX, QThread::idealThreadCount() + 1);
#endif
}

[[noreturn]] void refuseWithoutDisplay(const QString& cause)
{
    const Translations translations(storedLanguage());
    const QString message = QApplication::translate(
        "Main", "cannot open a window: %1\nThe editor and the game need a display; the other commands do not.");
    std::cerr << "gloam: " << message.arg(cause).toStdString() << '\n';
    std::_Exit(int(ExitStatus::Failed));
}

} // namespace
} // namespace gloam

int main(int argc, char** argv)
{
    using namespace gloam;
    std::signal(SIGXFSZ, SIG_IGN); // a write past the limit on file size then fails like any other
    QApplication::setOrganizationName("gloam");
    QApplication::setApplicationName("gloam");
    QApplication::setDesktopFileName("gloam");

    // Read before Qt's GUI takes out the options that it knows, so that both calls below see the same.
    const QStringList arguments = QCoreApplication(argc, argv).arguments();
    if (needsDisplay(arguments))
        prepareForWindows();
    else
        runWithoutDisplay();
    std::optional<Application> application;
    connectToDisplay([&] { application.emplace(argc, argv); }, refuseWithoutDisplay);

    Translations translations(storedLanguage());
    const Windows windows{runEditor, [&](const QString& path) { runGame(path, translations); }};
    const int status = runCommandLine(arguments, windows, std::cout, std::cerr);
    if (!needsDisplay(arguments))
        std::_Exit(status); // all is written, and on its way out Qt would load the list of fonts only to free it
    return status;
}
