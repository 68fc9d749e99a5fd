// The game: the ways that lead from each of its screens to the others.
#pragma once

#include "app/game/game_run.h"
#include "app/game/loop/game_loop.h"

namespace gloam {

class Game : public GameLoop {
    GLOAM_TRANSLATION_CONTEXT(Game)

public:
    /// Opens on the main menu. If `levelPath` is given, Start plays that.
    Game(host::View& view, host::Window& window, SettingsStore& settings, const std::string& dataFolder,
         const std::string& levelPath);
    ~Game() { saveUnattended(); }

    // Those that open a file throw an Error if they cannot.
    void showTitle();
    /// With `path` as the current card.
    void showLevels(const std::string& path = {});
    void showLevel(const std::string& path);
    void showHelp();
    void showNotice(const std::string& message);
    void start(const PlayableLevel& playable);
    void resume();
    void pause();
    void showResult();
    /// Returns to the present screen afterwards.
    void watch(const PlayableLevel& playable, const Replay& replay);
    /// Closes the window, unless the player must first be told that a run would be lost.
    void quit();
    /// Saves what is unsaved. If that fails and the player has not been told, it tells them and returns true.
    bool warnOfUnsavedRuns();
    /// Saves what is unsaved, and only logs a failure.
    void saveUnattended();

    /// Enters the run in the score book, unless it is there already.
    void keepRun();
    void changeDifficulty(int step);

    host::Window& window() const { return m_window; }
    const ScoreBook& scores() const { return m_scores; }
    // These two are for the chosen difficulty.
    ScoreTable scoresOf(const LevelHashes& level, Ranking ranking = Ranking::Score) const;
    std::string replayPath(const LevelHashes& level, KeptRun which) const;
    LevelLibrary& library() { return m_library; }
    /// The shipped levels, and then the user's own but those with no player. It changes as the library finds out which.
    Strings levelPaths();
    /// What Start plays.
    std::string nextLevel() const;
    /// Empty if `path` is the last of the shipped levels, or none of them.
    static std::string levelAfter(const std::string& path);

    /// The scenery behind the menus, with and without the game's name in it.
    World& titleScene() { return m_titleScene; }
    World& menuScene() { return m_menuScene; }

private:
    host::Window& m_window;
    ScoreBook m_scores;
    LevelLibrary m_library;
    World m_titleScene;
    World m_menuScene;
    std::shared_ptr<GameRun> m_run;
    bool m_hasWarnedOfLoss = false;
    bool m_hasLoggedLoss = false;
};

} // namespace gloam
