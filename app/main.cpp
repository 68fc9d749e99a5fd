// Wires the command line, the editor and the game together.
#include "app/cli/cli.h"
#include "app/cli/command.h"
#include "app/desktop/settings/language.h"
#include "app/desktop/settings/shared_settings.h"
#include "app/process.h"
#include "app/run_window.h"
#include "app/shutdown.h"

#include <QDir>

#include <iostream>

namespace gloam {
namespace {

/// With a slash between folders, on any system.
QStringList argumentsOf(int argc, char** argv)
{
    QStringList arguments = QCoreApplication(argc, argv).arguments();
    for (QString& argument : arguments)
        argument = QDir::fromNativeSeparators(argument);
    return arguments;
}

[[noreturn]] void refuseWithoutDisplay(const QString& cause)
{
    const Translations translations(storedLanguage());
    const QString message = QApplication::translate(
        "Main", "cannot open a window: %1\nThe editor and the game need a display; the other commands do not.");
    std::cerr << "gloam: " << message.arg(cause).toStdString() << '\n';
    exitAtOnce(int(ExitStatus::Failed));
}

} // namespace
} // namespace gloam

int main(int argc, char** argv)
{
    using namespace gloam;
    prepareProcess();
    QApplication::setOrganizationName("gloam");
    QApplication::setApplicationName("gloam");
    QApplication::setDesktopFileName("gloam");

    // Read before Qt's GUI takes out the options that it knows, so that both calls below see the same.
    const QStringList arguments = argumentsOf(argc, argv);
    if (needsDisplay(arguments))
        prepareProcessForGui();
    else
        runWithoutDisplay();
    std::optional<Application> application;
    connectToDisplay([&] { application.emplace(argc, argv); }, refuseWithoutDisplay);

    Translations translations(storedLanguage());
    const Windows windows{runEditor, [&](const QString& path) { runGame(path, translations); }};
    const int status = runCommandLine(arguments, windows, std::cout, std::cerr);
    if (!needsDisplay(arguments))
        exitAtOnce(status); // all is written, and on its way out Qt would load the list of fonts only to free it
    return status;
}
