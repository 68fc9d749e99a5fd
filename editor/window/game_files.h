// New, open, save and close for the window's one game, and all that stands between the user and a lost game.
#pragma once

#include "editor/document/game_autosave.h"

namespace gloam {

class Commands;
class FileCommands;
class LevelTabs;
class Notices;

class GameFiles : public QObject {
    Q_OBJECT

public:
    /// Adds "game.new", "game.open", "game.campaign", "game.save", "game.save-as" and "game.close".
    /// `notices` are the window's.
    GameFiles(QWidget& window, LevelTabs& tabs, FileCommands& files, Commands& commands, Notices& notices);

    GameDocument& game() { return m_game; }
    GameAutosave& autosave() { return m_autosave; }
    /// Where saving and exporting the game start, as an absolute path.
    QString suggestedPath() const;
    /// A path beside that one, for a level that is to be called `stem`, which no file has.
    QString suggestedPathOfLevel(const QString& stem) const;
    /// Throws an Error if `path` is the game's own file, that of one of its levels, or that of any tab.
    void protectFilesInUse(const std::string& path) const;
    /// Commits whatever is half typed or half drawn, in the game and in the current level.
    void finishEditing();
    /// One of the game's, in a tab.
    void openLevel(const std::string& path);

    // Each asks and tells the user what it has to, and returns whether it was done.
    /// A game file or a pack.
    bool open(const QString& path);
    /// Has the game read those of these levels that it lacks, so that the window stays alive meanwhile.
    bool catchUpOn(const Strings& paths);
    /// Asks about unsaved changes, once the user has saved or declined those in each tab. The recovery file stays.
    bool settleLast() { return settle(TabEdits::Declined); }
    bool recover(const std::shared_ptr<RecoverySlot>& slot);

Q_SIGNALS:
    /// Whoever holds half-typed text for the game commits it now.
    void finishing();
    /// The game is to come into view.
    void opened();
    /// For the status bar.
    void done(const QString& message);

private:
    /// Whether a level that gets its file along with the game is written as its tab has it.
    enum class TabEdits { Wanted, Declined };

    void protectGameFile(const std::string& path) const;
    bool settle(TabEdits edits);
    void announceOpened(const Warnings& warnings);
    void create();
    void chooseAndOpen();
    bool close();
    bool save(TabEdits edits = TabEdits::Wanted);
    bool saveAs(TabEdits edits = TabEdits::Wanted);
    void saveWithLevels(const std::function<bool()>& saveGame);
    bool write(const std::string& path, TabEdits edits);
    void giveFilesToLevels(const std::string& gamePath, TabEdits edits);

    QWidget& m_window;
    LevelTabs& m_tabs;
    FileCommands& m_files;
    Notices& m_notices;
    GameDocument m_game;
    GameAutosave m_autosave{m_game};
};

} // namespace gloam
