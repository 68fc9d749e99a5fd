// The best scores and the kept replays of each level and difficulty, and which levels the player has opened.
#pragma once

#include "app/settings/stored_file.h"
#include "core/sim/replay.h"

namespace gloam {

struct Score {
    double points = 0; // whole, but too large for an int
    int ticks = 0;
    bool won = false;
    QString date; // ISO 8601
    Properties properties;

    static const Schema& schema();
    friend bool operator==(const Score&, const Score&) = default;
};

/// A level is known by its hash, so its scores follow it when it is moved and start afresh when it plays differently.
struct ScoreTable {
    static constexpr int places = 5;

    QString level;
    Difficulty difficulty = Difficulty::Normal;
    bool cleared = false;
    QList<Score> scores; // the best first
    Properties properties;

    std::int64_t best() const { return scores.isEmpty() ? 0 : std::int64_t(scores.front().points); }
    static const Schema& schema();
};

struct OwnLevel {
    QString path;
    Properties properties;

    static const Schema& schema();
};

struct ScoreFile {
    QString nextLevel;
    QList<OwnLevel> ownLevels; // the latest first
    QList<ScoreTable> tables;
    Properties properties;

    static const Schema& schema();
};

enum class KeptRun { Last, Best };

/// What became of a run that was entered.
struct Placing {
    std::optional<int> place; // from 0
    QString problem;          // what could not be saved
};

/// Where this user's scores and replays are kept.
QString gameDataFolder();

class ScoreBook {
public:
    /// A scores file that cannot be read is set aside.
    explicit ScoreBook(const QString& folder = gameDataFolder());

    /// What went wrong on reading, to tell the user; empty if nothing did.
    QString loadProblem() const;

    ScoreTable table(std::uint64_t level, Difficulty difficulty) const;
    /// The file need not exist.
    QString replayPath(std::uint64_t level, Difficulty difficulty, KeptRun which) const;
    /// Keeps the run's score and replay. It must have a player.
    Placing enter(const Recorder& run);

    /// The level that Start plays; empty at first.
    const QString& nextLevel() const { return m_stored.value().nextLevel; }
    /// Those that have been opened, are not shipped and still exist.
    QStringList ownLevels() const;
    void setNextLevel(const QString& path);

private:
    QString m_folder;
    Stored<ScoreFile> m_stored;
};

} // namespace gloam
