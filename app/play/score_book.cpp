#include "app/play/score_book.h"

#include "core/base/describe.h"
#include "core/formats/replay_file.h"

#include <QCoreApplication>
#include <QDate>
#include <QDebug>
#include <QDir>
#include <QFile>
#include <QStandardPaths>

namespace gloam {
namespace {

constexpr FileKind scoresKind{"gloam-scores"};

bool isFor(const ScoreTable& table, std::uint64_t level, Difficulty difficulty)
{
    return table.difficulty == difficulty && table.level.compare(hashText(level), Qt::CaseInsensitive) == 0;
}

/// A table that does not name its best replay was ranked by points alone, and kept the run with the most.
void rank(ScoreTable& table)
{
    if (!table.bestReplay && !table.scores.isEmpty())
        table.bestReplay = std::ranges::max(table.scores, {}, &Score::points);
    std::ranges::stable_sort(table.scores, &Score::outranks);
}

ScoreTable& tableIn(QList<ScoreTable>& tables, std::uint64_t level, Difficulty difficulty)
{
    for (ScoreTable& table : tables) {
        if (isFor(table, level, difficulty)) {
            rank(table);
            return table;
        }
    }
    return tables.emplace_back(ScoreTable{hashText(level), difficulty});
}

/// A score must outrank another to go above it.
std::optional<int> addScore(ScoreTable& table, const Score& score)
{
    table.cleared |= score.won;
    if (!table.bestReplay || score.outranks(*table.bestReplay))
        table.bestReplay = score;
    const auto place = int(std::ranges::upper_bound(table.scores, score, &Score::outranks) - table.scores.begin());
    if (place >= ScoreTable::places)
        return {};
    table.scores.insert(place, score);
    table.scores = table.scores.mid(0, ScoreTable::places);
    return place;
}

/// Levels that differed only in looks had tables of their own in version 1, so the new table may have scores already.
void moveTable(QList<ScoreTable>& tables, std::uint64_t from, std::uint64_t to, Difficulty difficulty)
{
    const ScoreTable old = tableIn(tables, from, difficulty);
    tables.removeIf([&](const ScoreTable& table) { return isFor(table, from, difficulty); });
    ScoreTable& table = tableIn(tables, to, difficulty);
    table.cleared |= old.cleared;
    if (old.bestReplay && (!table.bestReplay || old.bestReplay->outranks(*table.bestReplay)))
        table.bestReplay = old.bestReplay;
    if (table.properties == Properties{})
        table.properties = old.properties;
    table.scores += old.scores;
    rank(table);
}

} // namespace

Score Score::of(const World& world)
{
    return {double(world.player()->score), world.tick(), world.outcome() == Outcome::Won};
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
                                                     });
    return schema;
}

QString gameDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/gloam";
}

ScoreBook::ScoreBook(const QString& folder) : m_folder(folder), m_stored({folder + "/scores.json", scoresKind}) {}

QString ScoreBook::loadProblem() const
{
    if (m_stored.loadProblem().isEmpty())
        return {};
    return QCoreApplication::translate("Game", "Your scores could not be read, so the tables start empty.") + '\n' +
           m_stored.loadProblem();
}

ScoreTable ScoreBook::table(std::uint64_t level, Difficulty difficulty) const
{
    QList<ScoreTable> tables = m_stored.value().tables;
    return tableIn(tables, level, difficulty);
}

QString ScoreBook::replayPath(std::uint64_t level, Difficulty difficulty, KeptRun which) const
{
    return QString("%1/replays/%2-%3-%4.json")
        .arg(m_folder, hashText(level), choiceOf(difficulty).keyword, which == KeptRun::Best ? "best" : "last");
}

Placing ScoreBook::enter(const Recorder& run)
{
    const Replay replay = run.replay();
    const std::uint64_t level = *replay.levelHash;
    const Difficulty difficulty = replay.options.difficulty;
    Score score = Score::of(run.world());
    score.date = QDate::currentDate().toString(Qt::ISODate);

    const auto place = std::make_shared<std::optional<int>>();
    m_stored.change([=](ScoreFile& file) { *place = addScore(tableIn(file.tables, level, difficulty), score); });
    keepReplay({replay, score, KeptRun::Last});
    keepReplay({replay, score, KeptRun::Best});

    const QString problem = saveUnsavedRuns();
    return {*place, problem};
}

void ScoreBook::keepReplay(const UnsavedReplay& run)
{
    const QString path = replayPath(*run.replay.levelHash, run.replay.options.difficulty, run.which);
    if (run.which == KeptRun::Last || !m_unsavedReplays.contains(path) ||
        run.score.outranks(m_unsavedReplays[path].score))
        m_unsavedReplays[path] = run;
}

void ScoreBook::migrate(const LevelHashes& level)
{
    bool hasMoved = false;
    for (const Difficulty difficulty : difficulties) {
        const auto isOld = [&](const ScoreTable& table) { return isFor(table, *level.inVersion1, difficulty); };
        if (!level.inVersion1 || std::ranges::none_of(m_stored.value().tables, isOld))
            continue;
        migrateReplays(level, difficulty);
        m_stored.change([=](ScoreFile& file) { moveTable(file.tables, *level.inVersion1, level.current, difficulty); });
        hasMoved = true;
    }
    if (hasMoved)
        saveQuietly();
}

/// The old files stay where they are.
void ScoreBook::migrateReplays(const LevelHashes& level, Difficulty difficulty)
{
    const Score best = table(*level.inVersion1, difficulty).bestReplay.value_or(Score{});
    for (const KeptRun which : {KeptRun::Last, KeptRun::Best}) {
        const QString old = replayPath(*level.inVersion1, difficulty, which);
        if (!QFile::exists(old) ||
            (which == KeptRun::Last && QFile::exists(replayPath(level.current, difficulty, which))))
            continue;
        try {
            Warnings unknownKeys;
            Replay replay = openReplay(old, unknownKeys);
            replay.levelHash = level.current;
            keepReplay({replay, best, which});
        } catch (const Error& error) {
            qWarning().noquote() << error.message(); // a damaged replay must not cost the scores
        }
    }
}

QString ScoreBook::saveUnsavedRuns()
{
    if (m_unsavedReplays.isEmpty())
        return {};
    try {
        save();
        return {};
    } catch (const Error& error) {
        return QCoreApplication::translate("Game", "This run could not be saved.") + '\n' + error.message();
    }
}

void ScoreBook::save()
{
    m_stored.save([this] { saveReplays(); });
}

/// Whether a run is the best is known only here, where the table has what other games saved and they must wait.
void ScoreBook::saveReplays()
{
    QStringList problems;
    for (const QString& path : m_unsavedReplays.keys()) {
        const auto [replay, score, which] = m_unsavedReplays.value(path);
        try {
            QDir(m_folder).mkpath("replays");
            if (which == KeptRun::Last || table(*replay.levelHash, replay.options.difficulty).bestReplay == score)
                saveReplay(replay, path);
            m_unsavedReplays.remove(path);
        } catch (const Error& error) {
            problems << error.message();
        }
    }
    if (!problems.isEmpty())
        throw Error(problems.front());
}

QStringList ScoreBook::ownLevels() const
{
    QStringList paths;
    for (const OwnLevel& level : m_stored.value().ownLevels) {
        if (QFile::exists(level.path))
            paths << level.path;
    }
    return paths;
}

void ScoreBook::setNextLevel(const QString& path)
{
    if (path == nextLevel())
        return;
    m_stored.change([path](ScoreFile& file) {
        file.nextLevel = path;
        file.ownLevels.removeIf([&](const OwnLevel& level) { return level.path == path; });
        if (!path.startsWith(':'))
            file.ownLevels.prepend({path});
    });
    saveQuietly();
}

void ScoreBook::saveQuietly()
{
    try {
        save();
    } catch (const Error& error) {
        // No reason to keep anyone from playing. If it still fails when there is a score to save, they are told.
        qWarning().noquote() << error.message();
    }
}

} // namespace gloam
