#include "editor/window/game_files.h"

#include "core/files/level_file.h"
#include "core/files/presets.h"
#include "core/level/indexing.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/progress_dialog.h"
#include "editor/window/commands/commands.h"
#include "editor/window/file_commands.h"
#include "editor/window/file_questions.h"
#include "editor/window/level_tabs.h"
#include "editor/window/recent_files.h"

#include <QFileDialog>
#include <QRegularExpression>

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

/// "night-shift" for "Night shift!". Empty if the title has no letter or digit.
QString fileStemOfTitle(const std::string& title)
{
    constexpr int longest = 48;
    static const QRegularExpression gaps(R"([^\p{L}\p{M}\p{N}]+)");
    const QString start = QString::fromStdU32String(toQt(title).toLower().toStdU32String().substr(0, longest));
    return start.split(gaps, Qt::SkipEmptyParts).join('-');
}

} // namespace

GameFiles::GameFiles(QWidget& window, LevelTabs& tabs, FileCommands& files, Commands& commands, Notices& notices)
    : m_window(window),
      m_tabs(tabs),
      m_files(files),
      m_notices(notices),
      m_game([&tabs](const std::string& path) -> const Level* {
          const LevelTab* tab = tabs.find(path);
          return tab ? &tab->document.level() : nullptr;
      })
{
    const auto hasGame = [this] { return m_game.isOpen(); };
    commands.addGeneral({"game.new", tr("&New game"), tr("Start a game, to chain levels in"), {}, "game"},
                        [this] { create(); });
    commands.addGeneral({"game.open", tr("&Open a game…"), tr("Open a game file or a pack")},
                        [this] { chooseAndOpen(); });
    commands.addGeneral({"game.campaign",
                         tr("Open the ca&mpaign"),
                         tr("Open the game that comes with Gloam, to study or change it"),
                         {},
                         "route"},
                        [this] { open(toQt(shippedGame())); });
    commands.add(
        {"game.save", tr("&Save game"), tr("Save the game and its changed levels"), {}, "save"},
        [this] { saveWithLevels([this] { return save(); }); }, hasGame);
    commands.add(
        {"game.save-as", tr("Save game &as…"), tr("Save the game under another name, and its changed levels")},
        [this] { saveWithLevels([this] { return saveAs(); }); }, hasGame);
    commands.add(
        {"game.close", tr("&Close game"), tr("Close the game; your own levels stay open")}, [this] { close(); },
        hasGame);

    files.openGame = [this](const QString& path) { return open(path); };
    files.protectGameFile = [this](const std::string& path) { protectGameFile(path); };
    connect(&files, &FileCommands::gotOwnFile, &m_game, &GameDocument::follow);
    connect(&m_game, &GameDocument::changed, &commands, &Commands::update);
    connect(&m_autosave, &GameAutosave::failed, &files, &FileCommands::noticeFailingAutosave);
}

QString GameFiles::suggestedPath() const
{
    const Origin& origin = m_game.origin();
    if (origin.isOwn)
        return toQt(origin.path);
    const QFileInfo source(toQt(origin.path));
    const QFileInfo near(origin.path.empty() ? toQt(m_game.game().levels.value(0)) : source.filePath());
    const bool hasFolder = near.exists() && !isBuiltInPath(fromQt(near.filePath()));
    const QString stem = origin.path.empty() ? fileStemOfTitle(m_game.game().title) : source.completeBaseName();
    return freePathIn(hasFolder ? near.path() : recentFolder(), stem.isEmpty() ? tr("game") : stem);
}

QString GameFiles::suggestedPathOfLevel(const QString& stem) const
{
    return freePathIn(QFileInfo(suggestedPath()).dir(), stem);
}

void GameFiles::protectFilesInUse(const std::string& path) const
{
    const auto isThatFile = [&](const std::string& file) { return isSameFile(file, path); };
    if (m_tabs.find(path) || std::ranges::any_of(m_game.game().files(), isThatFile) ||
        (m_game.origin().isOwn && isThatFile(m_game.origin().path)))
        throw Error(fromQt(tr("that file is in use; choose another name")), {}, path);
}

void GameFiles::protectGameFile(const std::string& path) const
{
    if (isSameFile(m_game.origin().path, path))
        throw Error(fromQt(tr("that file is in use; choose another name")), {}, path);
}

void GameFiles::finishEditing()
{
    emit finishing();
    m_tabs.current().workspace.finishEditing();
}

bool GameFiles::open(const QString& path)
{
    if (isSameFile(m_game.origin().path, fromQt(path)) && !m_game.origin().isOutdated()) {
        emit opened();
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

bool GameFiles::catchUpOn(const Strings& paths)
{
    const Strings unread = m_game.unreadAmong(paths);
    if (unread.isEmpty())
        return true;
    std::optional<Dictionary<StoredLevel>> levels;
    const QString text = tr("Opening “%1”…").arg(Origin{unread.first()}.title());
    const auto read = [unread](Progress&) { return readLevels(unread); };
    attempt([&] { levels = computeLong(m_window, text, OnCancel::Abandon, read); },
            showInDialog(m_window, tr("The file could not be opened.")));
    if (levels)
        m_game.keep(*levels);
    return levels.has_value();
}

bool GameFiles::settle(TabEdits edits)
{
    finishEditing();
    return !m_game.isModified() || settleChanges(m_window, m_game.title(), [&] { return save(edits); });
}

bool GameFiles::recover(const std::shared_ptr<RecoverySlot>& slot)
{
    std::optional<LoadedGame> work;
    const auto read = [slot](Progress&) { return GameAutosave::read(*slot); };
    attempt([&] { work = computeLong(m_window, tr("Opening “%1”…").arg(slot->title()), OnCancel::Abandon, read); },
            showInDialog(m_window, tr("The work could not be recovered.")));
    if (!work || !settle(TabEdits::Wanted))
        return false;
    const Warnings warnings = work->warnings;
    m_autosave.recover(slot, std::move(*work));
    announceOpened(warnings);
    return true;
}

void GameFiles::announceOpened(const Warnings& warnings)
{
    if (!warnings.isEmpty())
        m_notices.post({"gameWarnings", tr("“%1” is open. Note:").arg(m_game.title()), warnings});
    emit opened();
}

void GameFiles::create()
{
    if (!close())
        return;
    m_game.take({});
    emit opened();
}

void GameFiles::chooseAndOpen()
{
    const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open a game"), recentFolder(),
                                                      tr("Games and packs (*.json *.gloam);;All files (*)"));
    if (!path.isEmpty())
        m_files.open(path);
}

/// The untouched levels of a pack go with it, or they would stand in for those of a later pack of that name.
bool GameFiles::close()
{
    if (!settle(TabEdits::Wanted))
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

bool GameFiles::save(TabEdits edits)
{
    const Origin origin = m_game.origin();
    if (!origin.isOwn)
        return saveAs(edits);
    return (!origin.isOutdated() || mayOverwriteNewer(m_window, origin.title())) && write(origin.path, edits);
}

bool GameFiles::saveAs(TabEdits edits)
{
    const bool bringsLevels =
        std::ranges::any_of(m_game.game().files(), std::bind_front(&GameDocument::needsFile, &m_game));
    const QString title = bringsLevels ? tr("Save the game, with its levels beside it") : tr("Save the game");
    const std::string path = askWhereToSave(m_window, title, suggestedPath(), tr("Gloam game (*.json)"), "json");
    return !path.empty() && write(path, edits);
}

void GameFiles::saveWithLevels(const std::function<bool()>& saveGame)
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

bool GameFiles::write(const std::string& path, TabEdits edits)
{
    const auto writeAll = [&] {
        if (!isSameFile(m_game.origin().path, path))
            protectFilesInUse(path);
        else if (!m_game.origin().isOwn)
            throw Error(fromQt(tr("this game came from that pack; choose another name")), {}, path);
        giveFilesToLevels(path, edits);
        m_game.saveAs(path);
    };
    if (!attempt(writeAll, showInDialog(m_window, tr("The game was not saved."))))
        return false;
    addRecentFile(toQt(m_game.origin().path));
    return true;
}

/// Their names were chosen by whoever made the pack, so none may take the place of a file that is there.
void GameFiles::giveFilesToLevels(const std::string& gamePath, TabEdits edits)
{
    const QFileInfo game(toQt(gamePath));
    for (const std::string& from : m_game.game().files()) {
        if (!m_game.needsFile(from))
            continue;
        const std::string to = fromQt(freePathIn(game.absoluteDir(), toQt(baseNameOf(from)), game.absoluteFilePath()));
        if (LevelTab* tab = m_tabs.find(from); tab && (edits == TabEdits::Wanted || !tab->file.isModified()))
            tab->file.saveAs(to);
        else
            saveLevel(m_game.storedLevelAt(from), to);
        m_game.follow(from, to);
    }
}

void GameFiles::openLevel(const std::string& path)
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

} // namespace gloam
