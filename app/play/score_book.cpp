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

constexpr FileKind scoresKind{"gloam-scores", 1};

QString levelKey(std::uint64_t hash)
{
    return QString("%1").arg(hash, 16, 16, QChar('0'));
}

ScoreTable& tableIn(QList<ScoreTable>& tables, std::uint64_t level, Difficulty difficulty)
{
    const QString key = levelKey(level);
    for (ScoreTable& table : tables) {
        if (table.difficulty == difficulty && table.level.compare(key, Qt::CaseInsensitive) == 0)
            return table;
    }
    return tables.emplace_back(ScoreTable{key, difficulty});
}

/// A score must beat another to go above it.
std::optional<int> addScore(ScoreTable& table, const Score& score)
{
    table.cleared |= score.won;
    const auto beaten = std::ranges::find_if(table.scores, [&](const Score& old) { return score.points > old.points; });
    const auto place = int(beaten - table.scores.begin());
    if (place >= ScoreTable::places)
        return {};
    table.scores.insert(place, score);
    table.scores = table.scores.mid(0, ScoreTable::places);
    return place;
}

} // namespace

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
        .arg(m_folder, levelKey(level), choiceOf(difficulty).keyword, which == KeptRun::Best ? "best" : "last");
}

Placing ScoreBook::enter(const Recorder& run)
{
    const World& world = run.world();
    const Replay replay = run.replay();
    const std::uint64_t level = *replay.levelHash;
    const Difficulty difficulty = replay.options.difficulty;
    const Score score{double(world.player()->score), world.tick(), world.outcome() == Outcome::Won,
                      QDate::currentDate().toString(Qt::ISODate)};
    Placing placing;
    try {
        m_stored.change(
            [&](ScoreFile& file) { placing.place = addScore(tableIn(file.tables, level, difficulty), score); });
        QDir(m_folder).mkpath("replays");
        if (placing.place == 0)
            saveReplay(replay, replayPath(level, difficulty, KeptRun::Best));
        saveReplay(replay, replayPath(level, difficulty, KeptRun::Last));
    } catch (const Error& error) {
        placing.problem = QCoreApplication::translate("Game", "This run could not be saved.") + '\n' + error.message();
    }
    return placing;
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
    try {
        m_stored.change([&](ScoreFile& file) {
            file.nextLevel = path;
            file.ownLevels.removeIf([&](const OwnLevel& level) { return level.path == path; });
            if (!path.startsWith(':'))
                file.ownLevels.prepend({path});
        });
    } catch (const Error& error) {
        // No reason to keep anyone from playing. If it still fails when there is a score to save, they are told.
        qWarning().noquote() << error.message();
    }
}

} // namespace gloam
