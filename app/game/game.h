// The game: the ways that lead from each of its screens to the others.
#pragma once

#include "app/game/career.h"
#include "app/game/loop/game_loop.h"
#include "app/game/replay_screen.h"
#include "app/game/scenery.h"

namespace gloam {

class Game : public GameLoop {
    GLOAM_TRANSLATION_CONTEXT(Game)

public:
    /// Opens on the main menu. All games may share `dataFolder`. Throws an Error if `pack` has no levels.
    Game(Pack pack, host::View& view, host::Window& window, SettingsStore& settings, const std::string& dataFolder);
    ~Game() { saveUnattended(); }

    // Those that open a level throw an Error if they cannot.
    void showTitle();
    /// With `path` as the current card. A game of one level shows that level's page.
    void showLevels(const std::string& path = {});
    void showLevel(const std::string& path);
    void showNotice(const std::string& message);
    /// Shows a screen that returns to the present one.
    template <class Screen> void visit() { setScreen(std::make_shared<Screen>(*this, wayBack())); }

    /// Plays the level that `playthrough` has come to, or shows the ending if it has passed them all.
    void playOn(const Playthrough& playthrough);
    void start(const PlayableLevel& playable, const Attempt& attempt = {});
    /// For tests. Every run from now on has this seed, and not one drawn by chance.
    void fixSeed(std::uint64_t seed) { m_fixedSeed = seed; }
    void resume();
    void pause();
    void showResult();

    /// Returns to the present screen afterwards.
    void watch(const PlayableLevel& playable, const Replay& replay, ReplayKind kind = ReplayKind::Run);
    /// Finds the level that a replay file is of, and shows it. If it cannot, it says why and stays where it is.
    void watchFile(const std::string& name, std::string_view bytes);
    void offerReplay(const PlayableLevel& playable, const Replay& replay);
    /// The solver's win on the difficulty nearest to that, if the game carries one for the level as it is now.
    std::optional<Replay> hintOf(const std::string& path, const LevelHashes& level, Difficulty difficulty) const;

    /// Closes the window, unless the player must first be told that a run would be lost.
    void quit();
    /// Saves what is unsaved. If that fails and the player has not been told, it tells them and returns true.
    bool warnOfUnsavedRuns();
    /// Saves what is unsaved, and only logs a failure.
    void saveUnattended();
    /// Enters the run in the score book, unless it is there as it stands. One that goes on is entered again later.
    void keepRun();
    /// From now on it is listed among the player's own.
    void rememberLevel(const std::string& path) { m_scores.addOwnLevel(path); }

    const Pack& pack() const { return m_pack; }
    const GameFile& file() const { return m_pack.game; }
    /// One of the game's own texts, as the player should read it.
    std::string shown(const std::string& text) const { return designersText(text, file().isTranslated); }
    /// Whether there is more than one level to choose from.
    bool hasLevelSelect() const { return file().levels.size() > 1 || m_window.shelf(); }
    host::Window& window() const { return m_window; }
    const ScoreBook& scores() const { return m_scores; }
    const Career& career() const { return m_career; }
    // These two are for the chosen difficulty.
    ScoreTable scoresOf(const LevelHashes& level, Ranking ranking = Ranking::Score) const;
    std::string replayPath(const LevelHashes& level, KeptRun which) const;
    LevelLibrary& library() { return m_library; }
    /// The game's levels, and then those of the shelf but the ones with no player. It changes as the library finds out
    /// which.
    Strings levelPaths();

    /// Where the title scene spells the title, if it does. The other menus have the scene without those walls.
    const std::optional<Box>& titleBounds() const { return m_titleBounds; }
    Scenery& titleScene() { return m_titleScene; }
    Scenery& menuScene() { return m_menuScene ? *m_menuScene : m_titleScene; }

private:
    std::function<void()> wayBack();
    PlayableLevel levelOf(const Replay& replay);

    const Pack m_pack;
    host::Window& m_window;
    ScoreBook m_scores;
    Career m_career;
    LevelLibrary m_library;
    Scenery m_titleScene;
    std::optional<Scenery> m_menuScene;
    std::optional<Box> m_titleBounds;
    std::string m_shownLevel; // the one whose page was shown last
    std::shared_ptr<GameRun> m_run;
    std::optional<std::uint64_t> m_fixedSeed;
    bool m_hasWarnedOfLoss = false;
    bool m_hasLoggedLoss = false;
};

} // namespace gloam
