// The game in a window of its own.
#pragma once

#include "app/desktop/file_shelf.h"
#include "app/desktop/game_view.h"
#include "app/game/game.h"
#include "core/authoring/exchange/open_game.h"

class QFileDialog;

namespace gloam {

/// Where this user's scores and replays are kept.
std::string gameDataFolder();

class GameWindow : public GameView, public host::Window {
    Q_OBJECT

public:
    /// `path` is a game file, a pack or a level. With none it is the campaign, and the user's own levels beside it.
    /// Both throw an Error if there is nothing to play.
    GameWindow(SharedSettings& settings, std::shared_ptr<Devices> devices, const std::string& path = {},
               const std::string& dataFolder = gameDataFolder());
    GameWindow(const Pack& pack, SharedSettings& settings, std::shared_ptr<Devices> devices,
               const std::string& dataFolder = gameDataFolder());

    Game& loop() override { return *m_game; }
    /// Of the game that it shows now, if that came from a file.
    const std::string& path() const { return m_path; }
    void refresh() override;
    /// Shows the window, or fills the screen if the settings say so.
    void open();

    void offerReplay(const std::string& name, const std::string& bytes) override;
    void chooseReplay() override;
    bool canFillScreen() const override { return true; }
    bool canQuit() const override { return true; }
    void quit() override { close(); }
    host::Shelf* shelf() override { return m_shelf.get(); }
    bool hasMoreGames() const override { return !m_otherGames.isEmpty(); }
    void showMoreGames() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// It has no game yet.
    GameWindow(std::string dataFolder, SharedSettings& settings, std::shared_ptr<Devices> devices);

    /// Each ends the game that was there. `path` is where `pack` came from, if from a file.
    void load(const std::string& path);
    void load(const Pack& pack, const std::string& path);
    void followSettings();
    /// What `use` throws becomes a warning.
    void askForFile(QFileDialog* dialog, const std::function<void(const std::string&)>& use);
    void chooseLevel();

    SharedSettings& m_settings;
    std::string m_dataFolder;
    std::string m_path;
    Strings m_otherGames; // of a game that comes with Gloam
    bool m_wantsFullScreen = false;
    std::unique_ptr<FileShelf> m_shelf;
    std::unique_ptr<Game> m_game; // last, since it may warn as it begins and as it ends
};

} // namespace gloam
