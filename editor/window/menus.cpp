#include "editor/window/menus.h"

#include "core/authoring/publish/shipped_games.h"
#include "core/authoring/qt/conversions.h"
#include "editor/tools/toolbox.h"
#include "editor/ui/theme.h"
#include "editor/window/commands/commands.h"
#include "editor/window/exchange_commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/level_tabs.h"
#include "editor/window/recent_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenuBar>

namespace gloam {
namespace {

struct Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)
};

void fillRecentMenu(QMenu& menu, FileCommands& files)
{
    menu.clear();
    const QStringList paths = recentFiles();
    for (const QString& path : paths) {
        QAction* action = menu.addAction(plainMenuText(QFileInfo(path).fileName()));
        action->setStatusTip(QDir::toNativeSeparators(path));
        QObject::connect(action, &QAction::triggered, &files, [&files, path] { files.open(path); });
    }
    menu.addSeparator();
    menu.addAction(Menus::tr("&Clear the list"), clearRecentFiles)->setEnabled(!paths.isEmpty());
}

/// Their titles are in their files, so this waits until the menu is first opened.
void fillShippedGamesMenu(QMenu& menu, FileCommands& files)
{
    for (const std::string& path : shippedGames().mid(1)) {
        QAction* action = menu.addAction(plainMenuText(toQt(titleOfShippedGame(path))));
        QObject::connect(action, &QAction::triggered, &files, [&files, path] { files.open(toQt(path)); });
    }
}

} // namespace

void fillMenuBar(QMenuBar& bar, Commands& commands, const LevelTabs& tabs, FileCommands& files,
                 const ExchangeCommands& exchange)
{
    QMenu* file = bar.addMenu(Menus::tr("&File"));
    commands.addTo(*file, {"file.new", "file.open"});
    QMenu* recent = file->addMenu(Menus::tr("Open &recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &files] { fillRecentMenu(*recent, files); });
    commands.addTo(*file, {"file.start-page", "", "file.save", "file.save-as", "file.close", ""});
    file->addMenu(Menus::tr("&Import"))->addActions(exchange.importActions());
    QMenu* exports = file->addMenu(Menus::tr("&Export"));
    commands.addTo(*exports, {"export.page", "export.pack", "export.gif", ""});
    exports->addActions(exchange.exportActions());
    commands.addTo(*file, {"", "file.settings", "", "file.quit"});

    const auto addTabMenu = [&](const QString& title, const std::function<void(QMenu&, const Workspace&)>& fill) {
        QMenu* menu = bar.addMenu(title);
        QObject::connect(&tabs, &LevelTabs::currentChanged, menu, [=, &tabs] {
            menu->clear();
            fill(*menu, tabs.current().workspace);
        });
    };
    addTabMenu(Menus::tr("&Edit"), [&commands](QMenu& menu, const Workspace& workspace) {
        menu.addActions(workspace.toolbox().editActions());
        commands.addTo(menu, {"", "edit.find", "edit.save-prefab", "", "level.settings"});
    });
    addTabMenu(Menus::tr("&Tools"), [&commands](QMenu& menu, const Workspace& workspace) {
        menu.addActions(workspace.toolbox().toolActions());
        commands.addTo(menu, {"", "level.maze", "level.solve", "panel.rating", "level.tune"});
    });
    addTabMenu(Menus::tr("&Arrange"),
               [](QMenu& menu, const Workspace& workspace) { menu.addActions(workspace.toolbox().arrangeActions()); });
    addTabMenu(Menus::tr("&View"),
               [](QMenu& menu, const Workspace& workspace) { menu.addActions(workspace.toolbox().viewActions()); });
    QMenu* game = bar.addMenu(Menus::tr("&Game"));
    commands.addTo(*game, {"game.new", "game.open", "game.campaign"});
    QMenu* shipped = game->addMenu(Menus::tr("Mo&re games"));
    shipped->setObjectName("shippedGamesMenu");
    QObject::connect(
        shipped, &QMenu::aboutToShow, shipped, [shipped, &files] { fillShippedGamesMenu(*shipped, files); },
        Qt::SingleShotConnection);
    commands.addTo(*game, {"", "game.save", "game.save-as", "game.close", "", "game.add-current", "game.add-files",
                           "game.add-new", "", "game.check", "game.solve"});
    addTabMenu(Menus::tr("&Play"), [&commands](QMenu& menu, const Workspace&) {
        commands.addTo(menu, {"play.playtest", "play.from-here", "play.game", "", "level.solve", ""});
        for (QAction* action : commands.all()) {
            if (action->objectName().startsWith("timeline."))
                menu.addAction(action);
        }
    });
    addTabMenu(Menus::tr("&Window"), [&commands](QMenu& menu, const Workspace& workspace) {
        menu.addActions(workspace.panelActions());
        commands.addTo(menu, {"", "panel.arrange", "panel.reset", "", "tab.next", "tab.previous"});
    });
    commands.addTo(*bar.addMenu(Menus::tr("&Help")), {"help.manual", "help.palette", "", "help.about"});
}

} // namespace gloam
