// New, open, save and close for levels, with their dialogs, and all that stands between the user and a lost level.
#pragma once

#include "editor/document/autosave.h"

namespace gloam {

class Commands;
class LevelTabs;
class Notices;
struct LevelTab;

class FileCommands : public QObject {
    Q_OBJECT

public:
    /// Adds "file.new", "file.open", "file.save", "file.save-as" and "file.close". `notices` are the window's.
    FileCommands(QWidget& window, LevelTabs& tabs, Commands& commands, Notices& notices);

    /// Where saving and exporting the current level start, as an absolute path.
    QString suggestedPath() const;

    /// For dialogs that choose levels.
    static QString levelFilter();
    void noticeFailingAutosave(const QString& message);

    /// Opens it in a tab.
    void take(LoadedLevel loaded);
    void create(const Level& level);

    // Each asks and tells the user what it has to, and returns whether it was done.
    /// Any file that Gloam reads. One that is open already comes into view, unless it was imported and has changed
    /// since.
    bool open(const QString& path);
    bool save(LevelTab& tab);
    /// With no `suggestion`, the dialog starts at suggestedPath().
    bool saveAs(LevelTab& tab, const QString& suggestion = {});
    bool close(LevelTab& tab);
    /// Asks about each modified level before the window closes. Their recovery files stay.
    bool settleAll();
    bool recover(const std::shared_ptr<RecoverySlot>& slot);

    /// What open() hands a game file or a pack to.
    std::function<bool(const QString& path)> openGame;
    /// Throws an Error if a level must not be saved there, as it is the open game's file.
    std::function<void(const std::string& path)> protectGameFile;

Q_SIGNALS:
    /// An example, an imported map or a level of a pack has been saved.
    void gotOwnFile(const std::string& source, const std::string& path);
    /// The current tab is to come into view.
    void opened();
    /// For the status bar.
    void done(const QString& message);

private:
    void watch(LevelTab& tab);
    void chooseAndCreate();
    void chooseAndOpen();
    bool settle(LevelTab& tab);
    bool write(LevelTab& tab, const std::string& path);
    /// Nothing if the user cancels, or if it fails, which `onError` hears of.
    std::optional<LoadedLevel> load(const std::string& path, const OnError& onError);
    void showFailureToOpen(const Error& error);
    void announceOpened(LevelTab& tab, const Warnings& warnings);
    void noticeChangeOnDisk(LevelTab& tab, bool exists);
    bool reload(LevelTab& tab);

    QWidget& m_window;
    LevelTabs& m_tabs;
    Notices& m_notices;
};

} // namespace gloam
