#include "editor/window/file_commands.h"

#include "core/authoring/exchange/open_game.h"
#include "core/authoring/exchange/open_level.h"
#include "core/authoring/qt/conversions.h"
#include "core/level/indexing.h"
#include "editor/panels/import/review_import.h"
#include "editor/ui/attempt.h"
#include "editor/ui/controls.h"
#include "editor/ui/progress_dialog.h"
#include "editor/window/commands/commands.h"
#include "editor/window/file_questions.h"
#include "editor/window/level_tabs.h"
#include "editor/window/recent_files.h"
#include "editor/window/template_list.h"

#include <QFileDialog>

namespace gloam {
namespace {

/// A pipe can be read only once, and is taken for a level.
bool holdsGame(const QString& path)
{
    GameSource source = GameSource::Level;
    if (QFileInfo(path).isFile())
        attempt([&] { source = sourceIn(fromQt(path)); }, [](const Error&) {});
    return source != GameSource::Level;
}

} // namespace

FileCommands::FileCommands(QWidget& window, LevelTabs& tabs, Commands& commands, Notices& notices)
    : m_window(window), m_tabs(tabs), m_notices(notices)
{
    commands.addGeneral(
        {"file.new", tr("&New level…"), tr("Start an empty level, or one from a template"), {QKeySequence::New}, "new"},
        [this] { chooseAndCreate(); });
    commands.addGeneral({"file.open",
                         tr("&Open…"),
                         tr("Open a level, a game, or a map from another tool"),
                         {QKeySequence::Open},
                         "open"},
                        [this] { chooseAndOpen(); });
    commands.add({"file.save", tr("&Save"), tr("Save the level"), {QKeySequence::Save}, "save"},
                 [this] { save(m_tabs.current()); });
    commands.add({"file.save-as", tr("Save &as…"), tr("Save the level under another name"), {{"Ctrl+Shift+S"}}},
                 [this] { saveAs(m_tabs.current()); });
    commands.add({"file.close", tr("&Close"), tr("Close this level"), {{"Ctrl+W"}}},
                 [this] { close(m_tabs.current()); });

    connect(&tabs, &LevelTabs::added, this, &FileCommands::watch);
    connect(&tabs, &LevelTabs::closeRequested, this, &FileCommands::close);
}

QString FileCommands::suggestedPath() const
{
    return QDir(recentFolder()).absoluteFilePath(m_tabs.current().file.suggestedPath());
}

QString FileCommands::levelFilter()
{
    return tr("Levels and maps (%1);;All files (*)").arg(toQt(joined(openableFilePatterns(), " ")));
}

void FileCommands::noticeFailingAutosave(const QString& message)
{
    m_notices.post({"autosave", tr("Autosave is failing, so save your work yourself."), {fromQt(message)}});
}

void FileCommands::take(LoadedLevel loaded)
{
    const Warnings warnings = loaded.warnings;
    LevelTab& tab = m_tabs.takeBlank();
    tab.file.take(std::move(loaded));
    announceOpened(tab, warnings);
}

void FileCommands::create(const Level& level)
{
    take({level, indexWalls(level)});
    m_tabs.current().workspace.showPanelsForNewLevel();
}

bool FileCommands::open(const QString& path)
{
    // A tab follows its own file by itself, but not one that it was imported from.
    if (LevelTab* tab = m_tabs.find(fromQt(path));
        tab && (tab->file.origin().isOwn || !tab->file.origin().isOutdated())) {
        m_tabs.setCurrent(*tab);
        emit opened();
        return true;
    }
    // As a level first, so that a level is read only once.
    bool isGame = false;
    std::optional<LoadedLevel> untraced;
    std::optional<LoadedLevel> loaded = load(fromQt(path), [&](const Error& error) {
        isGame = holdsGame(path);
        if (!isGame)
            untraced = untracedPicture(fromQt(path));
        if (!isGame && !untraced)
            showFailureToOpen(error);
    });
    if (isGame)
        return openGame(path);
    if (untraced)
        loaded = std::move(untraced);
    if (!loaded || !reviewImport(m_window, *loaded))
        return false;
    if (LevelTab* older = m_tabs.find(fromQt(path)); older && !close(*older))
        return false;
    if (!path.startsWith(":/"))
        addRecentFile(toQt(loaded->origin.path));
    take(std::move(*loaded));
    return true;
}

bool FileCommands::save(LevelTab& tab)
{
    tab.workspace.finishEditing();
    const Origin origin = tab.file.origin();
    if (!origin.isOwn)
        return saveAs(tab);
    return (!origin.isOutdated() || mayOverwriteNewer(m_window, origin.title())) && write(tab, origin.path);
}

bool FileCommands::saveAs(LevelTab& tab, const QString& suggestion)
{
    m_tabs.setCurrent(tab);
    tab.workspace.finishEditing();
    const std::string path =
        askWhereToSave(m_window, tr("Save as"), suggestion.isEmpty() ? suggestedPath() : suggestion,
                       tr("Gloam level (*.json)"), "json");
    return !path.empty() && write(tab, path);
}

bool FileCommands::close(LevelTab& tab)
{
    if (!settle(tab))
        return false;
    tab.autosave.discard();
    m_tabs.remove(tab);
    return true;
}

bool FileCommands::settleAll()
{
    return std::ranges::all_of(QList(m_tabs.all()), [this](LevelTab* tab) { return settle(*tab); });
}

bool FileCommands::recover(const std::shared_ptr<RecoverySlot>& slot)
{
    const auto recoverInTab = [&] {
        LoadedLevel loaded = slot->read();
        LevelTab* same = m_tabs.find(loaded.origin.path);
        LevelTab& tab = same && !same->file.isModified() ? *same : m_tabs.takeBlank();
        m_tabs.setCurrent(tab);
        tab.autosave.recover(slot, std::move(loaded));
        announceOpened(tab, {});
    };
    return attempt(recoverInTab, showInDialog(m_window, tr("The work could not be recovered.")));
}

void FileCommands::watch(LevelTab& tab)
{
    connect(&tab.file, &DocumentFile::changedOnDisk, this,
            [this, &tab](bool exists) { noticeChangeOnDisk(tab, exists); });
    connect(&tab.autosave, &Autosave::saved, this, [this] { m_notices.dismiss("autosave"); });
    connect(&tab.autosave, &Autosave::failed, this, &FileCommands::noticeFailingAutosave);
}

void FileCommands::chooseAndCreate()
{
    if (const std::optional<Level> level = askForTemplate(m_window))
        create(*level);
}

void FileCommands::chooseAndOpen()
{
    const QString filter = tr("Levels, games and maps (%1);;All files (*)")
                               .arg(toQt(joined(openableFilePatterns() + Strings{"*.gloam"}, " ")));
    if (const QString path = QFileDialog::getOpenFileName(&m_window, tr("Open"), recentFolder(), filter);
        !path.isEmpty())
        open(path);
}

bool FileCommands::settle(LevelTab& tab)
{
    tab.workspace.finishEditing();
    if (!tab.file.isModified())
        return true;
    m_tabs.setCurrent(tab);
    emit opened();
    return settleChanges(m_window, tab.file.origin().title(), [&] { return save(tab); });
}

bool FileCommands::write(LevelTab& tab, const std::string& path)
{
    const Origin before = tab.file.origin();
    const auto writeUnlessOpen = [&] {
        const LevelTab* other = m_tabs.find(path);
        if (other && !isSameFile(before.path, path))
            throw Error(fromQt(tr("that file is open in another tab; close it, or choose another name")), {}, path);
        protectGameFile(path);
        tab.file.saveAs(path);
    };
    if (!attempt(writeUnlessOpen, showInDialog(m_window, tr("The level was not saved."))))
        return false;
    if (!before.isOwn)
        emit gotOwnFile(before.path, tab.file.origin().path);
    addRecentFile(toQt(tab.file.origin().path));
    tab.notices.dismiss("disk");
    emit done(tr("Saved “%1”.").arg(tab.file.origin().title()));
    return true;
}

std::optional<LoadedLevel> FileCommands::load(const std::string& path, const OnError& onError)
{
    std::optional<LoadedLevel> loaded;
    const QString text = tr("Opening “%1”…").arg(QFileInfo(toQt(path)).fileName());
    const auto read = [path](Progress&) { return loadLevel(path); };
    attempt([&] { loaded = computeLong(m_window, text, OnCancel::Abandon, read); }, onError);
    return loaded;
}

void FileCommands::showFailureToOpen(const Error& error)
{
    showInDialog(m_window, tr("The file could not be opened."))(error);
}

void FileCommands::announceOpened(LevelTab& tab, const Warnings& warnings)
{
    tab.notices.dismiss("disk");
    tab.notices.dismiss("warnings");
    if (!warnings.isEmpty())
        tab.notices.post({"warnings", tr("“%1” is open. Note:").arg(tab.file.origin().title()), warnings});
    emit opened();
}

void FileCommands::noticeChangeOnDisk(LevelTab& tab, bool exists)
{
    const QString name = tab.file.origin().title();
    if (exists) {
        tab.notices.post({"disk",
                          tr("Another program has changed “%1”. Reloading it can be undone.").arg(name),
                          {},
                          {{tr("Reload"), [this, &tab] { return reload(tab); }}}});
    } else {
        tab.notices.post({"disk", tr("“%1” is no longer on the disk.").arg(name), {}, {{tr("Save"), [this, &tab] {
                                                                                            return save(tab);
                                                                                        }}}});
    }
}

bool FileCommands::reload(LevelTab& tab)
{
    const std::optional<LoadedLevel> loaded =
        load(tab.file.origin().path, std::bind_front(&FileCommands::showFailureToOpen, this));
    if (loaded) {
        tab.file.takeNewer(*loaded);
        announceOpened(tab, loaded->warnings);
    }
    return loaded.has_value();
}

} // namespace gloam
