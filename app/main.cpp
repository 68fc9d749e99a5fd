// Wires the command line, the editor and the game together.
#include "app/cli/cli.h"
#include "app/play/app_host.h"
#include "app/play/devices.h"
#include "app/play/game.h"
#include "app/settings/settings.h"
#include "editor/canvas/theme.h"
#include "editor/editor_window.h"
#include "editor/panels/controls.h"

#include <QApplication>

#include <iostream>

namespace gloam {
namespace {

void runEditor(const QString& path)
{
    applyTheme();
    SettingsStore settings;
    AppHost host(settings);
    EditorWindow window(host);
    window.show();
    if (const QString problem = settings.loadProblem(); !problem.isEmpty())
        PlainMessageBox(QMessageBox::Warning, problem, QMessageBox::Ok, &window).exec();
    window.start(path);
    QApplication::exec();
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
    game.open();
    QApplication::exec();
}

} // namespace
} // namespace gloam

int main(int argc, char** argv)
{
    using namespace gloam;
    // Read before Qt's GUI takes out the options that it knows, so that both calls below see the same.
    const QStringList arguments = QCoreApplication(argc, argv).arguments();
    if (!needsDisplay(arguments))
        runWithoutDisplay();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("gloam");
    QApplication::setApplicationName("gloam");
    QApplication::setDesktopFileName("gloam");

    Translations translations(storedLanguage());
    const Windows windows{runEditor, [&](const QString& path) { runGame(path, translations); }};
    return runCommandLine(arguments, windows, std::cout, std::cerr);
}
