#include "editor/window/menus.h"

#include "editor/tools/toolbox.h"
#include "editor/ui/theme.h"
#include "editor/window/commands.h"
#include "editor/window/exchange_commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/recent_files.h"
#include "editor/window/workspace.h"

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

} // namespace

void fillMenuBar(QMenuBar& bar, Commands& commands, const Workspace& workspace, FileCommands& files,
                 const ExchangeCommands& exchange)
{
    QMenu* file = bar.addMenu(Menus::tr("&File"));
    file->addActions(commands.list({"file.new", "file.open"}));
    QMenu* recent = file->addMenu(Menus::tr("Open &recent"));
    recent->setObjectName("recentMenu");
    QObject::connect(recent, &QMenu::aboutToShow, recent, [recent, &files] { fillRecentMenu(*recent, files); });
    file->addActions(commands.list({"file.start-page", "", "file.save", "file.save-as", ""}));
    file->addMenu(Menus::tr("&Import"))->addActions(exchange.importActions());
    file->addMenu(Menus::tr("&Export"))->addActions(exchange.exportActions());
    file->addActions(commands.list({"", "file.settings", "", "file.quit"}));

    const Toolbox& toolbox = workspace.toolbox();
    bar.addMenu(Menus::tr("&Edit"))
        ->addActions(toolbox.editActions() +
                     commands.list({"", "edit.find", "edit.save-prefab", "", "level.settings"}));
    bar.addMenu(Menus::tr("&Tools"))
        ->addActions(toolbox.toolActions() + commands.list({"", "level.maze", "level.solve"}));
    bar.addMenu(Menus::tr("&Arrange"))->addActions(toolbox.arrangeActions());
    bar.addMenu(Menus::tr("&View"))->addActions(toolbox.viewActions());

    QMenu* play = bar.addMenu(Menus::tr("&Play"));
    play->addActions(commands.list({"play.playtest", "play.from-here", "play.game", "", "level.solve", ""}));
    for (QAction* action : commands.all()) {
        if (action->objectName().startsWith("timeline."))
            play->addAction(action);
    }

    bar.addMenu(Menus::tr("&Window"))
        ->addActions(workspace.panelActions() + commands.list({"", "panel.arrange", "panel.reset"}));
    bar.addMenu(Menus::tr("&Help"))->addActions(commands.list({"help.manual", "help.palette", "", "help.about"}));
}

} // namespace gloam
