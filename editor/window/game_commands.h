// The window's one game: its panel, and the commands that make, open, save, check and play it.
#pragma once

#include "editor/document/game_autosave.h"
#include "editor/panels/game/game_panel.h"

namespace gloam {

class Commands;
class FileCommands;
class Host;
class LevelTabs;
class Notices;

class GameCommands : public QObject {
    Q_OBJECT

public:
    /// Adds "play.game", and the commands whose names start with "game.". `notices` are the window's.
    GameCommands(QWidget& window, Host& host, LevelTabs& tabs, FileCommands& files, Commands& commands,
                 Notices& notices);

    const GameDocument& game() const { return m_game; }
    GameAutosave& autosave() { return m_autosave; }
    /// Where saving and exporting the game start, as an absolute path.
    QString suggestedPath() const;
    /// Whether `path` is the game's own file, that of one of its levels, or that of any tab.
    bool isInUse(const std::string& path) const;
    /// Commits whatever is half typed or half drawn, in the game and in the current level.
    void finishEditing();

    // Each asks and tells the user what it has to, and returns whether it was done.
    /// A game file or a pack.
    bool open(const QString& path);
    /// Asks about unsaved changes, before the game goes. Its recovery file stays.
    bool settle();
    bool recover(const std::shared_ptr<RecoverySlot>& slot);

Q_SIGNALS:
    /// The tabs are to come into view.
    void opened();
    /// For the status bar.
    void done(const QString& message);

private:
    GamePanel::Commands addCommands(Commands& commands);
    void connectTabs();
    void showPanel();
    void announceOpened(const Warnings& warnings);
    void create();
    void chooseAndOpen();
    bool close();
    bool save();
    bool saveAs();
    void saveWithLevels(const std::function<bool()>& saveGame);
    bool write(const std::string& path);
    void giveFilesToLevels(const std::string& gamePath);
    void openLevel(const std::string& path);
    void add(const std::string& path);
    void addFiles();
    void addCurrent();
    void addNew();
    void chooseTitleScene();
    void judge(GameVerdicts::Task task);
    void play();

    QWidget& m_window;
    Host& m_host;
    LevelTabs& m_tabs;
    FileCommands& m_files;
    Notices& m_notices;
    GameDocument m_game;
    GameAutosave m_autosave{m_game};
    GameVerdicts m_verdicts{m_game};
    GamePanel m_panel; // it moves to the dock of whichever tab is current
};

} // namespace gloam
