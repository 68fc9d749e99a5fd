#include "app/run_window.h"

#include "app/play/app_host.h"
#include "app/play/devices.h"
#include "app/play/game.h"
#include "app/settings/language.h"
#include "app/settings/settings.h"
#include "app/shutdown.h"
#include "editor/ui/controls.h"
#include "editor/ui/theme.h"
#include "editor/window/editor_window.h"

#include <QFileInfo>
#include <QSessionManager>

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

} // namespace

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

} // namespace gloam
