#include "app/game/score_book.h"

#include "app/game/loop/wording.h"
#include "core/base/files.h"
#include "core/files/replay_file.h"
#include "core/schema/describe.h"

namespace gloam {
namespace {

constexpr FileKind scoresKind{"gloam-scores"};

bool isFor(const ScoreTable& table, std::uint64_t level, Difficulty difficulty)
{
    return table.difficulty == difficulty && lowercased(table.level) == hashText(level);
}

bool hasTable(const ScoreFile& file, std::uint64_t level, Difficulty difficulty)
{
    return std::ranges::any_of(file.tables, [&](const ScoreTable& table) { return isFor(table, level, difficulty); });
}

ScoreTable& tableIn(ScoreFile& file, std::uint64_t level, Difficulty difficulty)
{
    for (ScoreTable& table : file.tables) {
        if (isFor(table, level, difficulty))
            return table;
    }
    return file.tables.append(ScoreTable{hashText(level), difficulty});
}

SavedGame& savedGameIn(ScoreFile& file, std::uint64_t game)
{
    SavedGame* const found = std::ranges::find(file.games, hashText(game), &SavedGame::game);
    return found != file.games.end() ? *found : file.games.append({hashText(game)});
}

/// A score must outrank another to go above it.
std::optional<int> addScore(ScoreTable& table, const Score& score, Ranking ranking)
{
    table.rankBy(ranking);
    table.cleared |= score.won;
    const auto staysAbove = [&](const Score& other) { return !score.outranks(other, ranking); };
    const auto place = int(std::ranges::count_if(table.scores, staysAbove));
    if (place >= ScoreTable::places)
        return {};
    table.scores.insert(place, score);
    table.scores = table.scores.mid(0, ScoreTable::places);
    return place;
}

/// Version 1 ranked by points alone, and kept the replay of the run with the most. Its table stays, with only that
/// run's score, until the replays have followed. Levels that differed only in looks had tables of their own, so the new
/// table may have scores already.
void moveScores(ScoreFile& file, const LevelHashes& level, Difficulty difficulty)
{
    ScoreTable& old = tableIn(file, *level.inVersion1, difficulty);
    if (!old.scores.isEmpty())
        old.bestReplay = std::ranges::max(old.scores, {}, &Score::points);
    const ScoreTable moved = old; // finding the new table may move the old one
    old.scores.clear();

    ScoreTable& table = tableIn(file, level.current, difficulty);
    table.cleared |= moved.cleared;
    if (table.properties == Properties{})
        table.properties = moved.properties;
    table.scores += moved.scores;
    table.rankBy(Ranking::Score);
}

/// Empty if there is none, or it is damaged. Throws an Error if it cannot be read just now.
std::optional<Replay> oldReplay(const std::string& path)
{
    if (!host::fileExists(path))
        return {};
    const std::string bytes = readTextFile(path);
    try {
        Warnings unknownKeys;
        return replayFromJson(bytes, unknownKeys);
    } catch (const Error& error) {
        host::log(error.inFile(path).message());
        return {};
    }
}

} // namespace

Score Score::of(const World& world)
{
    return {double(world.player()->score), world.tick(), world.outcome() == Outcome::Won};
}

bool Score::outranks(const Score& other, Ranking ranking) const
{
    if (won != other.won)
        return won;
    if (won && ranking == Ranking::Time && ticks != other.ticks)
        return ticks < other.ticks;
    return points > other.points;
}

std::string Score::text(Ranking ranking) const
{
    if (ranking == Ranking::Score)
        return figureText(std::int64_t(points));
    return won ? raceTimeText(ticks) : std::string();
}

const Schema& Score::schema()
{
    static const Schema schema = describe<Score>("score", "",
                                                 {
                                                     field(&Score::points, "points", "").range(0, 9e18).required(),
                                                     field(&Score::ticks, "ticks", "").ticks(),
                                                     field(&Score::won, "won", ""),
                                                     field(&Score::date, "date", ""),
                                                 });
    return schema;
}

void ScoreTable::rankBy(Ranking chosen)
{
    ranking = chosen;
    std::ranges::stable_sort(scores, [&](const Score& a, const Score& b) { return a.outranks(b, ranking); });
}

const Schema& ScoreTable::schema()
{
    static const Schema schema = describe<ScoreTable>( //
        "table", "",
        {
            field(&ScoreTable::level, "level", "").required(),
            field(&ScoreTable::difficulty, "difficulty", "")
                .choices({difficultyChoices.begin(), difficultyChoices.end()})
                .required(),
            field(&ScoreTable::cleared, "cleared", ""),
            field(&ScoreTable::scores, "scores", ""),
            field(&ScoreTable::bestReplay, "best_replay", "").since(2),
        });
    return schema;
}

const Schema& OwnLevel::schema()
{
    static const Schema schema = describe<OwnLevel>("level", "", {field(&OwnLevel::path, "path", "").required()});
    return schema;
}

const Schema& ScoreFile::schema()
{
    static const Schema schema = describe<ScoreFile>("scores", "",
                                                     {
                                                         field(&ScoreFile::nextLevel, "next_level", ""),
                                                         field(&ScoreFile::ownLevels, "own_levels", ""),
                                                         field(&ScoreFile::tables, "tables", ""),
                                                         field(&ScoreFile::games, "games", "").since(2),
                                                     });
    return schema;
}

ScoreBook::ScoreBook(const std::string& folder, const Stored<ScoreFile>::Warn& warn)
    : m_folder(folder), m_stored({folder + "/scores.json", scoresKind}, [warn](const std::string& damage) {
          warn(translate("Game", "Your scores file was damaged. The scores in this game replace it.") + '\n' + damage);
      })
{
}

std::string ScoreBook::loadProblem() const
{
    if (m_stored.loadProblem().empty())
        return {};
    return translate("Game", "Your scores could not be read, so the tables start empty.") + '\n' +
           m_stored.loadProblem();
}

ScoreTable ScoreBook::table(std::uint64_t level, Difficulty difficulty, Ranking ranking) const
{
    ScoreFile file = m_stored.value();
    ScoreTable found = tableIn(file, level, difficulty);
    found.rankBy(ranking);
    return found;
}

std::string ScoreBook::replayPath(std::uint64_t level, Difficulty difficulty, KeptRun which) const
{
    return m_folder + "/replays/" + hashText(level) + '-' + choiceOf(difficulty).keyword +
           (which == KeptRun::Best ? "-best.json" : "-last.json");
}

Placing ScoreBook::enter(const Recorder& run)
{
    const Replay replay = run.replay();
    const std::uint64_t level = *replay.levelHash;
    const Difficulty difficulty = replay.options.difficulty;
    const Ranking ranking = run.world().level().rules.ranking;
    Score score = Score::of(run.world());
    score.date = host::today();

    const auto place = std::make_shared<std::optional<int>>();
    m_stored.change([=](ScoreFile& file) { *place = addScore(tableIn(file, level, difficulty), score, ranking); });
    for (const KeptRun which : {KeptRun::Last, KeptRun::Best}) {
        const std::string path = replayPath(level, difficulty, which);
        if (which == KeptRun::Last || !m_unsavedReplays.contains(path) ||
            score.outranks(m_unsavedReplays[path].score, ranking))
            m_unsavedReplays[path] = {replay, score, which, ranking};
    }

    const std::string problem = saveUnsavedRuns();
    return {*place, problem};
}

std::string ScoreBook::saveUnsavedRuns()
{
    if (m_unsavedReplays.isEmpty())
        return {};
    std::string problem;
    Dictionary<KeptReplay> stillUnsaved;
    const auto writeReplays = [&](ScoreFile& file) {
        for (const auto& [path, run] : m_unsavedReplays) {
            try {
                writeReplay(file, run);
            } catch (const Error& error) {
                stillUnsaved[path] = run;
                problem =
                    translate("Game", "The score is saved, but the replay could not be.") + '\n' + error.message();
            }
        }
    };
    try {
        m_stored.save(writeReplays);
    } catch (const Error& error) {
        return translate("Game", "This run could not be saved.") + '\n' + error.message();
    }
    m_unsavedReplays = stillUnsaved;
    return problem;
}

/// Whether a run is the best is known only under the lock, where `file` has what other games saved. The table names a
/// replay only once that is written.
void ScoreBook::writeReplay(ScoreFile& file, const KeptReplay& run) const
{
    const std::uint64_t level = *run.replay.levelHash;
    const Difficulty difficulty = run.replay.options.difficulty;
    std::optional<Score>& best = tableIn(file, level, difficulty).bestReplay;
    if (run.which == KeptRun::Best && best && !run.score.outranks(*best, run.ranking))
        return;
    const std::string path = replayPath(level, difficulty, run.which);
    host::makeFolderFor(path);
    saveReplay(run.replay, path);
    if (run.which == KeptRun::Best)
        best = run.score;
}

void ScoreBook::migrate(const LevelHashes& level)
{
    if (!level.inVersion1 || level.inVersion1 == level.current)
        return;
    for (const Difficulty difficulty : difficulties) {
        if (!hasTable(m_stored.value(), *level.inVersion1, difficulty))
            continue;
        m_stored.change([=](ScoreFile& file) { moveScores(file, level, difficulty); });
        saveQuietly([&](ScoreFile& file) { moveReplays(file, level, difficulty); });
    }
}

/// Drops the table of version 1 once its replays are copied. The old files stay where they are.
void ScoreBook::moveReplays(ScoreFile& file, const LevelHashes& level, Difficulty difficulty) const
{
    const Score best = tableIn(file, *level.inVersion1, difficulty).bestReplay.value_or(Score{});
    try {
        for (const KeptRun which : {KeptRun::Last, KeptRun::Best}) {
            if (which == KeptRun::Last && host::fileExists(replayPath(level.current, difficulty, which)))
                continue;
            if (std::optional<Replay> replay = oldReplay(replayPath(*level.inVersion1, difficulty, which))) {
                replay->levelHash = level.current;
                writeReplay(file, {*replay, best, which});
            }
        }
        file.tables.removeIf([&](const ScoreTable& table) { return isFor(table, *level.inVersion1, difficulty); });
    } catch (const Error& error) {
        host::log(error.message());
    }
}

List<ScoreTable> ScoreBook::tablesOf(const LevelHashes& level) const
{
    List<ScoreTable> tables = m_stored.value().tables;
    tables.removeIf([&](const ScoreTable& table) {
        return !isFor(table, level.current, table.difficulty) &&
               !(level.inVersion1 && isFor(table, *level.inVersion1, table.difficulty));
    });
    return tables;
}

SavedGame ScoreBook::savedGame(std::uint64_t game) const
{
    ScoreFile file = m_stored.value();
    return savedGameIn(file, game);
}

void ScoreBook::changeSavedGame(std::uint64_t game, const std::function<void(SavedGame&)>& edit)
{
    m_stored.change([=](ScoreFile& file) { edit(savedGameIn(file, game)); });
}

std::optional<int> ScoreBook::enterTotal(std::uint64_t game, const Playthrough& finished)
{
    const Score total{finished.score, finished.ticks, true, host::today()};
    const auto place = std::make_shared<std::optional<int>>();
    m_stored.change(
        [=](ScoreFile& file) { *place = addScore(tableIn(file, game, finished.difficulty), total, Ranking::Score); });
    return *place;
}

Strings ScoreBook::ownLevels() const
{
    Strings paths;
    for (const OwnLevel& level : m_stored.value().ownLevels) {
        if (host::fileExists(level.path))
            paths.append(level.path);
    }
    return paths;
}

void ScoreBook::addOwnLevel(const std::string& path)
{
    if (path.starts_with(':') || m_stored.value().ownLevels.value(0).path == path)
        return;
    m_stored.change([path](ScoreFile& file) {
        file.ownLevels.removeIf([&](const OwnLevel& level) { return level.path == path; });
        file.ownLevels.prepend({path});
    });
    saveQuietly();
}

void ScoreBook::saveQuietly(const std::function<void(ScoreFile&)>& beforeWriting)
{
    try {
        m_stored.save(beforeWriting);
    } catch (const Error& error) {
        // No reason to keep anyone from playing. If it still fails when there is a score to save, they are told.
        host::log(error.message());
    }
}

} // namespace gloam
