#include "app/run_window.h"

#include "app/desktop/app_host.h"
#include "app/desktop/game_window.h"
#include "app/desktop/settings/language.h"
#include "app/shutdown.h"
#include "core/authoring/audio/sdl_subsystem.h"
#include "core/authoring/qt/conversions.h"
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
    loadSdl();
    applyTheme();
    SharedSettings settings;
    AppHost host(settings);
    EditorWindow window(host);
    window.show();
    restartWith(window, {}, [&] { return window.levelPath(); });
    QObject::connect(qApp, &QApplication::commitDataRequest, &window, &EditorWindow::keepWork);
    const auto start = [&] {
        if (const std::string problem = settings.loadProblem(); !problem.empty())
            PlainMessageBox(QMessageBox::Warning, toQt(problem), QMessageBox::Ok, &window).exec();
        window.start(path);
    };
    runKeepingWork(start, [&] {
        window.keepWork();
        host.closeGame();
    });
}

void runGame(const QString& path, Translations& translations)
{
    applyTheme();
    SharedSettings settings;
    QObject::connect(&settings, &SharedSettings::changed, [&] { translations.install(settings.current().language); });
    GameWindow game(settings, std::make_shared<Devices>(settings), fromQt(path));
    if (const std::string problem = settings.loadProblem(); !problem.empty())
        game.loop().showNotice(problem + "\n\n" + game.loop().scores().loadProblem());
    restartWith(game, {"play"}, [&] { return toQt(game.path()); });
    runKeepingWork([&] { game.open(); }, [&] { game.close(); });
}

} // namespace gloam
