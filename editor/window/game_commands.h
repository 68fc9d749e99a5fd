// The Game panel, and the commands that add levels to the game, check it, solve it and play it.
#pragma once

#include "editor/panels/game/game_panel.h"

namespace gloam {

class Commands;
class FileCommands;
class GameFiles;
class Host;
class LevelTabs;

class GameCommands : public QObject {
    Q_OBJECT

public:
    GameCommands(QWidget& window, Host& host, LevelTabs& tabs, FileCommands& files, GameFiles& gameFiles,
                 Commands& commands);

    void showPanel();

Q_SIGNALS:
    /// For the status bar.
    void done(const QString& message);

private:
    GamePanel::Commands addCommands(Commands& commands);
    void connectTabs();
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
    GameFiles& m_gameFiles;
    GameDocument& m_game;
    GameVerdicts m_verdicts{m_game};
    GamePanel m_panel; // it moves to the dock of whichever tab is current
};

} // namespace gloam
