#include "editor/window/game_commands.h"

#include "core/files/level_file.h"
#include "core/files/presets.h"
#include "core/level/indexing.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/progress_dialog.h"
#include "editor/window/commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/file_questions.h"
#include "editor/window/level_tabs.h"
#include "editor/window/recent_files.h"
#include "editor/window/template_list.h"

#include <QFileDialog>

namespace gloam {
namespace {

/// "stem.json" in `folder`, with a number if there is such a file or it is `taken`.
QString freePathIn(const QDir& folder, const QString& stem, const QString& taken = {})
{
    for (int number = 1;; ++number) {
        const QFileInfo file(folder, stem + (number > 1 ? '-' + QString::number(number) : "") + ".json");
        if (!file.exists() && !file.isSymLink() && file.filePath().compare(taken, Qt::CaseInsensitive) != 0)
            return file.absoluteFilePath();
    }
}

} // namespace

GameCommands::GameCommands(QWidget& window, Host& host, LevelTabs& tabs, FileCommands& files, Commands& commands,
                           Notices& notices)
    : m_window(window),
      m_host(host),
      m_tabs(tabs),
      m_files(files),
      m_notices(notices),
      m_game([&tabs](const std::string& path) -> const Level* {
          const LevelTab* tab = tabs.find(path);
          return tab ? &tab->document.level() : nullptr;
      }),
      m_panel(m_game, m_verdicts, addCommands(commands))
{
    files.openGame = [this](const QString& path) { return open(path); };
    connect(&files, &FileCommands::gotOwnFile, &m_game, &GameDocument::follow);
    connect(&m_game, &GameDocument::changed, &commands, &Commands::update);
    connect(&m_autosave, &GameAutosave::failed, &files, &FileCommands::noticeFailingAutosave);
    // Later, since the panel moves to the new tab, and must not do so in the middle of a click.
    connect(&m_panel, &GamePanel::openRequested, this, [this](const std::string& path) {
        QMetaObject::invokeMethod(this, [=, this] { openLevel(path); }, Qt::QueuedConnection);
    });
    connect(&m_panel, &GamePanel::sceneFileRequested, this, &GameCommands::chooseTitleScene);
    connectTabs();
}

GamePanel::Commands GameCommands::addCommands(Commands& commands)
{
    const auto addForGame = [&](const ActionSpec& spec, const std::function<void()>& run) {
        return commands.add(spec, run, [this] { return m_game.isOpen(); });
    };
    addForGame({"game.save-as", tr("Save game &as…"), tr("Save the game under another name, and its changed levels")},
               [this] { saveWithLevels([this] { return saveAs(); }); });
    addForGame({"game.close", tr("&Close game"), tr("Close the game; the tabs stay")}, [this] { close(); });
    return {
        .begin = {commands.addGeneral({"game.new", tr("&New game"), tr("Start a game, to chain levels in"), {}, "game"},
                                      [this] { create(); }),
                  commands.addGeneral({"game.open", tr("&Open a game…"), tr("Open a game file or a pack")},
                                      [this] { chooseAndOpen(); }),
                  commands.addGeneral({"game.campaign",
                                       tr("Open the ca&mpaign"),
                                       tr("Open the game that comes with Gloam, to study or change it"),
                                       {},
                                       "route"},
                                      [this] { open(toQt(shippedGame())); })},
        .add = {addForGame(
                    {"game.add-current", tr("Add &this level"), tr("Put the level that is in view into the game")},
                    [this] { addCurrent(); }),
                addForGame({"game.add-files", tr("Add &levels from files…"), tr("Put levels into the game")},
                           [this] { addFiles(); }),
                addForGame({"game.add-new", tr("Add a ne&w level…"), tr("Start a level, and put it into the game")},
                           [this] { addNew(); })},
        .save = addForGame({"game.save", tr("&Save game"), tr("Save the game and its changed levels"), {}, "save"},
                           [this] { saveWithLevels([this] { return save(); }); }),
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
    });
    connect(&m_tabs, &LevelTabs::stateChanged, this, showLevels);
    connect(&m_tabs, &LevelTabs::currentChanged, this, [=, this] {
        m_tabs.current().workspace.holdGamePanel(m_panel);
        showLevels();
    });
}

QString GameCommands::suggestedPath() const
{
    const Origin& origin = m_game.origin();
    if (origin.isOwn)
        return toQt(origin.path);
    const QFileInfo source(toQt(origin.path));
    const QFileInfo near(origin.path.empty() ? toQt(m_game.game().levels.value(0)) : source.filePath());
    const bool hasFolder = near.exists() && !isBuiltInPath(fromQt(near.filePath()));
    return freePathIn(hasFolder ? near.path() : recentFolder(),
                      origin.path.empty() ? tr("game") : source.completeBaseName());
}

bool GameCommands::isInUse(const std::string& path) const
{
    const auto isThatFile = [&](const std::string& file) { return isSameFile(file, path); };
    return m_tabs.find(path) || std::ranges::any_of(m_game.game().files(), isThatFile) ||
           (m_game.origin().isOwn && isThatFile(m_game.origin().path));
}

void GameCommands::finishEditing()
{
    m_panel.finishEditing();
    m_tabs.current().workspace.finishEditing();
}

bool GameCommands::open(const QString& path)
{
    if (isSameFile(m_game.origin().path, fromQt(path)) && !m_game.origin().isOutdated()) {
        showPanel();
        return true;
    }
    std::optional<LoadedGame> loaded;
    const QString text = tr("Opening “%1”…").arg(QFileInfo(path).fileName());
    const auto read = [file = fromQt(path)](Progress&) { return loadGame(file); };
    attempt([&] { loaded = computeLong(m_window, text, OnCancel::Abandon, read); },
            showInDialog(m_window, tr("The file could not be opened.")));
    if (!loaded || !close())
        return false;

    Warnings warnings = loaded->warnings;
    for (const auto& [file, stored] : std::as_const(loaded->levels)) {
        if (stored.failure)
            warnings.append(stored.failure->message());
    }
    const std::string first = loaded->game.levels.value(0);
    const bool opensFirst = m_tabs.isBlank() && loaded->levels.value(first).level;
    m_game.take(std::move(*loaded));
    if (opensFirst)
        openLevel(first);
    if (!isBuiltInPath(m_game.origin().path))
        addRecentFile(toQt(m_game.origin().path));
    announceOpened(warnings);
    return true;
}

bool GameCommands::settle()
{
    finishEditing();
    return !m_game.isModified() || settleChanges(m_window, m_game.title(), [this] { return save(); });
}

bool GameCommands::recover(const std::shared_ptr<RecoverySlot>& slot)
{
    LoadedGame work;
    if (!attempt([&] { work = GameAutosave::read(*slot); },
                 showInDialog(m_window, tr("The work could not be recovered."))) ||
        !settle())
        return false;
    const Warnings warnings = work.warnings;
    m_autosave.recover(slot, std::move(work));
    announceOpened(warnings);
    return true;
}

void GameCommands::showPanel()
{
    emit opened();
    m_tabs.current().workspace.showPanel("game");
}

void GameCommands::announceOpened(const Warnings& warnings)
{
    if (!warnings.isEmpty())
        m_notices.post({"gameWarnings", tr("“%1” is open. Note:").arg(m_game.title()), warnings});
    showPanel();
}

void GameCommands::create()
{
    if (!close())
        return;
    m_game.take({});
    showPanel();
}

void GameCommands::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a game"), recentFolder(),
                                                      tr("Games and packs (*.json *.gloam);;All files (*)"));
    if (!path.isEmpty())
        m_files.open(path);
}

/// The untouched levels of a pack go with it, or they would stand in for those of a later pack of that name.
bool GameCommands::close()
{
    if (!settle())
        return false;
    for (LevelTab* tab : QList(m_tabs.all())) {
        const std::string path = tab->file.origin().path;
        if (m_game.needsFile(path) && !isBuiltInPath(path) && !tab->file.isModified())
            m_files.close(*tab);
    }
    m_game.close();
    m_notices.dismiss("gameWarnings");
    return true;
}

bool GameCommands::save()
{
    const Origin origin = m_game.origin();
    if (!origin.isOwn)
        return saveAs();
    return (!origin.isOutdated() || mayOverwriteNewer(m_window, origin.title())) && write(origin.path);
}

bool GameCommands::saveAs()
{
    const bool bringsLevels =
        std::ranges::any_of(m_game.game().files(), std::bind_front(&GameDocument::needsFile, &m_game));
    const QString title = bringsLevels ? tr("Save the game, with its levels beside it") : tr("Save the game");
    const std::string path = askWhereToSave(m_window, title, suggestedPath(), tr("Gloam game (*.json)"), "json");
    return !path.empty() && write(path);
}

void GameCommands::saveWithLevels(const std::function<bool()>& saveGame)
{
    finishEditing();
    if (!saveGame())
        return;
    for (const std::string& path : m_game.game().files()) {
        if (LevelTab* tab = m_tabs.find(path); tab && tab->file.isModified() && !m_files.save(*tab))
            return;
    }
    if (!m_game.isModified() || save()) // an imported map that has just become a level changes the game again
        emit done(tr("Saved “%1”.").arg(m_game.title()));
}

bool GameCommands::write(const std::string& path)
{
    const auto writeAll = [&] {
        const Origin& origin = m_game.origin();
        if (isSameFile(origin.path, path) ? !origin.isOwn : isInUse(path))
            throw Error(fromQt(tr("that file is in use; choose another name")), {}, path);
        giveFilesToLevels(path);
        m_game.saveAs(path);
    };
    if (!attempt(writeAll, showInDialog(m_window, tr("The game was not saved."))))
        return false;
    addRecentFile(toQt(m_game.origin().path));
    return true;
}

/// Their names were chosen by whoever made the pack, so none may take the place of a file that is there.
void GameCommands::giveFilesToLevels(const std::string& gamePath)
{
    const QFileInfo game(toQt(gamePath));
    for (const std::string& from : m_game.game().files()) {
        if (!m_game.needsFile(from))
            continue;
        const std::string to = fromQt(freePathIn(game.absoluteDir(), toQt(baseNameOf(from)), game.absoluteFilePath()));
        if (LevelTab* tab = m_tabs.find(from))
            tab->file.saveAs(to);
        else
            saveLevel(m_game.levelAt(from), to);
        m_game.follow(from, to);
    }
}

void GameCommands::openLevel(const std::string& path)
{
    if (!m_game.needsFile(path) || m_tabs.find(path)) {
        m_files.open(toQt(path));
        return;
    }
    const auto unpack = [&] {
        const Level level = m_game.levelAt(path);
        m_files.take({level, indexWalls(level), {path}});
    };
    attempt(unpack, showInDialog(m_window, tr("The file could not be opened."), path));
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
    else if (!attempt(append, showInDialog(m_window, tr("The file could not be added."))))
        return;
    m_panel.selectLevel(row);
    showPanel();
}

void GameCommands::addFiles()
{
    for (const QString& path : QFileDialog::getOpenFileNames(
             &m_window, tr("Add levels"), QFileInfo(suggestedPath()).path(), FileCommands::levelFilter()))
        add(fromQt(path));
}

/// A game refers to files, so a level that has none is saved first.
void GameCommands::addCurrent()
{
    LevelTab& tab = m_tabs.current();
    const Origin& origin = tab.file.origin();
    const QString stem = QFileInfo(m_files.suggestedPath()).completeBaseName();
    if (origin.isOwn || m_game.needsFile(origin.path) ||
        m_files.saveAs(tab, freePathIn(QFileInfo(suggestedPath()).dir(), stem)))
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
    const std::string path = fromQt(QFileDialog::getOpenFileName(
        &m_window, tr("Choose the title scene"), QFileInfo(suggestedPath()).path(), FileCommands::levelFilter()));
    if (!path.empty() &&
        attempt([&] { m_game.levelAt(path); }, showInDialog(m_window, tr("The file could not be added."))))
        m_game.edit([&](GameFile& game) { game.titleScene = path; });
}

void GameCommands::judge(GameVerdicts::Task task)
{
    finishEditing();
    m_verdicts.start(task);
    m_panel.showVerdicts();
    showPanel();
}

void GameCommands::play()
{
    if (!m_game.isOpen())
        return m_host.openGame();
    finishEditing();
    const auto playPack = [&] {
        if (m_game.game().levels.isEmpty())
            throw Error(fromQt(tr("It has no levels.")));
        m_host.openGame(m_game.pack());
    };
    attempt(playPack, showInDialog(m_window, tr("The game cannot be played.")));
}

} // namespace gloam
