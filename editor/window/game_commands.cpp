#include "editor/window/game_commands.h"

#include "editor/ui/attempt.h"
#include "editor/window/commands/commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/game_files.h"
#include "editor/window/level_tabs.h"
#include "editor/window/template_list.h"

#include <QFileDialog>

namespace gloam {

GameCommands::GameCommands(QWidget& window, Host& host, LevelTabs& tabs, FileCommands& files, GameFiles& gameFiles,
                           Commands& commands)
    : m_window(window),
      m_host(host),
      m_tabs(tabs),
      m_files(files),
      m_gameFiles(gameFiles),
      m_game(gameFiles.game()),
      m_panel(m_game, m_verdicts, addCommands(commands))
{
    connect(&gameFiles, &GameFiles::finishing, &m_panel, &GamePanel::finishEditing);
    // Later, since the panel moves to the new tab, and must not do so in the middle of a click.
    connect(&m_panel, &GamePanel::openRequested, this, [this](const std::string& path) {
        QMetaObject::invokeMethod(this, [=, this] { m_gameFiles.openLevel(path); }, Qt::QueuedConnection);
    });
    connect(&m_panel, &GamePanel::sceneFileRequested, this, &GameCommands::chooseTitleScene);
    connectTabs();
}

void GameCommands::showPanel()
{
    m_tabs.current().workspace.showPanel("game");
}

GamePanel::Commands GameCommands::addCommands(Commands& commands)
{
    const auto addForGame = [&](const ActionSpec& spec, const std::function<void()>& run) {
        return commands.add(spec, run, [this] { return m_game.isOpen(); });
    };
    return {.begin = commands.list({"game.new", "game.open", "game.campaign"}),
            .add = {addForGame(
                        {"game.add-current", tr("Add &this level"), tr("Put the level that is in view into the game")},
                        [this] { addCurrent(); }),
                    addForGame({"game.add-files", tr("Add &levels from files…"), tr("Put levels into the game")},
                               [this] { addFiles(); }),
                    addForGame({"game.add-new", tr("Add a ne&w level…"), tr("Start a level, and put it into the game")},
                               [this] { addNew(); })},
            .save = commands.find("game.save"),
            .check = addForGame({"game.check", tr("Chec&k all"), tr("Look for problems in each of the game’s levels")},
                                [this] { judge(GameVerdicts::Task::Check); }),
            .solve =
                addForGame({"game.solve", tr("Sol&ve all"), tr("Look for a way to win each level, on each difficulty")},
                           [this] { judge(GameVerdicts::Task::Solve); }),
            .play = commands.addGeneral({"play.game",
                                         tr("Play the &game"),
                                         tr("Play the game that is open, or else Gloam’s own"),
                                         {{"Ctrl+F5"}},
                                         "gamepad"},
                                        [this] { play(); })};
}

void GameCommands::connectTabs()
{
    const auto showLevels = [this] { m_panel.showLevels(m_tabs.current().file.origin().path); };
    connect(&m_tabs, &LevelTabs::added, this, [=, this](LevelTab& tab) {
        connect(&tab.document.undoStack(), &QUndoStack::indexChanged, this, showLevels);
        connect(&tab.document, &Document::aboutToChange, &m_panel, &GamePanel::interruptRating);
    });
    connect(&m_tabs, &LevelTabs::stateChanged, this, showLevels);
    connect(&m_tabs, &LevelTabs::currentChanged, this, [=, this] {
        m_tabs.current().workspace.holdGamePanel(m_panel);
        showLevels();
    });
}

void GameCommands::add(const std::string& path)
{
    const Strings levels = m_game.game().levels;
    const std::ptrdiff_t row =
        std::ranges::find_if(levels, [&](const std::string& file) { return isSameFile(file, path); }) - levels.begin();
    const auto append = [&] {
        m_game.levelAt(path); // which says why, if it is no level
        m_game.edit([&](GameFile& game) { game.levels.append(path); });
    };
    if (row < levels.size())
        emit done(tr("“%1” is in the game already.").arg(Origin{path}.title()));
    else if (!m_gameFiles.catchUpOn({path}) ||
             !attempt(append, showInDialog(m_window, tr("The file could not be added."))))
        return;
    m_panel.selectLevel(row);
    showPanel();
}

void GameCommands::addFiles()
{
    for (const QString& path : QFileDialog::getOpenFileNames(
             &m_window, tr("Add levels"), QFileInfo(m_gameFiles.suggestedPath()).path(), FileCommands::levelFilter()))
        add(fromQt(path));
}

/// A game refers to files, so a level that has none is saved first.
void GameCommands::addCurrent()
{
    LevelTab& tab = m_tabs.current();
    const Origin& origin = tab.file.origin();
    const QString stem = QFileInfo(m_files.suggestedPath()).completeBaseName();
    if (origin.isOwn || m_game.needsFile(origin.path) || m_files.saveAs(tab, m_gameFiles.suggestedPathOfLevel(stem)))
        add(origin.path);
}

void GameCommands::addNew()
{
    if (const std::optional<Level> level = askForTemplate(m_window)) {
        m_files.create(*level);
        addCurrent();
    }
}

void GameCommands::chooseTitleScene()
{
    const std::string path = fromQt(QFileDialog::getOpenFileName(&m_window, tr("Choose the title scene"),
                                                                 QFileInfo(m_gameFiles.suggestedPath()).path(),
                                                                 FileCommands::levelFilter()));
    if (!path.empty() && m_gameFiles.catchUpOn({path}) &&
        attempt([&] { m_game.levelAt(path); }, showInDialog(m_window, tr("The file could not be added."))))
        m_game.edit([&](GameFile& game) { game.titleScene = path; });
}

void GameCommands::judge(GameVerdicts::Task task)
{
    m_gameFiles.finishEditing();
    if (!m_gameFiles.catchUpOn(m_game.game().levels))
        return;
    m_verdicts.start(task);
    m_panel.showVerdicts();
    showPanel();
}

void GameCommands::play()
{
    if (!m_game.isOpen())
        return m_host.openGame();
    m_gameFiles.finishEditing();
    const auto playPack = [&] {
        if (m_game.game().levels.isEmpty())
            throw Error(fromQt(tr("It has no levels.")));
        m_host.openGame(m_game.pack());
    };
    if (m_gameFiles.catchUpOn(m_game.game().files()))
        attempt(playPack, showInDialog(m_window, tr("The game cannot be played.")));
}

} // namespace gloam
