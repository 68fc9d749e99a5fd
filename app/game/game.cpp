#include "app/game/game.h"

#include "app/game/ending_screen.h"
#include "app/game/level_screen.h"
#include "app/game/level_select_screen.h"
#include "app/game/result_screen.h"
#include "app/game/run_screens.h"
#include "app/game/title_screens.h"
#include "core/files/naming_file.h"
#include "core/files/replay_file.h"

#include <random>

namespace gloam {
namespace {

Pack withSomeLevel(Pack pack)
{
    if (pack.game.levels.isEmpty())
        throw Error(translate("Game", "The game has no levels."));
    return pack;
}

Level sceneOf(const Pack& pack)
{
    return pack.levels.value(pack.game.sceneFile());
}

} // namespace

Game::Game(Pack pack, host::View& view, host::Window& window, SettingsStore& settings, const std::string& dataFolder)
    : GameLoop(view, settings),
      m_pack(withSomeLevel(std::move(pack))),
      m_window(window),
      m_scores(dataFolder,
               [this](const std::string& damage) {
                   host::log(damage); // the window may be closing
                   warn(damage);
               }),
      m_career(m_pack, m_scores, window.shelf() != nullptr),
      m_library(m_pack, window.shelf(), [this](const LevelCard& card) { m_scores.migrate(card.hashes); }),
      m_titleScene(sceneOf(m_pack)),
      m_titleBounds(file().titleScene.empty() ? std::nullopt : titleBoundsIn(sceneOf(m_pack)))
{
    keepLegible();
    if (m_titleBounds) {
        Level scene = sceneOf(m_pack);
        scene.walls.removeIf(spellsTitle);
        m_menuScene.emplace(scene);
    }
    if (m_scores.loadProblem().empty())
        showTitle();
    else
        showNotice(m_scores.loadProblem());
}

// Menus

void Game::showTitle()
{
    m_library.refresh();
    setScreen(std::make_shared<TitleScreen>(*this));
}

void Game::showLevels(const std::string& path)
{
    if (!hasLevelSelect())
        return showLevel(file().levels.first());
    m_library.refresh();
    setScreen(std::make_shared<LevelSelectScreen>(*this, path));
}

void Game::showLevel(const std::string& path)
{
    m_shownLevel = path;
    setScreen(std::make_shared<LevelScreen>(*this, path));
}

void Game::showNotice(const std::string& message)
{
    keepRun();
    setScreen(std::make_shared<NoticeScreen>(*this, message));
}

std::function<void()> Game::wayBack()
{
    return [this, from = screen()] { setScreen(from); };
}

// Runs

void Game::playOn(const Playthrough& playthrough)
{
    if (playthrough.levelsPassed < m_career.levelCount())
        start(m_library.open(file().levels[playthrough.levelsPassed]), {playthrough});
    else if (file().levels.size() > 1 || !file().ending.empty())
        setScreen(std::make_shared<EndingScreen>(*this, playthrough, m_run ? m_run->placeOfTotal : std::nullopt));
    else
        showTitle();
}

void Game::start(const PlayableLevel& playable, const Attempt& attempt)
{
    const bool skipsResult = m_run && !m_run->isKept();
    keepRun();
    if (skipsResult && m_run->placing && !m_run->placing->problem.empty())
        warn(m_run->placing->problem);

    m_library.stop();
    m_scores.migrate(playable.hashes);
    const RunOptions options{.difficulty = settings().difficulty,
                             .seed = m_fixedSeed.value_or(std::random_device()()),
                             .from = attempt.spellCard,
                             .lives = Career::livesFor(playable.level, attempt.playthrough.value_or(Playthrough()))};
    Recorder recorder = namingFile(playable.path, [&] { return Recorder(playable.level, playable.walls, options); });
    const std::optional<Score> best = scoresOf(playable.hashes, playable.level.rules.ranking).best();
    // The arguments may be parts of the last run, which this lets go.
    m_run = std::make_shared<GameRun>(
        GameRun{playable, attempt, std::move(recorder), attempt.spellCard ? std::nullopt : best});
    m_career.noteStart(m_run->playable);
    if (!m_pack.levels.contains(m_run->playable.path))
        rememberLevel(m_run->playable.path);
    m_scores.saveQuietly();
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
    if (m_run->ticksKept > 0 && m_run->world().player())
        setScreen(std::make_shared<ResultScreen>(*this, m_run));
    else if (const std::optional<Playthrough> playthrough = m_run->playthroughAfter)
        playOn(*playthrough);
    else
        showLevels(m_run->playable.path);
}

void Game::keepRun()
{
    if (!m_run || m_run->isKept())
        return;
    m_run->ticksKept = m_run->world().tick();
    m_career.noteEnd(*m_run);
    if (!m_run->world().player() || m_run->attempt.spellCard)
        return m_scores.saveQuietly();
    m_run->placing = m_scores.enter(m_run->recorder);
    m_hasWarnedOfLoss = false;
    m_hasLoggedLoss = false;
}

// Replays

void Game::watch(const PlayableLevel& playable, const Replay& replay, ReplayKind kind)
{
    const auto save = [this, playable, replay] { offerReplay(playable, replay); };
    setScreen(std::make_shared<ReplayScreen>(*this, playable, replay, kind, wayBack(), save));
}

void Game::watchFile(const std::string& name, std::string_view bytes)
{
    try {
        Warnings unknownKeys;
        const Replay replay = replayFromJson(bytes, unknownKeys);
        watch(levelOf(replay), replay);
    } catch (const Error& error) {
        warn(error.inFile(name).message());
    }
}

/// A replay that was typed names no level, and is taken to be of the one whose page was shown last.
PlayableLevel Game::levelOf(const Replay& replay)
{
    const auto isOf = [&](const LevelHashes& level) {
        return replay.levelHash == level.current || replay.levelHash == level.inVersion1;
    };
    if (!replay.levelHash)
        return m_library.open(m_shownLevel.empty() ? file().levels.first() : m_shownLevel);
    for (int level = 0; level < m_career.levelCount(); ++level) {
        if (isOf(m_career.hashesAt(level)))
            return m_library.open(file().levels[level]);
    }
    for (const std::string& path : List{m_shownLevel} + levelPaths().mid(m_career.levelCount())) {
        try {
            if (PlayableLevel playable = m_library.open(path.empty() ? file().levels.first() : path);
                isOf(playable.hashes))
                return playable;
        } catch (const Error&) {
            continue; // its card says what is wrong with it
        }
    }
    throw Error(tr("the replay is of a level that this game does not have, or the level has changed since"));
}

void Game::offerReplay(const PlayableLevel& playable, const Replay& replay)
{
    m_window.offerReplay(baseNameOf(playable.path) + '.' + choiceOf(replay.options.difficulty).keyword + ".replay.json",
                         replayToJson(replay));
}

std::optional<Replay> Game::hintOf(const std::string& path, const LevelHashes& level, Difficulty difficulty) const
{
    List<Replay> wins = m_pack.wins.value(path);
    wins.removeIf([&](const Replay& win) { return win.levelHash != level.current; });
    if (wins.isEmpty())
        return {};
    return std::ranges::min(std::as_const(wins), {}, [difficulty](const Replay& win) {
        return std::abs(int(win.options.difficulty) - int(difficulty));
    });
}

// Scores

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
    const host::Shelf* const shelf = m_window.shelf();
    if (!shelf)
        return file().levels;
    Strings paths = shelf->extras();
    for (const std::string& path : m_scores.ownLevels()) {
        if (!m_library.isKnownToLackPlayer(path))
            paths.append(path);
    }
    for (const std::string& path : shelf->recentLevels()) {
        const bool mayLackPlayer = m_library.lacksPlayer(path).value_or(true);
        if (!mayLackPlayer)
            paths.append(path);
    }
    return file().levels + withoutRepeats(paths);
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
    showNotice(problem + "\n\n" + tr("Leave again to try once more. The game then closes, whether or not that works."));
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
