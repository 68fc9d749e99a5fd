#include "app/game/game.h"

#include "app/game/help_screen.h"
#include "app/game/level_screens.h"
#include "app/game/replay_screen.h"
#include "app/game/result_screen.h"
#include "app/game/run_screens.h"
#include "app/game/title_screens.h"
#include "core/files/level_file.h"
#include "core/files/naming_file.h"
#include "core/level/indexing.h"

#include <random>

namespace gloam {

Game::Game(host::View& view, host::Window& window, SettingsStore& settings, const std::string& dataFolder,
           const std::string& levelPath)
    : GameLoop(view, settings),
      m_window(window),
      m_scores(dataFolder,
               [&window](const std::string& damage) {
                   host::log(damage); // the window may be closing
                   window.warn(damage);
               }),
      m_library([this](const LevelCard& card) { m_scores.migrate(card.hashes); })
{
    if (!levelPath.empty())
        m_scores.setNextLevel(host::absolutePath(levelPath));
    Level scenery = host::openLevel(":/scenery/title.json");
    m_titleScene = World(scenery, indexWalls(scenery));
    scenery.walls.clear(); // they spell the name
    m_menuScene = World(scenery, indexWalls(scenery));

    if (m_scores.loadProblem().empty())
        showTitle();
    else
        showNotice(m_scores.loadProblem());
}

void Game::showTitle()
{
    m_library.refresh();
    setScreen(std::make_shared<TitleScreen>(*this));
}

void Game::showLevels(const std::string& path)
{
    m_library.refresh();
    setScreen(std::make_shared<LevelSelectScreen>(*this, path));
}

void Game::showLevel(const std::string& path)
{
    setScreen(std::make_shared<LevelScreen>(*this, path));
}

void Game::showHelp()
{
    setScreen(std::make_shared<HelpScreen>(*this));
}

void Game::showNotice(const std::string& message)
{
    keepRun();
    setScreen(std::make_shared<NoticeScreen>(*this, message));
}

void Game::start(const PlayableLevel& playable)
{
    const bool skipsResult = m_run && !m_run->placing;
    keepRun();
    if (skipsResult && m_run->placing && !m_run->placing->problem.empty())
        m_window.warn(m_run->placing->problem);

    m_library.stop();
    m_scores.migrate(playable.hashes);
    const RunOptions options{.difficulty = settings().difficulty, .seed = std::random_device()()};
    Recorder recorder = namingFile(playable.path, [&] { return Recorder(playable.level, playable.walls, options); });
    const std::optional<Score> best = scoresOf(playable.hashes, playable.level.rules.ranking).best();
    m_run = std::make_shared<GameRun>(GameRun{playable, std::move(recorder), best});
    m_scores.setNextLevel(m_run->playable.path);
    resume();
}

void Game::resume()
{
    setScreen(std::make_shared<PlayScreen>(*this, m_run));
}

void Game::pause()
{
    setScreen(std::make_shared<PauseScreen>(*this, m_run));
}

void Game::showResult()
{
    keepRun();
    if (m_run->placing)
        setScreen(std::make_shared<ResultScreen>(*this, m_run));
    else
        showLevels(m_run->playable.path);
}

void Game::watch(const PlayableLevel& playable, const Replay& replay)
{
    const auto goBack = [this, from = screen()] { setScreen(from); };
    setScreen(std::make_shared<ReplayScreen>(*this, playable, replay, goBack));
}

void Game::keepRun()
{
    if (!m_run || m_run->placing || !m_run->recorder.world().player() || m_run->recorder.world().tick() == 0)
        return;
    m_run->placing = m_scores.enter(m_run->recorder);
    m_hasWarnedOfLoss = false;
    m_hasLoggedLoss = false;
    const std::string next = levelAfter(m_run->playable.path);
    if (m_run->recorder.world().outcome() == Outcome::Won && !next.empty())
        m_scores.setNextLevel(next);
}

void Game::changeDifficulty(int step)
{
    constexpr int count = difficulties.size();
    const auto chosen = Difficulty((int(settings().difficulty) + step + count) % count);
    settingsStore().change([chosen](Settings& settings) { settings.difficulty = chosen; });
}

ScoreTable Game::scoresOf(const LevelHashes& level, Ranking ranking) const
{
    return m_scores.table(level.current, settings().difficulty, ranking);
}

std::string Game::replayPath(const LevelHashes& level, KeptRun which) const
{
    return m_scores.replayPath(level.current, settings().difficulty, which);
}

Strings Game::levelPaths()
{
    Strings paths = shippedLevels();
    for (const std::string& path : m_scores.ownLevels()) {
        if (!m_library.isKnownToLackPlayer(path))
            paths.append(path);
    }
    for (const std::string& path : m_window.recentLevels()) {
        const bool mayLackPlayer = m_library.lacksPlayer(path).value_or(true);
        if (!mayLackPlayer)
            paths.append(path);
    }
    return withoutRepeats(paths);
}

std::string Game::nextLevel() const
{
    return host::fileExists(m_scores.nextLevel()) ? m_scores.nextLevel() : shippedLevels().value(0);
}

std::string Game::levelAfter(const std::string& path)
{
    const Strings shipped = shippedLevels();
    return shipped.contains(path) ? shipped.value(shipped.indexOf(path) + 1) : std::string();
}

void Game::quit()
{
    if (!warnOfUnsavedRuns())
        m_window.quit();
}

bool Game::warnOfUnsavedRuns()
{
    keepRun();
    const std::string problem = m_scores.saveUnsavedRuns();
    if (problem.empty() || m_hasWarnedOfLoss)
        return false;
    m_hasWarnedOfLoss = true;
    showNotice(problem + "\n\n" + tr("Quit again to try once more. The game then closes, whether or not that works."));
    return true;
}

void Game::saveUnattended()
{
    keepRun();
    const std::string problem = m_scores.saveUnsavedRuns();
    if (!problem.empty() && !m_hasLoggedLoss) {
        host::log(problem);
        m_hasLoggedLoss = true;
    }
}

} // namespace gloam
