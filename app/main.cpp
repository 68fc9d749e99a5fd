// Wires the command line, the editor and the game together.
#include "app/cli/cli.h"
#include "app/cli/command.h"
#include "app/play/app_host.h"
#include "app/play/devices.h"
#include "app/play/game.h"
#include "app/play/shutdown.h"
#include "app/settings/settings.h"
#include "editor/canvas/theme.h"
#include "editor/editor_window.h"
#include "editor/panels/controls.h"

#include <QApplication>
#include <QFileInfo>
#include <QSessionManager>

#include <csignal>
#include <iostream>

namespace gloam {
namespace {

/// A desktop that restores its session starts the program again with `words` and the level's path, if there is one.
void restartWith(QObject& window, const QStringList& words, const std::function<QString()>& levelPath)
{
    QObject::connect(qApp, &QApplication::saveStateRequest, &window, [=](QSessionManager& session) {
        QStringList command = session.restartCommand() + words;
        if (const QFileInfo level(levelPath()); level.exists())
            command.append(level.absoluteFilePath());
        session.setRestartCommand(command);
    });
}

void runEditor(const QString& path)
{
    applyTheme();
    SettingsStore settings;
    AppHost host(settings);
    EditorWindow window(host);
    window.show();
    restartWith(window, {}, [&] { return window.levelPath(); });
    QObject::connect(qApp, &QApplication::commitDataRequest, &window, &EditorWindow::keepWork);
    const auto start = [&] {
        if (const QString problem = settings.loadProblem(); !problem.isEmpty())
            PlainMessageBox(QMessageBox::Warning, problem, QMessageBox::Ok, &window).exec();
        window.start(path);
    };
    runKeepingWork(start, [&] {
        window.keepWork();
        host.closeGame();
    });
}

void runGame(const QString& path, Translations& translations)
{
    if (!path.isEmpty())
        PlayableLevel::open(path); // a bad one is the command line's error, before any window shows
    applyTheme();
    SettingsStore settings;
    QObject::connect(&settings, &SettingsStore::changed, [&] { translations.install(settings.current().language); });
    Game game(settings, std::make_shared<Devices>(settings), path);
    if (const QString problem = settings.loadProblem(); !problem.isEmpty())
        game.showNotice(problem + "\n\n" + game.scores().loadProblem());
    restartWith(game, {"play"}, [&] { return path; });
    runKeepingWork([&] { game.open(); }, [&] { game.close(); });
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
    if (!needsDisplay(arguments))
        runWithoutDisplay();
    else
        std::signal(SIGPIPE, SIG_IGN); // an export to a pipe that nobody reads must not end the editor
    std::optional<Application> application;
    connectToDisplay([&] { application.emplace(argc, argv); }, refuseWithoutDisplay);

    Translations translations(storedLanguage());
    const Windows windows{runEditor, [&](const QString& path) { runGame(path, translations); }};
    return runCommandLine(arguments, windows, std::cout, std::cerr);
}
