// The game's window, and the ways that lead from each of its screens to the others.
#pragma once

#include "app/play/game_run.h"
#include "app/play/game_view.h"
#include "editor/ui/countdown.h"

class QLabel;

namespace gloam {

class Game : public GameView {
    Q_OBJECT

public:
    /// Opens on the main menu. If `levelPath` is given, Start plays that.
    Game(SettingsStore& settings, std::shared_ptr<Devices> devices, const QString& levelPath = {},
         const QString& dataFolder = gameDataFolder());
    ~Game() override;

    /// Shows the window, or fills the screen if the settings say so.
    void open();

    // Those that open a file throw an Error if they cannot.
    void showTitle();
    /// With `path` as the current card.
    void showLevels(const QString& path = {});
    void showLevel(const QString& path);
    void showHelp();
    void showNotice(const QString& message);
    void openSettings();
    void chooseFile();
    void start(const PlayableLevel& playable);
    void resume();
    void pause();
    void showResult();
    /// Returns to the present screen afterwards.
    void watch(const PlayableLevel& playable, const Replay& replay);
    /// Closes the window, unless the player must first be told that a run would be lost.
    void quit();

    /// Enters the run in the score book, unless it is there already.
    void keepRun();
    void changeDifficulty(int step);

    const ScoreBook& scores() const { return m_scores; }
    // These two are for the chosen difficulty.
    ScoreTable scoresOf(const LevelHashes& level) const;
    QString replayPath(const LevelHashes& level, KeptRun which) const;
    LevelLibrary& library() { return m_library; }
    /// The shipped levels, and then the user's own but those with no player. It changes as the library finds out which.
    QStringList levelPaths();
    /// What Start plays.
    QString nextLevel() const;
    /// Empty if `path` is the last of the shipped levels, or none of them.
    static QString levelAfter(const QString& path);

    /// The scenery behind the menus, with and without the game's name in it.
    World& titleScene() { return m_titleScene; }
    World& menuScene() { return m_menuScene; }

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void followSettings();
    /// Shows `message` across the top for a while, without stopping the game.
    void warn(const QString& message);
    /// Saves what is unsaved. If that fails and the player has not been told, it tells them and returns true.
    bool warnOfUnsavedRuns();
    /// Saves what is unsaved, and tells of a failure on standard error.
    void saveUnattended();

    ScoreBook m_scores;
    LevelLibrary m_library;
    World m_titleScene;
    World m_menuScene;
    std::shared_ptr<GameRun> m_run;
    bool m_wantsFullScreen = false;
    bool m_hasWarnedOfLoss = false;
    bool m_hasLoggedLoss = false;
    QLabel* m_warning;
    Countdown m_warningTime;
};

} // namespace gloam
