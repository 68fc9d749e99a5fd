// The game in a window of its own.
#pragma once

#include "app/desktop/game_view.h"
#include "app/game/game.h"

namespace gloam {

/// Where this user's scores and replays are kept.
std::string gameDataFolder();

class GameWindow : public GameView, public host::Window {
    Q_OBJECT

public:
    /// If `levelPath` is given, Start plays that.
    GameWindow(SharedSettings& settings, std::shared_ptr<Devices> devices, const std::string& levelPath = {},
               const std::string& dataFolder = gameDataFolder());

    Game& loop() override { return m_game; }
    /// Shows the window, or fills the screen if the settings say so.
    void open();

    void warn(const std::string& message) override { GameView::warn(message); }
    void openSettings() override;
    void chooseLevel() override;
    Strings recentLevels() const override;
    void quit() override { close(); }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void followSettings();

    SharedSettings& m_settings;
    bool m_wantsFullScreen = false;
    Game m_game; // last, since it may warn as it begins and as it ends
};

} // namespace gloam
